"""What to say in the margin of a Word file or a PDF."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from pegproof.sheet.results import WRONG_OR_DOUBTED, CheckedSentence, SheetReport

AUTHOR = "pegproof"


@dataclass(frozen=True)
class Comment:
    """About the sentence at `index`. It is a `doubt` if it reports no fault and no change."""

    index: int
    text: str
    doubt: bool = False


def comments(
    report: SheetReport, replacements: Mapping[int, str], *, changed: Container[int]
) -> Iterator[Comment]:
    """The page itself shows the replacements that are `changed`, so their comments need not."""
    if report.warning and report.sentences:
        yield Comment(0, report.warning, doubt=True)
    unread = {id(checked) for checked in report.unchecked_rules}
    for index, checked in enumerate(report.sentences):
        words = replacements.get(index)
        if checked.wrong or words is not None:
            lines = list(_reasons(checked)) or ["The editor's own change."]
            if words is None:
                lines.append("This sentence is not yet corrected.")
                lines += [f"Suggested: {checked.replacement}"] if checked.replacement else []
                lines += ["Suggested: delete it."] if checked.delete else []
            elif index not in changed:
                lines.append(f"Write: {words}" if words else "Delete this sentence.")
            yield Comment(index, "\n".join(dict.fromkeys(lines)))
        elif checked.doubted:
            lines = ["This may be wrong. Compare it with the rule.", *_reasons(checked)]
            yield Comment(index, "\n".join(dict.fromkeys(lines)), doubt=True)
        elif id(checked) in unread:
            why = next((judgement.reason for judgement in checked.judgements if judgement.undecided), "")
            lines = ["This looks like a rule, but was not checked. Compare it with the printed rules.", why]
            yield Comment(index, "\n".join(filter(None, lines)), doubt=True)


def _reasons(checked: CheckedSentence) -> Iterator[str]:
    for judgement in checked.judgements:
        if judgement.verdict in WRONG_OR_DOUBTED:
            yield f"Read as: {judgement.reading.text}"
            yield judgement.reason
            for rule in judgement.cites:
                yield f"The rule: {rule.says}" + (f" ({rule.cite})" if rule.cite else "")
            if judgement.replacement and not judgement.cites:
                yield f"The rule: {judgement.replacement}"
