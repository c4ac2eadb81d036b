"""Rule sets on the page: uploading, reading, checking and comparing them."""

from __future__ import annotations

import base64
import re

from pegproof import files, limits
from pegproof.checking.check import check
from pegproof.checking.notes import true_sheet
from pegproof.diffing.diff import diff
from pegproof.model.rules import RuleSet
from pegproof.publishing.publish import publish
from pegproof.report.html.reports import (
    check_context,
    check_html,
    diff_context,
    diff_html,
    show_context,
    show_html,
)
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked, download, render, rule_file_name
from pegproof.workers import Control


def opened(data: bytes, name: str) -> Result:
    name = rule_file_name(name)
    files.check_size(data, name, limits.YAML_BYTES)
    return {"name": name, "text": files.decode(data, name)}


def showing(asked: Asked) -> Work:
    game = asked.game()

    def work(control: Control) -> Result:
        sheet, rules = true_sheet(game, control), game.rules
        return {
            "caveats": list(rules.caveats),
            "html": render("result.html", body="show_body.html", rule_sets=[rules], **show_context(sheet)),
            "downloads": {"report": download(f"{_stem(rules)}-rules.html", show_html(sheet))},
        }

    return work


def publishing(asked: Asked) -> Work:
    game, form, card = asked.game(), asked.get("format", "html"), asked.get("card", False)

    def work(control: Control) -> Result:
        made = publish(game, form, card=card, control=control)
        name = f"{_stem(game.rules)}-{'card' if card else 'sheet'}.{form}"
        return {"name": name, "base64": base64.b64encode(made.data).decode(), "undecided": made.undecided}

    return work


def checking(asked: Asked) -> Work:
    game = asked.game()

    def work(control: Control) -> Result:
        report = check(game, control=control)
        html = render("result.html", body="check_body.html", rule_sets=[game.rules], **check_context(report))
        page = download(f"{_stem(game.rules)}-check.html", check_html(report))
        return {"html": html, "downloads": {"report": page}}

    return work


def comparing(asked: Asked) -> Work:
    first, second = asked.game("other"), asked.game()

    def work(control: Control) -> Result:
        report = diff(first, second, control=control)
        html = render("comparison.html", **diff_context(report))
        page = download(f"{_stem(first.rules)}-and-{_stem(second.rules)}.html", diff_html(report))
        return {"html": html, "downloads": {"report": page}}

    return work


def _stem(rules: RuleSet) -> str:
    return re.sub(r"(?i)\.ya?ml\b", "", rules.name)
