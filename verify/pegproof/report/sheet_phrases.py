"""What every form of a sheet's report says in the same words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pegproof.claims.reading import VERDICTS, Judgement
from pegproof.model.rules import RuleSet, Statement
from pegproof.readers.protocol import BUILT_IN
from pegproof.report.style import counted, listed
from pegproof.report.trace import outcome_text, roll_text, verb_of_one
from pegproof.sheet.results import CheckedSentence, Fit, Omission, SheetReport

_MOST_PLACES = 3
_WORTH_A_MODEL = 3  # unread rules
_COUNTED_AS = {"open": "left open by the source", "rejected": "marked wrong"}
QUOTED = "It is the rule set's own sentence, word for word."
DELETE = "Delete this sentence."


def headline(report: SheetReport) -> str:
    """The result in a few words. How much went unread comes first, since the rest says nothing of that."""
    unread, likely = len(report.unread), sum(checked.like_a_rule for checked in report.sentences)
    lead = f"{unread} of {counted(likely, 'likely rule')} not checked. " if unread else ""
    doubted = len(report.doubted)
    if mistakes := len(report.wrong) + len(report.rejected):
        more = f", and {doubted} doubted" if doubted else ""
        return f"{lead}{counted(mistakes, 'sentence')} to correct{more}"
    if report.status == "finding":
        return f"{lead}No printed edition fits"
    if doubted:
        return f"{lead}Undecided: {counted(doubted, 'sentence')} doubted"
    if report.status == "undecided":
        return f"{lead}Undecided"
    vouched = f"; the editor vouches for {counted(len(report.vouched), 'sentence')}" if report.vouched else ""
    return f"{lead}No mistake found{' in the rest' if unread else ''}{vouched}"


def reader_text(report: SheetReport) -> str:
    reader = "the built-in reader" if report.reader == BUILT_IN else report.reader
    return f"Read by {reader}, which can miss a mistake."


def model_advice(report: SheetReport) -> str:
    """For when the built-in reader has left much unread. It has its own remark on other languages."""
    if report.reader != BUILT_IN or len(report.unread) < _WORTH_A_MODEL or not report.recognised:
        return ""
    return "" if report.warning else "A language model would read more of this text."


def unread_text(checked: CheckedSentence) -> str:
    """What of a sentence was not read, or why none of it was."""
    if checked.failure:
        return _stopped(checked.failure[0].upper() + checked.failure[1:])
    if not checked.partly:
        return ""
    if checked.remainder == checked.sentence.text:
        return "The sentence also says something that was not understood."
    return f"“{checked.remainder}”"


def decision_text(checked: CheckedSentence) -> str:
    """What the editor decided about a sentence, and what that leaves open."""
    match checked.decision and checked.decision.action:
        case "vouch" if checked.wrong:
            return "Vouched for, but that does not outweigh a verdict. If it was misread, change the reading."
        case "vouch":
            return "Checked and vouched for by the editor."
        case "reject":
            return "Marked wrong by the editor." + ("" if checked.wrong else " pegproof has not shown that.")
        case "confirm" if checked.remainder and not checked.wrong:
            return "The reading was confirmed. The words not read are still to be checked, and vouched for."
        case "confirm":
            return "The reading was confirmed."
        case "change":
            return "The reading was changed."
        case "dismiss":
            return "Dismissed by the editor, as stating no rule."
    return ""


def other_related(checked: CheckedSentence) -> list[Statement]:
    """The rules on its subject, less those that are shown as the rule in question."""
    return [rule for rule in checked.related if rule not in checked.rules_in_question]


def against_text(fit: Fit) -> str:
    doubted = f", {len(fit.doubted)} of them only doubted" if fit.doubted else ""
    return f"{len(fit.against)} against{doubted}"


def perhaps_text(omission: Omission, report: SheetReport) -> str:
    return f"{cited(omission.rule)} See {_places(omission.unless, report)}."


def _places(indices: Sequence[int], report: SheetReport) -> str:
    more = [f"{len(indices) - _MOST_PLACES} more"] if len(indices) > _MOST_PLACES else []
    return listed([*(report.sentences[index].where for index in indices[:_MOST_PLACES]), *more])


def source_text(rules: RuleSet) -> str:
    """On whose authority the verdicts stand."""
    added = [f"{part.id} ({part.source})" if part.source else part.id for part in rules.additions]
    source = rules.edition.source or rules.edition.title or rules.edition.file
    return f"{source}; with {listed(added)}" if added else source


def cited(rule: Statement) -> str:
    return f"{rule.says} ({rule.cite})" if rule.cite else rule.says


def example_text(judgement: Judgement, rules: RuleSet) -> str:
    """The position that shows what really happens, or nothing if there is none."""
    trace = judgement.trace
    if trace is None or not trace.rolls:
        return ""
    before, last = trace.positions[-2], trace.rolls[-1]
    after = last.position
    if after.turn is None:
        then = "the game is over"
    else:
        then = (
            f"{last.roller} {verb_of_one(rules)} again"
            if last.outcome.again
            else f"it is {after.turn}'s turn"
        )
    told = outcome_text(last.outcome, last.roller, rules) if judgement.rules == rules.name else f"[{after}]"
    return f"From [{before}], {last.roller} {roll_text(last.roll, rules)}: {told}, and {then}."


def undecided_text(report: SheetReport) -> str:
    """How many claims were left undecided, and the commonest reason; or nothing, if none was."""
    reasons = Counter(
        judgement.reason.removeprefix("It could not be decided: ") for judgement in report.undecided
    )
    failures = Counter(checked.failure for checked in report.sentences if checked.failure)
    told = []
    if failures:
        cause = _stopped(failures.most_common(1)[0][0])
        told.append(f"{counted(failures.total(), 'sentence')} could not be read: {cause}")
    if reasons:
        told.append(
            f"{counted(reasons.total(), 'claim')} could not be decided: {reasons.most_common(1)[0][0]}"
        )
    return " ".join(told)


def summary_text(report: SheetReport) -> str:
    if not report.recognised:
        why = undecided_text(report) or "no rule was recognised in this text, so nothing was checked."
        return f"Undecided: {why}"
    house = len(report.unchecked_rules) - len(report.unread)
    tallies = [(report.count(verdict), _COUNTED_AS.get(verdict, verdict)) for verdict in VERDICTS[:-1]]
    tallies += [
        (len(report.unread), "not checked"),
        (house, "given as house rules" if house > 1 else "given as a house rule"),
        (report.count("not-checked") - len(report.unchecked_rules), "with no rule seen"),
    ]
    counts = ", ".join(f"{count} {words}" for count, words in tallies if count)
    text = f"{counted(len(report.sentences), 'sentence')}: {counts}"
    if report.status == "undecided" and report.warning:
        return f"{text}. Undecided: the text describes other rules."
    why = undecided_text(report)
    if report.status != "undecided":
        return f"{text}. {why or ('No printed edition fits.' if report.departures else '')}".rstrip()
    if not (why or report.doubted or report.unread):
        why = "it may depart from every printed edition."
    return f"{text}. Undecided: {why or 'some likely rules are left for the editor to check.'}"


def ranking_text(report: SheetReport) -> str:
    """The answer to "which edition does it describe?", in a sentence."""
    best = report.ranking[0]
    if not report.recognised:
        return "No rule was recognised, so the editions cannot be told apart."
    if report.identity.unknown:
        return (
            f"None fits: it describes a board that pegproof has no source for. The nearest is {best.rules}."
        )
    if best.against:
        against = counted(len(best.against), "sentence")
        if best.against == best.doubted:
            return f"It may fit {best.rules}, with {against} doubted."
        return f"None fits. The nearest is {best.rules}, with {against} against it."
    if best.departures:
        told = " ".join(
            f"{departure.variant.id} ({_places(departure.sentences, report)}): {departure.variant.about}"
            for departure in best.departures
        )
        edition = report.rules.edition.id
        none = "No" if report.status == "finding" else "Perhaps no"
        return f"{none} printed edition fits. It would fit {best.rules}, which departs from {edition}. {told}"
    others = [fit.rules for fit in report.ranking[1:] if not (fit.against or fit.departures or fit.ruled_out)]
    return f"It fits {best.rules}." + (
        f" Nothing in it rules out {listed(others, 'or')} either." if others else ""
    )


def _stopped(words: str) -> str:
    return words if words.endswith((".", "?")) else f"{words}."
