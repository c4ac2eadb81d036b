"""Finding rule files, by built-in id or by path."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pegproof import files, limits
from pegproof.errors import InputError, Location, Problem, suggestion
from pegproof.language import schema
from pegproof.language.added import added_folder, added_paths, added_texts
from pegproof.language.declarations import RULE_FILE, CommonFile, Named, RuleFile
from pegproof.language.schema import LOCATED_ID, ListOf, MapOf, Record, Text, format_key, key
from pegproof.model.rules import Part

_FOLDERS = ("editions", "variants", "mixups")
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Source:
    """A rule file as read. `folder` is where the paths in it start from."""

    part: Part
    text: RuleFile
    folder: Path | None


@dataclass(frozen=True, kw_only=True)
class Unsourced:
    """An edition that exists, but for which pegproof has no source."""

    title: str = key(Text(), "Its name.")
    names: tuple[str, ...] = key(ListOf(Text()), "Product numbers and names that people know it by.")


@dataclass(frozen=True, kw_only=True)
class _UnsourcedFile:
    format: int = format_key()
    unsourced: Named[Unsourced] = key(MapOf(LOCATED_ID, Record(Unsourced)), "The editions.")


@dataclass(frozen=True)
class Catalogue:
    editions: tuple[Part, ...]
    variants: tuple[Part, ...]
    mixups: tuple[Part, ...]
    unsourced: tuple[Unsourced, ...]


def catalogue() -> Catalogue:
    """What ships with pegproof, and the editions that are left out for want of a source."""
    parts = built_in_parts()
    editions, variants, mixups = (
        tuple(part for part in parts if part.kind == kind) for kind in ("edition", "variant", "mixup")
    )
    return Catalogue(editions, variants, mixups, tuple(unsourced_editions()))


@cache
def built_in_paths() -> Mapping[str, Path]:
    root = files.data_folder("rules")
    return {path.stem: path for folder in _FOLDERS for path in sorted((root / folder).glob("*.yaml"))}


def built_in_parts(folders: Container[str] = _FOLDERS) -> list[Part]:
    """Every edition, variant and mix-up that ships with pegproof, or those in some folders of rules/."""
    return [built_in_part(name) for name, path in built_in_paths().items() if path.parent.name in folders]


def built_in_part(name: str) -> Part:
    problems: list[Problem] = []
    part = Library(problems).find(name, None, None).part
    schema.raise_any(problems)
    return part


def added_parts() -> dict[str, Part]:
    """By the name that a command takes. A file that cannot be read is left out."""
    texts, found = added_texts(), {}
    for name in texts:
        with suppress(InputError):
            found[Path(name).stem] = Library([], texts).find(name, None, None).part
    return found


def is_path(part: str) -> bool:
    """Whether one part of a rule set's name is a file's path, and so depends on the folder."""
    return part.lower() not in built_in_paths() and (Path(part).is_file() or not _added(part, None))


def unsourced_editions() -> list[Unsourced]:
    listed = schema.read_file(files.data_folder("rules") / "unsourced.yaml", _UnsourcedFile)
    return [edition for _, edition in listed.unsourced]


def looks_like_rules(content: str) -> bool:
    """Tells a rule file from a scenario file without parsing it."""
    return bool(re.search(r"(?m)^(edition|variant|mixup) *:", content))


def common_file() -> CommonFile:
    return _common_file(files.read_text(files.data_folder("rules") / "invariants.yaml", limits.YAML_BYTES))


@cache
def _common_file(content: str) -> CommonFile:
    return schema.read_string(content, "rules/invariants.yaml", CommonFile)


class Library:
    """Reads each file once. Given `texts` (file name to contents), it opens no path but the built-in ones.

    `unsaved` has more files in that form, and does not keep it from opening others.
    """

    def __init__(
        self,
        problems: list[Problem],
        texts: Mapping[str, str] | None = None,
        unsaved: Mapping[str, str] | None = None,
    ) -> None:
        self._problems, self._texts, self._unsaved = problems, texts, unsaved or {}
        self._built_in = built_in_paths()
        self._read: dict[str, Source] = {}

    def split(self, name: str, folder: Path | None) -> list[str]:
        """The parts of `a+b+c`. A plus sign inside the path of a file that exists divides nothing."""
        pieces, parts = name.split("+"), []
        if len(pieces) > limits.FILES_IN_RULE_SET:
            raise InputError(f"a rule set may have at most {limits.FILES_IN_RULE_SET} parts")
        while pieces:
            spans = range(len(pieces), 1, -1)
            count = next((n for n in spans if self._exists("+".join(pieces[:n]), folder)), 1)
            parts.append("+".join(pieces[:count]).strip())
            del pieces[:count]
        return parts

    def find(self, name: str, folder: Path | None, where: Location | None) -> Source:
        if name.lower() in self._built_in:
            path = self._built_in[name.lower()]
            return self._source(path.stem, f"rules/{path.parent.name}/{path.name}", path)
        if name in self._unsaved:
            return self._source(f"text:{name}", name, self._unsaved[name])
        if self._texts is not None:
            for file in (file for file in (name, f"{name}.yaml") if file in self._texts):
                return self._source(f"text:{file}", file, self._texts[file])
        elif found := _path(name, folder) if self._exists(name, folder) else _added(name, folder):
            same = [stem for stem, own in self._built_in.items() if own == found.resolve()]
            return self._source(same[0] if same else str(found.resolve()), str(found), found)
        raise InputError(self._unknown(name, folder), where)

    def _exists(self, name: str, folder: Path | None) -> bool:
        if name in self._unsaved:
            return True
        if self._texts is not None:
            return name in self._texts
        try:
            return _path(name, folder).is_file()
        except (OSError, ValueError, RuntimeError):
            return False

    def _source(self, part_key: str, name: str, origin: Path | str) -> Source:
        if part_key in self._read:
            return self._read[part_key]
        if len(self._read) >= limits.FILES_IN_RULE_SET:
            raise InputError(f"a rule set may have at most {limits.FILES_IN_RULE_SET} parts", Location(name))
        content = origin if isinstance(origin, str) else files.read_text(origin, limits.YAML_BYTES)
        files.check_size(content.encode("utf-8", "replace"), name, limits.YAML_BYTES)
        if re.search(r"(?m)^scenarios *:", content) and not looks_like_rules(content):
            raise InputError(
                "this is a scenario file; name the rules first: pegproof test RULES FILE", Location(name)
            )
        read = _built_in_rule_file if part_key in self._built_in else _rule_file
        text, problems = read(content, name)
        self._problems += problems
        part = Part(
            part_key, text.id, text.kind, text.title or text.id, text.about, text.source, _caveat(text),
            text.game, text.products, text.markings, text.printed_in, name, text.variant_of,
        )  # fmt: skip
        self._read[part_key] = Source(part, text, origin.parent if isinstance(origin, Path) else None)
        return self._read[part_key]

    def _unknown(self, name: str, folder: Path | None) -> str:
        if not name:
            return "a part of the rule set's name is empty; write it as edition+variant+variant"
        if name.lower().endswith(_SUFFIXES) or "/" in name or "\\" in name:
            return f"there is no rule file {str((folder or Path()) / name)!r}"
        if self._exists(f"{name}.yaml", folder):
            return f"unknown edition or variant {name!r}; for the file, write {name}.yaml"
        editions = {part.id: part for part in built_in_parts()} | (
            added_parts() if self._texts is None else {}
        )
        if kin := [
            called for called, part in editions.items() if part.game and _letters(part.game) == _letters(name)
        ]:
            return f"{name!r} is a game, not an edition; choose among its editions: {', '.join(kin)}"
        for edition in unsourced_editions():
            if any(_letters(known) in _letters(name) for known in edition.names):
                return (
                    f"pegproof has no source for the rules of {edition.title}, so it ships none.\n"
                    "If you have the printed sheet, `pegproof new edition NAME --from SHEET` has a model "
                    "write them down, and in `pegproof serve` you can click them together."
                )
        hint = suggestion(name, self._built_in, "`pegproof list` shows the known ones")
        return f"unknown edition or variant {name[:80]!r}{hint}"


def _rule_file(content: str, name: str) -> tuple[RuleFile, tuple[Problem, ...]]:
    problems: list[Problem] = []
    text: RuleFile | None = schema.read_document(content, name, RULE_FILE, problems)
    if text is None:
        raise InputError(problems)
    return text, tuple(problems)


_built_in_rule_file = cache(_rule_file)


def _added(name: str, folder: Path | None) -> Path | None:
    """An added file goes by its stem. Only another added file may name it as if it lay beside it."""
    paths = added_paths()
    stems = {Path(file).stem: path for file, path in paths.items()}
    return stems.get(name) or (paths.get(name) if folder and folder.is_relative_to(added_folder()) else None)


def _caveat(file: RuleFile) -> str:
    waiting = f"{file.id} was written by a model, and has not been compared with the box on these points: "
    return " ".join(
        filter(None, [file.caveat, f"{waiting}{', '.join(file.unconfirmed)}." * bool(file.unconfirmed)])
    )


def _path(name: str, folder: Path | None) -> Path:
    """A shell does not expand the ~ in `classic+~/mine.yaml`."""
    return (folder or Path()) / (Path(name).expanduser() if name.startswith("~/") else name)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
