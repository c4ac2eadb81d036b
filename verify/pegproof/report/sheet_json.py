"""A checked sheet as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pegproof.claims.reading import VERDICTS, Judgement
from pegproof.model.rules import Statement
from pegproof.model.words import Words
from pegproof.report.heading import rules_json
from pegproof.report.trace import trace_json
from pegproof.sheet.results import CheckedSentence, Fit, SheetReport


def sheet_json(report: SheetReport) -> dict[str, Any]:
    data = {
        **rules_json(report.rules),
        "file": report.document.name,
        "status": report.status,
        "reader": report.reader,
        "unread": len(report.unread),
        "warning": report.warning or None,
        "describes": [
            {"name": mention.name, "edition": mention.edition or None, "line": mention.sentence.line}
            for mention in report.identity.mentions
        ],
        "remarks": list(report.remarks),
        "counts": {verdict: report.count(verdict) for verdict in VERDICTS},
        "sentences": [_sentence(checked, report.rules.words) for checked in report.sentences],
        "additions": [_rule(rule) for rule in report.left_out],
        "perhaps_omitted": [
            {**_rule(omission.rule), "lines": _lines(omission.unless, report)}
            for omission in report.perhaps_omitted
        ],
        "stale_decisions": [decision.sentence for decision in report.stale],
    }
    if report.ranking:
        data |= {"ranking": [_fit(fit, report) for fit in report.ranking], "fits": report.fits}
    return data


def _sentence(checked: CheckedSentence, words: Words) -> dict[str, Any]:
    doubt = checked.doubt
    return {
        "text": checked.sentence.text,
        "line": checked.sentence.line,
        "verdict": checked.verdict,
        "claims": [_claim(judgement) for judgement in checked.judgements],
        "place": checked.sentence.place or None,
        "label": checked.label,
        "like_a_rule": checked.like_a_rule,
        "rules_in_question": [_rule(rule) for rule in checked.rules_in_question],
        "related": [_rule(rule) for rule in checked.related],
        "doubt": doubt and {"reason": doubt.reason, "rule": doubt.rule and _rule(doubt.rule)},
        "quoted": checked.quoted,
        "partly_read": checked.partly,
        "nearest": [{"key": near.key, "says": words.say(near.text)} for near in checked.nearest],
        "replacement": checked.replacement or None,
        "delete": checked.delete,
        "remainder": checked.remainder or None,
        "failure": checked.failure or None,
        "decision": checked.decision and checked.decision.action,
    }


def _claim(judgement: Judgement) -> dict[str, Any]:
    reading, trace = judgement.reading, judgement.trace
    shown = trace is not None and trace.rolls
    return {
        "id": reading.statement.claim.id,
        "key": reading.key,
        "read_as": reading.text,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "rules": judgement.rules or None,
        "basis": judgement.basis or None,
        "cites": [_rule(rule) for rule in judgement.cites],
        "belongs_to": judgement.belongs_to and judgement.belongs_to.id,
        "question": judgement.question and judgement.question.id,
        "position": str(trace.positions[-2]) if trace and shown else None,
        "roll": trace.rolls[-1].roll if trace and shown else None,
        "trace": trace and trace_json(trace),
    }


def _rule(rule: Statement) -> dict[str, Any]:
    return {"id": rule.id, "says": rule.says, "cite": rule.cite}


def _fit(fit: Fit, report: SheetReport) -> dict[str, Any]:
    against = [report.sentences[index].sentence for index in fit.against]
    return {
        "rules": fit.rules,
        "supported": fit.supported,
        "against": [{"line": sentence.line, "text": sentence.text} for sentence in against],
        "doubted": _lines(fit.doubted, report),
        "undecided": fit.undecided,
        "caveats": list(fit.caveats),
        "departures": [
            {"id": departure.variant.id, "lines": _lines(departure.sentences, report)}
            for departure in fit.departures
        ],
    }


def _lines(indices: Iterable[int], report: SheetReport) -> list[int]:
    return [report.sentences[index].sentence.line for index in indices]
