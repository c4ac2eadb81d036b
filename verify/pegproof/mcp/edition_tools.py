"""The tools that write down an edition or a variant, and have its owner confirm it."""

from __future__ import annotations

from collections.abc import Sequence

from pegproof.documents import Document, parse_document
from pegproof.engine.game import load
from pegproof.errors import InputError
from pegproof.language import added
from pegproof.language.starter import rule_file_id
from pegproof.mcp.access import draft_bytes, game_of, rule_texts
from pegproof.mcp.calls import ToolAnswer
from pegproof.mcp.rule_tools import picture
from pegproof.model.rules import RuleSet
from pegproof.publishing.pictures import Picture
from pegproof.transcribing.confirming import BoxCheck, box_checks, confirmed, own_part
from pegproof.transcribing.request import Proposal, edition_request
from pegproof.transcribing.telling import box_check_text, transcript_text
from pegproof.transcribing.transcript import examine
from pegproof.workers import Control

_MOST_PICTURES = 8
_HANDING_IN = """\
Do not hand in `asks`: put them to the user yourself. Then call write_rules with the rule file, `sources`, the
user's `answers` by the same ids, and the sheet again. For a house rule, write `variant: NAME` with no
`extends`, and name the edition that it goes on as `base`. With no sheet, nothing need be quoted."""


def edition_guide(control: Control, name: str, text: str = "", file: str = "") -> ToolAnswer:
    """Step 1 of adding an edition that is not built in, or a house rule: learn how to write its rule file.

    `name` is a short id for it, such as trouble-power-up. If there is a printed sheet, give its `text` or the
    full path of its `file`. For a scan or a photograph, type out all its words as `text`. The guide is long,
    and one reading serves for every edition in a conversation.
    """
    return ToolAnswer(edition_request(_sheet(text, file), rule_file_id(name), {}, handing_in=_HANDING_IN))


def write_rules(
    control: Control,
    name: str,
    yaml: str,
    text: str = "",
    file: str = "",
    sources: dict[str, str] | None = None,
    answers: dict[str, str] | None = None,
    base: str = "",
    revises: bool = False,
) -> ToolAnswer:
    """Step 2: check the rule file that you wrote, and save it if it passes. If not, mend it and retry.

    `text` or `file` is the printed sheet, as for edition_guide, which explains `sources`. `answers` must be
    the user's own words. `base` is the edition for a variant. Set `revises` to give a saved name new rules;
    the earlier ones are kept too. Once saved, the name works in every tool, in the command and on the page.
    """
    name = rule_file_id(name)
    if f"{name}.yaml" in added.added_paths() and not revises:
        raise InputError(f"the user already has {name}; choose another name, or set `revises`")
    others = rule_texts(base)
    proposal = Proposal(yaml, sources or {})
    found = examine(proposal, _sheet(text, file), name, answers or {}, control, base=base, others=others)
    if found.problems:
        return ToolAnswer("\n".join(["Not saved. Mend this, and call write_rules again:", *found.problems]))
    if found.asks:
        lead = "Not saved. For each of these, quote the sheet in `sources`, or ask the user for `answers`:"
        return ToolAnswer("\n".join([lead, *(f"- {about}: {asks}" for about, asks in found.asks.items())]))
    rules = "+".join(filter(None, [base, name]))
    checks = box_checks(game := load(rules, texts={**others, f"{name}.yaml": found.text}), control)
    if stopped := control.stop_reason():
        raise InputError(f"not saved: {stopped}")
    added.add(f"{name}.yaml", found.text)
    lines = [f'Saved. Its `rules` are "{rules}".', transcript_text(found)]
    lines += ["To decide more of the listed sentences, check the sheet itself with read_draft."] * bool(
        found.listed
    )
    return _to_confirm(lines, checks, game.rules)


def confirm_rules(
    control: Control, rules: str, agree: list[str] | None = None, disagree: list[str] | None = None
) -> ToolAnswer:
    """Step 3: record, by id, which of the drawn moves the user says their box agrees with.

    Only the user can say, so never answer for them. Until all agree, every report on these rules has a
    caveat. With no ids, it shows what is left to ask.
    """
    game = game_of(rules)
    name, checks = own_part(game).file, box_checks(game, control)
    if name not in added.added_paths():
        raise InputError("only rules that were added can be confirmed here; give their name, not a path")
    agrees = dict.fromkeys(agree or (), True) | dict.fromkeys(disagree or (), False)
    if agrees:
        earlier = added.added_texts()[name], added.added_scenarios(name)
        added.add(name, *confirmed(game, *earlier, checks, agrees))
    lines = ["The answers are saved as scenarios."] * bool(agrees)
    if disagree:
        lines.append(
            f"Ask the user how their box differs on {', '.join(disagree)}, and revise it with write_rules."
        )
    left = [check for check in checks if check.id not in agrees]
    if not left and not disagree:
        return ToolAnswer("\n".join([*lines, "All is confirmed, so reports no longer have the caveat."]))
    return _to_confirm(lines, left, game.rules)


def _sheet(text: str, file: str) -> Document | None:
    return parse_document(*draft_bytes(text, file)) if text.strip() or file.strip() else None


def _to_confirm(lines: list[str], checks: Sequence[BoxCheck], rules: RuleSet) -> ToolAnswer:
    pictures = list[Picture]()
    lines += [
        "",
        "Show the user each of these, ask whether their game goes so, and call confirm_rules:",
    ] * bool(checks)
    for check in checks:
        lines += ["", box_check_text(check, rules, board=False)]
        if check.position and len(pictures) < _MOST_PICTURES:
            steps = check.drawn.steps if check.drawn else ()
            pictures.append(
                picture(rules, check.position, *((steps, ()) if check.legal else ((), steps[:1])))
            )
            lines.append(f"  (Picture {len(pictures)}.)")
    return ToolAnswer("\n".join(lines), tuple(pictures))
