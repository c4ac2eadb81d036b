"""On boards small enough to visit every position, no proof and no trap is wrong."""

import itertools
import random
from textwrap import dedent

import pytest
from hypothesis import settings

import pegproof
from pegproof.language.ranks import ranks_to_try
from pegproof.proof.prover import Prover
from pegproof.proof.winnable.portfolio import decide
from pegproof.proof.winnable.rank_proof import Allowance, RankProver
from pegproof.proof.winnable.traps import bounded_trap
from pegproof.solver.backend import QUICK
from pegproof.solver.plans import Plans
from pegproof.solver.room import on_track, with_room
from pegproof.solver.theory import Theory
from small_boards import is_wrong, small_games


@pytest.fixture(scope="module")
def games():
    count = min(200, settings().max_examples // 5)
    return list(itertools.islice(small_games(40, most=3_000 if count < 200 else 20_000), count))


@pytest.mark.slow
@pytest.mark.fuzz
def test_verdicts_are_those_of_the_whole_graph(games):
    results = {seed: (game, decide(Prover(game)).winnable, graph) for seed, game, graph in games}
    verdicts = [result.verdict for _, result, _ in results.values()]
    assert [seed for seed, found in results.items() if is_wrong(*found)] == []
    assert min(verdicts.count("proved"), verdicts.count("violated")) >= 3
    assert verdicts.count("proved") + verdicts.count("violated") >= 0.9 * len(games)


@pytest.mark.slow
@pytest.mark.fuzz
def test_no_rank_proves_a_game_that_has_a_trap(games):
    """`check` stops at the trap, so would try only the first."""
    for seed, game, (positions, winnable, _) in games:
        if not positions <= winnable and all(each.turn or each.winners for each in positions):
            prover, allowance = Prover(game), Allowance(QUICK, 6, whole=True)
            for rank in ranks_to_try(game.rules):
                assert RankProver(prover, Plans(prover.theory), rank).prove(allowance) is None, (
                    seed,
                    rank.id,
                )


@pytest.mark.slow
@pytest.mark.fuzz
def test_bounds_that_are_proved_closed_hold_no_position_that_can_be_won(games):
    """`check` visits so small a trap whole, so would never ask the solver."""
    found = 0
    for seed, game, (positions, winnable, _) in games:
        machine, induction = game.machine, Prover(game).induction
        for group in (positions - winnable, positions & winnable):
            for position in random.Random(seed).sample(sorted(group, key=str), min(len(group), 1)):
                if trap := bounded_trap(machine, induction, machine.pack(position)):
                    found += 1
                    assert not any(trap.contains(machine.pack(each)) for each in winnable), seed
    assert found


@pytest.mark.parametrize(("track", "last_track", "pegs"), [(4, 3, 2), (6, 5, 1), (8, 6, 2), (10, 9, 2)])
def test_some_peg_on_the_track_has_room_ahead(track, last_track, pegs):
    board = f"{{colours: [red, blue], track: {track}, last_track: {last_track}, pegs: {pegs}}}"
    text = f"format: 1\nedition: ring\nextends: classic\nboard: {board}"
    theory = Theory(pegproof.load("ring.yaml", texts={"ring.yaml": text}).rules)
    terms, state = theory.terms, theory.state
    jammed = [terms.no(terms.any(with_room(theory, state.turned(seat)))) for seat in range(2)]
    out = terms.any(on_track(theory, peg) for peg in state.pegs)
    assert theory.backend.solve([out, *jammed]).status == "unsat"


@pytest.mark.slow
@pytest.mark.parametrize(("to", "winnable"), [("peg.at + 1", True), ("HOME", False)])
def test_the_rest_of_a_roll_counts_against_the_rank(to, winnable):
    """Every first move lowers the rank, and the bonus that must follow may undo it."""
    text = f"""
        format: 1
        edition: bonus
        extends: classic
        board: {{colours: [red, blue], track: 4, pegs: 1, finish: 1}}
        add:
          earn: {{says: So., give: {{after: move, when: moved and count == roll, number: 7}}}}
          spend: {{says: So., move: {{for: peg in mine, uses: 7, when: peg.on_track, to: {to}}}}}
        """
    prover = Prover(pegproof.load("bonus.yaml", texts={"bonus.yaml": dedent(text)}))
    ranking = RankProver(prover, Plans(prover.theory), ranks_to_try(prover.game.rules)[0])
    assert bool(ranking.prove(Allowance(QUICK, 4))) == winnable
