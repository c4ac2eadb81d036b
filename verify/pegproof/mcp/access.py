"""All that a tool may read and write.

An assistant's arguments can be steered by the draft that it has just read. So a tool reads only what is a
draft or a rule file, and writes only new files, under names that it makes up itself.
"""

from __future__ import annotations

from itertools import count
from pathlib import Path

from pegproof import files, limits
from pegproof.documents import read_sheet
from pegproof.documents.folders import is_draft
from pegproof.engine.game import Game, load
from pegproof.errors import InputError, Location
from pegproof.language.added import added_texts
from pegproof.language.library import Library, looks_like_rules


def draft_bytes(text: str, file: str) -> tuple[bytes, str]:
    """A draft or a printed sheet, with its name."""
    if bool(text.strip()) == bool(file.strip()):
        raise InputError("give either `text` or `file`")
    if text.strip():
        return text.encode("utf-8", "replace"), "text.md"
    path = _real_file(file)
    if not is_draft(str(path)):
        kinds = "text, Markdown, HTML, Word, OpenDocument, RTF or PDF"
        raise InputError(f"only a draft is read: {kinds}, and not in a hidden folder", Location(file))
    return read_sheet(str(path)), str(path)


def rule_texts(rules: str) -> dict[str, str]:
    """The added rule files; and those that `rules` names by their paths, with the ones that they extend."""
    texts, waiting = added_texts(), [(part.strip(), Path()) for part in rules.split("+")]
    for name, folder in waiting:
        if name not in texts and name.lower().endswith((".yaml", ".yml")):
            path = _real_file(str(folder / name) if folder.parts else name)
            text = (
                files.read_text(path, limits.YAML_BYTES) if path.suffix.lower() in (".yaml", ".yml") else ""
            )
            if not looks_like_rules(text) or len(waiting) > limits.FILES_IN_RULE_SET:
                raise InputError("this is not a rule file", Location(name))
            texts[name] = text
            if base := Library([], texts).find(name, None, None).text.extends:
                waiting += [(part.strip(), path.parent) for part in base.text.split("+")]
    return texts


def game_of(rules: str) -> Game:
    return load(rules, texts=rule_texts(rules))


def write_copy(draft: str, data: bytes) -> Path:
    """Beside the draft, under the first name that is free."""
    path = Path(draft)
    names = (f"{path.stem}-corrected{f'-{number}' * (number > 1)}{path.suffix}" for number in count(1))
    copy = next(new for new in map(path.with_name, names) if not (new.exists() or new.is_symlink()))
    files.write_file(copy, data, copy_of=path)
    return copy


def _real_file(name: str) -> Path:
    """With links followed, so that a link's name cannot pass another file off as a draft."""
    try:
        path = Path(name).expanduser().resolve()
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise InputError("there is no such file; give its full path on this computer", Location(name[:300]))
