"""`pegproof new`, and `pegproof confirm` for an edition that it wrote from a printed sheet."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from pegproof import files, limits
from pegproof.cli import options
from pegproof.cli.terminal import EXITS, FINDING, HOLDS, UNDECIDED, complain, emit, emit_json
from pegproof.language.added import add_link, scenarios_beside
from pegproof.language.starter import new_files, new_rule_file
from pegproof.report.style import wrapped

if TYPE_CHECKING:
    from pegproof.transcribing.transcript import Transcript

_FILE = click.Path(path_type=Path)


@click.command("new")
@click.argument("kind", type=click.Choice(["variant", "edition"]))
@click.argument("name")
@click.option(
    "--from", "sheet", metavar="SHEET", help="Have a model write the edition from its printed sheet."
)
@click.option(
    "--reader", "model", metavar="MODEL", help="With --from, send the sheet to this language model."
)
@click.option("--prompt", is_flag=True, help="With --from, print the request to paste into an assistant.")
@click.option("--readings", type=_FILE, multiple=True, metavar="FILE", help="The assistant's reply.")
@click.option(
    "--answer", "answers", multiple=True, metavar="ID=WORDS", help="Answer a question about the box."
)
@options.shared(options.as_json, options.jobs, options.timeout)
def new_command(
    kind: Literal["variant", "edition"], name: str, sheet: str | None, shared: options.Shared, **given: Any
) -> int:
    """Write NAME.yaml and NAME.scenarios.yaml to start from. No file is ever replaced.

    With --from, NAME.yaml is written from a printed sheet (text, Word or PDF) instead, and checked.
    """
    if sheet is not None and kind == "edition":
        return _from_sheet(name, sheet, shared, **given)
    if sheet is not None or any(given.values()):
        raise click.UsageError("--reader, --prompt, --readings and --answer go with `new edition --from`")
    made = new_files(kind, name)
    rules = f'"{made.rules}"' if " " in made.rules else made.rules
    shared.report(
        lambda: (
            f"Wrote {made.rule_file} and {made.scenario_file}.\nEdit them, then run: pegproof check {rules}"
        ),
        lambda: {"schema": 1, "rules": made.rules, "files": [str(made.rule_file), str(made.scenario_file)]},
    )
    return HOLDS


def _from_sheet(
    name: str,
    sheet: str,
    shared: options.Shared,
    model: str | None,
    prompt: bool,
    readings: tuple[Path, ...],
    answers: tuple[str, ...],
) -> int:
    from pegproof.documents import read_document
    from pegproof.readers.assistant.server import ModelReader
    from pegproof.transcribing.request import Proposal, edition_request, parse_proposal
    from pegproof.transcribing.transcript import Transcript, examine, transcribe

    if (model is None) == (not prompt and not readings):
        raise click.UsageError("--from needs --reader MODEL, or else --prompt and then --readings FILE")
    if not all("=" in answer for answer in answers):
        raise click.UsageError("--answer takes ID=WORDS, such as track=28")
    said = {about.strip(): words.strip() for about, _, words in (answer.partition("=") for answer in answers)}
    (path, edition), document = new_rule_file(name), read_document(sheet)
    with shared.controlled() as control:
        if model is not None:
            found = transcribe(document, edition, ModelReader(model), answers=said, control=control)
        elif readings:
            proposal = parse_proposal(files.read_text(readings[-1], limits.REPLY_BYTES), str(readings[-1]))
            found = examine(proposal, document, edition, said, control)
        else:
            found = Transcript(Proposal())
    if prompt and not found.text and not found.asks:
        emit(edition_request(document, edition, said, found.proposal, found.problems))
        return HOLDS
    if found.text:
        files.write_file(path, found.text)
        add_link(path)
    shared.report(
        lambda: _outcome_text(found, path, pasted=model is None), lambda: _outcome_json(found, path)
    )
    return EXITS[found.status]


def _outcome_text(found: Transcript, path: Path, *, pasted: bool) -> str:
    from pegproof.transcribing.telling import transcript_text

    if found.problems:
        again = " Add --prompt for a request that hands this back to the assistant." * pasted
        return "\n".join([*found.problems, "", f"Nothing was written.{again}"])
    if found.asks:
        asks = [wrapped(question, "    ", f"  {about}: ") for about, question in found.asks.items()]
        again = "Add --answer ID=WORDS for each" + (", and --prompt for the next request." if pasted else ".")
        return "\n".join(["The sheet does not say this, so look at the box:", *asks, "", again])
    known = f"Wrote {path}, which every command and the page now know as {path.stem}."
    return f"{known}\n{transcript_text(found)}\n\nNow compare it with the box: pegproof confirm {path}"


def _outcome_json(found: Transcript, path: Path) -> dict[str, Any]:
    listed = [
        {"where": s.checked.where, "text": s.checked.sentence.text, "verdict": s.checked.verdict}
        | {"cited_by": list(s.cited_by)}
        for s in found.listed
    ]
    written = {"rules": str(path) if found.text else None, "files": [str(path)] * bool(found.text)}
    left = {"problems": list(found.problems), "asks": dict(found.asks), "listed": listed}
    return {"schema": 1, "status": found.status, **written, **left}


@click.command("confirm")
@options.rules
@click.option("--agree", multiple=True, metavar="ID", help="The box agrees with this one.")
@click.option("--disagree", multiple=True, metavar="ID", help="The box does not.")
@options.shared(options.as_json, options.timeout)
def confirm_command(
    rules: str, agree: tuple[str, ...], disagree: tuple[str, ...], shared: options.Shared
) -> int:
    """Compare with your box each rule that a model wrote into RULES, by a move that shows it.

    On a terminal it asks about each. Your answers are added to the scenarios beside the rule file, and
    what agrees is taken off the file's `unconfirmed` line.
    """
    from pegproof.engine.game import load
    from pegproof.transcribing.confirming import box_checks, confirmed, own_part
    from pegproof.transcribing.telling import box_check_text

    game = load(rules)
    path = Path(own_part(game).key)
    with replace(shared, jobs=1).controlled() as control:
        checks = box_checks(game, control)
    agrees = dict.fromkeys(agree, True) | dict.fromkeys(disagree, False)
    asks = not agrees and not shared.as_json and sys.stdin and sys.stdin.isatty()
    for check in checks if asks else ():
        emit(f"\n{box_check_text(check, game.rules)}\n")
        answer = click.prompt("Does your box agree?", type=click.Choice(["yes", "no", "skip"]), err=True)
        agrees |= {} if answer == "skip" else {check.id: answer == "yes"}
    if agrees:
        beside = scenarios_beside(path)
        earlier = files.read_text(beside, limits.YAML_BYTES) if beside.exists() else ""
        text, scenarios = confirmed(game, files.read_text(path, limits.YAML_BYTES), earlier, checks, agrees)
        if scenarios != earlier:
            files.write_file(beside, scenarios, overwrite=True)
            complain(f"Your answers are scenarios in {beside}.")
        files.write_file(path, text, overwrite=True)
    left = [check for check in checks if not agrees.get(check.id)]
    if shared.as_json:
        emit_json(
            {"schema": 1, "unconfirmed": [{"id": c.id, "says": c.says, "lines": c.lines} for c in left]}
        )
    else:
        shown = [box_check_text(check, game.rules) for check in left if not agrees and not asks]
        ids = ", ".join(check.id for check in left)
        ending = (
            f"Not confirmed: {ids}. Answer with --agree ID or --disagree ID." if left else "All is confirmed."
        )
        emit("\n\n".join([*shown, wrapped(ending)]))
    return FINDING if False in agrees.values() else UNDECIDED if left else HOLDS
