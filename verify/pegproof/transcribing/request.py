"""What a model is asked, and what it hands in."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources
from string import Template

from pegproof import files, limits
from pegproof.documents import Document
from pegproof.errors import InputError, Location
from pegproof.language.library import built_in_parts, built_in_paths
from pegproof.language.loader import load_rules

AS_A_REPLY = """Reply with the rule file in one ```yaml block, and then one ```json block:

{"sources": {"track": "the 28 spaces of the track", "bump": "it is sent back Home"}, "asks": {}}

While you have questions, leave out the rule file."""
# The request names each built-in file that it shows, as $example_ID. The first is an edition.
_EXAMPLE = "example_"
_BLOCK = re.compile(r"(?ms)^ *```(ya?ml|json)[ \t]*\n(.*?)^ *```")
# The keys that only say things to players, and would double the length of the examples.
_PROSE = re.compile(r"(?ms)^(?:notes|questions|publish):\n.*?(?=^\w|\Z)")


@dataclass(frozen=True)
class Proposal:
    """A rule file as a model wrote it, the words that its facts come from, and the model's questions."""

    text: str = ""
    sources: Mapping[str, str] = field(default_factory=dict)
    asks: Mapping[str, str] = field(default_factory=dict)


def edition_request(
    sheet: Document | None,
    name: str,
    answers: Mapping[str, str],
    tried: Proposal | None = None,
    problems: Sequence[str] = (),
    handing_in: str = AS_A_REPLY,
) -> str:
    """It stands by itself, so a later try needs no memory of the conversation."""
    since = [f"- {about}: {answer}" for about, answer in answers.items()]
    since = ["", "# The owner's answers", "", *since] if since else []
    if tried and tried.text:
        since += ["", "# Your last try", "", "```yaml", tried.text.rstrip(), "```"]
        since += [json.dumps({"sources": dict(tried.sources)}, ensure_ascii=False)]
    if problems:
        since += [
            "",
            "# What is wrong with it",
            "",
            *problems,
            "",
            "Mend all of that, and hand in the whole again.",
        ]
    template = Template(resources.files(__package__).joinpath("request.txt").read_text(encoding="utf-8"))
    examples = [key.removeprefix(_EXAMPLE) for key in template.get_identifiers() if key.startswith(_EXAMPLE)]
    return template.substitute(
        {_EXAMPLE + example: _example(example) for example in examples},
        name=name,
        handing_in=handing_in,
        catalogue="\n".join(_catalogue()),
        invariants="\n".join(f"- {rule.id}: {rule.says}" for rule in load_rules(examples[0]).invariants),
        language=_language(),
        sheet=sheet.text.strip() if sheet else "There is none. Go by what the owner has told you.",
        since="\n".join(since),
    )


def _example(name: str) -> str:
    text = files.read_text(built_in_paths()[name], limits.YAML_BYTES)
    return re.sub(r"(?m)^    cite: .*\n|^\n", "", _PROSE.sub("", text))


def _catalogue() -> list[str]:
    lines = []
    for part in (part for part in built_in_parts() if part.kind != "mixup"):
        rules = load_rules(part.id).rules if part.kind == "edition" else ()
        listed = f" Its rules: {', '.join(rule.id for rule in rules)}." if rules else ""
        lines.append(f"- {part.kind} {part.id}: {part.about}{listed}")
    return lines


def _language() -> str:
    """The manual's page, without links, transcripts, or what only a writer of variants needs."""
    page = (files.data_folder("docs") / "language.md").read_text(encoding="utf-8")
    page = re.sub(r"(?ms)(?<=language\n).*?(?=^## Keys)|^## Fitting an edition.*?(?=^## )", "\n", page)
    page = re.sub(r"(?ms)^```console\n.*?^```\n\n", "", page)
    return re.sub(r"\[([^][]+)\]\([^)]+\)", r"\1", page).strip()


def parse_proposal(reply: str, name: str) -> Proposal:
    """The last block of each kind counts, since whoever copies a whole conversation brings earlier ones."""
    if len(reply) > limits.REPLY_BYTES:
        raise InputError(f"the reply is longer than the limit of {limits.REPLY_BYTES:,}", Location(name))
    blocks = {found[1][0]: found for found in _BLOCK.finditer(reply.replace("\u00a0", " "))}
    if not blocks:
        message = "this holds no reply to the request: paste all of it, with its ```yaml and ```json blocks"
        raise InputError(message, Location(name, 1))
    listed = blocks.get("j")
    where = Location(name, reply.count("\n", 0, listed.start() if listed else 0) + 1)
    try:
        given = json.loads(listed[2], strict=False) if listed else {}
    except (ValueError, RecursionError) as error:
        raise InputError(f"the JSON block cannot be read: {error}", where) from None
    tables = [given.get(key) or {} if isinstance(given, dict) else None for key in ("sources", "asks")]
    if not all(
        isinstance(table, dict) and all(isinstance(v, str) for v in table.values()) for table in tables
    ):
        raise InputError("in the JSON block, `sources` and `asks` must each map ids to texts", where)
    return Proposal(blocks["y"][2] if "y" in blocks else "", tables[0] or {}, tables[1] or {})
