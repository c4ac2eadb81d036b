import itertools
from pathlib import Path

import pytest
import z3

import pegproof
from outside_tools import need
from pegproof.exporting.obligations import Obligations, ProofObligation


def cvc5_answers(script):
    need(module="cvc5")
    import cvc5

    terms = cvc5.TermManager()
    solver, symbols = cvc5.Solver(terms), cvc5.SymbolManager(terms)
    solver.setOption("strict-parsing", "true")
    parser = cvc5.InputParser(solver, symbols)
    # Without the expected status, which a solver might only repeat.
    lines = (line for line in script.split("\n") if not line.startswith("(set-info :status"))
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, "\n".join(lines), "export")
    said = []
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, symbols).split()
    return said


def z3_answers(script):
    context = z3.Context()
    return z3.Z3_eval_smtlib2_string(context.ref(), script).split()


@pytest.fixture(scope="module")
def classic():
    return pegproof.export_obligations("classic")


@pytest.mark.slow
def test_cvc5_confirms_every_obligation_of_classic(classic):
    assert len(classic.obligations) > 100
    assert cvc5_answers(classic.script()) == ["unsat"] * len(classic.obligations)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        (
            "{says: A bonus., give: {after: move, when: any(s.to == HOME for s in steps), number: 7}}",
            "proved",
        ),
        ("{says: The last slot is shut., forbid: step.to == LAST}", "violated"),
    ],
    ids=["rank", "trap"],
)
def test_cvc5_confirms_whether_a_game_can_be_won(house_rule, rule, verdict):
    small = Path(__file__).parents[1] / "winnable/rules/small.yaml"
    seven = "{says: A 7 moves a peg., move: {for: peg in mine, uses: 7, when: peg.on_track, to: peg.at + 7}}"
    more = f", seven: {seven}" if verdict == "proved" else ""
    proof = pegproof.export_obligations(house_rule(f"add: {{odd: {rule}{more}}}", small))
    answers = {cvc5_answers(each.script)[0] for each in proof.obligations if each.subject == "still winnable"}
    assert (proof.winnable.verdict, answers) == (verdict, {"unsat"})


def test_every_invariant_and_lemma_is_accounted_for(classic):
    subjects = {each.subject for each in classic.obligations}
    assert subjects | set(classic.folded) == {each.id for each in classic.rules.conditions} | {
        "still winnable"
    }
    assert not subjects & set(classic.folded)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mixup", "broken"),
    [
        ("enter-and-move", {"entry-uses-roll"}),
        ("split-roll", {"one-peg-per-roll", "exact-count"}),
        ("bounce-finish", {"finish-is-final", "exact-count"}),
        ("lap-again", {"no-double-circuit", "exact-count"}),
    ],
)
def test_both_solvers_satisfy_what_a_mixup_breaks(mixup, broken):
    proof = pegproof.export_obligations(f"classic+{mixup}", players=2)
    standing = [each for each in proof.obligations if each.status != "unsat"]
    assert {each.subject for each in standing} == broken
    for each in standing:
        assert cvc5_answers(each.script) == z3_answers(each.script) == ["sat"]


HOSTILE = r"""
format: 1
edition: tiny
extends: classic
caveat: "one\r(assert false)\u2028(exit)\u0085 é |"
board: {colours: [red, blue], track: 8, finish: 2, pegs: 2}
setup: {players: [2], seats: {2: [red, blue]}}
invariants:
  even:
    says: "Odd.\n(assert false)\r(check-sat) \e[2J"
    roll: all(s.to % 2 == 0 for s in landings)
"""


@pytest.fixture
def tiny(tmp_path):
    path = tmp_path / "tiny (exit).yaml"
    path.write_text(HOSTILE, encoding="utf-8")
    return path


@pytest.mark.slow
def test_users_text_stays_in_comments_and_both_solvers_read_one_script(command, tiny):
    ran = command("export", tiny, "--format", "smt2")
    assert ran.status == 0 and "sat for even" in ran.err
    assert ran.out.isascii() and all(line.isprintable() for line in ran.out.split("\n"))
    assert all(
        line.startswith(";") for line in ran.out.split("\n") if "assert false" in line or "exit" in line
    )
    answers = z3_answers(ran.out)
    assert answers.count("sat") == 1 and len(answers) == ran.out.count("; Obligation ")
    assert cvc5_answers(ran.out) == answers


@pytest.mark.slow
def test_a_folder_is_replaced_only_when_forced_and_keeps_other_files(command, tiny, tmp_path):
    folder = tmp_path / "out"
    export = ("export", tiny, "--format", "smt2", "--folder", folder)
    assert command(*export).status == 0
    written = sorted(folder.iterdir())
    assert z3_answers(written[0].read_text()) == ["unsat"]
    (folder / "stale.smt2").write_bytes(written[0].read_bytes())
    (folder / "mine.smt2").write_text("(check-sat)")
    assert command(*export).status == 2
    assert command(*export, "--force").status == 0
    assert sorted(folder.iterdir()) == [*written, folder / "mine.smt2"]


@pytest.mark.parametrize("form", ["smt2", "vectors"])
def test_nothing_is_written_after_a_time_out_or_over_a_file(command, tmp_path, form):
    export = ("export", "classic", "--format", form, "--output", tmp_path / "out")
    ran = command(*export, "--timeout", 0.01)
    assert (ran.status, list(tmp_path.iterdir())) == (3, [])
    (tmp_path / "out").write_text("mine")
    assert (command(*export).status, (tmp_path / "out").read_text()) == (2, "mine")


@pytest.mark.parametrize(("method", "fails_at"), [("write_bytes", 3), ("rename", 3), ("rename", 8)])
def test_a_failed_export_leaves_the_folder_as_it_was(tmp_path, monkeypatch, method, fails_at):
    rules = pegproof.load("classic").rules

    def export(script):
        every = tuple(ProofObligation(name, "all", "unsat", script) for name in "abcd")
        return Obligations(rules, (2,), every, ()).write_files(tmp_path, overwrite=True)

    before = {path: path.read_bytes() for path in export("(old)")}
    real, calls = getattr(Path, method), itertools.count(1)

    def failing(*arguments):
        if next(calls) == fails_at:
            raise OSError(28, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)
    with pytest.raises(pegproof.InputError, match="no space left"):
        export("(new)")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
