"""Rule sets on the page: uploading, describing, reading, checking and comparing them."""

from __future__ import annotations

import base64
import re
import unicodedata
from hashlib import sha256

from pegproof import files, limits
from pegproof.checking.check import check
from pegproof.checking.notes import true_sheet
from pegproof.diffing.diff import diff
from pegproof.engine.game import load
from pegproof.errors import InputError
from pegproof.language.library import built_in_paths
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
from pegproof.report.style import listed
from pegproof.scenarios.writing import yaml_text
from pegproof.web.jobs import Result, Work
from pegproof.web.messages import Asked, download, render, rule_file_name
from pegproof.workers import Control

_LONGEST_ID = 60


def opened(data: bytes, name: str) -> Result:
    name = rule_file_name(name)
    files.check_size(data, name, limits.YAML_BYTES)
    return {"name": name, "text": files.decode(data, name)}


def described(asked: Asked) -> Result:
    """An ordinary rule file for the edition that has a `title`, a `source` and the `rules` of a base."""
    title, source = (" ".join(asked.get(field, "").split()) for field in ("title", "source"))
    if not title or not source:
        raise InputError("an edition needs a name, and a citation that says where its rules are printed")
    base, edition_id = asked.game().rules, _id(title)
    added = [part.id for part in base.additions]
    if edition_id in (*built_in_paths(), *(part.id for part in base.parts)):
        raise InputError(f"there is already a rule file called {edition_id!r}; choose another name")
    keys = {
        "edition": edition_id,
        "title": title,
        "game": base.edition.game,
        "about": f"The rules of {base.edition.id}" + (f", with {listed(added)}." if added else "."),
        "source": source,
        "extends": base.name,
    }
    words = _words(title)
    stem = edition_id if words.isascii() or len(words) > _LONGEST_ID else words
    name, text = f"{stem}.yaml", yaml_text({key: value for key, value in keys.items() if value})
    load(name, texts={**asked.files, name: text})
    return {"name": name, "text": text}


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


def _words(title: str) -> str:
    """'Trouble (Édition 2019)' gives trouble-edition-2019. Other scripts stay as they are."""
    plain = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", title.casefold()))
    letters = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in plain)
    return unicodedata.normalize("NFC", "-".join("".join(letters).split()))


def _id(title: str) -> str:
    """An id is short and ASCII. A digest stands for whatever that leaves out, so that titles stay apart."""
    words = _words(title)
    made = "-".join(re.findall(r"[a-z0-9]+", words[:_LONGEST_ID]))
    digest = "" if made and made == words else sha256(title.encode("utf-8", "replace")).hexdigest()[:8]
    return "-".join(filter(None, ["" if made[:1].isalpha() else "edition", made, digest]))


def _stem(rules: RuleSet) -> str:
    return re.sub(r"(?i)\.ya?ml\b", "", rules.name)
