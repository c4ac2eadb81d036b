"""An edition that the editor clicks together: the board to mark, and the rule file that results."""

from __future__ import annotations

import re
import unicodedata
from hashlib import sha256
from typing import Any

from pegproof.engine.game import Game, load
from pegproof.errors import InputError
from pegproof.language.library import built_in_paths
from pegproof.report.heading import opening
from pegproof.report.style import listed
from pegproof.scenarios.writing import yaml_text
from pegproof.transcribing import building
from pegproof.transcribing.building import BOARD_NUMBERS, EditorsChoices, Marking
from pegproof.web.jobs import Result
from pegproof.web.messages import Asked, render

_LONGEST_ID = 60


def sketched(asked: Asked) -> Result:
    """The board as chosen so far, to click on; and what the edition that it is based on has."""
    base, choices = asked.game(), _choices(asked)
    named = (Marking(f"kind {number}", "", made.offsets) for number, made in enumerate(choices.markings, 1))
    keys = _board(asked, {"edition": "sketch"}, EditorsChoices(choices.board, markings=tuple(named)))
    for name, spaces in keys.get("spaces", {}).items():
        number = name.removeprefix("kind_")
        spaces["mark"] = choices.markings[int(number) - 1].name.strip()[:2].capitalize() or number
    rules, inherited = _loaded(asked, keys).rules, base.rules.board
    marking = next(iter(choices.markings[asked.get("marking", 0) :]), None)
    return {
        "board": render("sketch.html", rules=rules, position=opening(rules), marking=marking),
        "numbers": {name: getattr(inherited, name) for name in BOARD_NUMBERS},
        "first": base.rules.setup.first,
        "die": inherited.die,
        "entering": building.entering_rolls(base),
    }


def described(asked: Asked) -> Result:
    """An ordinary rule file for the edition that has a `title`, a `source` and the `rules` of a base."""
    title, source = (" ".join(asked.get(field, "").split()) for field in ("title", "source"))
    if not title or not source:
        raise InputError("an edition needs a name, and a citation that says where its rules are printed")
    base, choices, own_id = asked.game(), _choices(asked), edition_id(title)
    added = [part.id for part in base.rules.additions]
    added += [
        f"{marking.name.strip()} spaces".replace("spaces spaces", "spaces") for marking in choices.markings
    ]
    if own_id in (*built_in_paths(), *(part.id for part in base.rules.parts)):
        raise InputError(f"there is already a rule file called {own_id!r}; choose another name")
    heading = {
        "edition": own_id,
        "title": title,
        "game": base.rules.edition.game,
        "about": f"Based on {base.rules.edition.id}" + (f", with {listed(added)}." if added else "."),
        "source": source,
    }
    keys = _board(asked, heading, choices)
    keys |= building.rule_keys(base, _loaded(asked, keys).rules.board, choices)
    words = _words(title)
    name = f"{own_id if words.isascii() or len(words) > _LONGEST_ID else words}.yaml"
    game = _loaded(asked, keys, name)
    if choices.entering not in (None, building.entering_rolls(game)):
        raise InputError("a rule of the edition or variants that it is based on changes which rolls enter")
    return {"name": name, "text": yaml_text(keys)}


def _choices(asked: Asked) -> EditorsChoices:
    markings = (
        Marking(kind.get("name", ""), kind.get("does", ""), kind.numbers("offsets"), kind.get("count", 0))
        for kind in asked.records("markings")
    )
    return EditorsChoices(
        {name: asked.get(name, 0) for name in BOARD_NUMBERS if name in asked.fields},
        asked.get("first", ""),
        asked.numbers("entering") if "entering" in asked.fields else None,
        tuple(markings),
    )


def _board(asked: Asked, heading: dict[str, str], choices: EditorsChoices) -> dict[str, Any]:
    """The file as far as its spaces."""
    base = asked.game()
    keys: dict[str, Any] = {key: value for key, value in heading.items() if value} | {"extends": base.name}
    keys |= building.board_keys(base.rules.board, choices)
    return keys | building.spaces_keys(_loaded(asked, keys).rules.board, choices.markings)


def _loaded(asked: Asked, keys: dict[str, Any], name: str = "(new).yaml") -> Game:
    try:
        return load(name, texts={**asked.files, name: yaml_text(keys)})
    except InputError as error:  # the editor has seen no file, so there is no line to point to
        raise InputError(error.problems[0].message) from None


def _words(title: str) -> str:
    """'Trouble (Édition 2019)' gives trouble-edition-2019. Other scripts stay as they are."""
    plain = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", title.casefold()))
    letters = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in plain)
    return unicodedata.normalize("NFC", "-".join("".join(letters).split()))


def edition_id(title: str) -> str:
    """An id is short and ASCII. A digest stands for whatever that leaves out, so that titles stay apart."""
    words = _words(title)
    made = "-".join(re.findall(r"[a-z0-9]+", words[:_LONGEST_ID]))
    digest = "" if made and made == words else sha256(title.encode("utf-8", "replace")).hexdigest()[:8]
    return "-".join(filter(None, ["" if made[:1].isalpha() else "edition", made, digest]))
