"""Reading text however it was saved, and writing files without losing any."""

from __future__ import annotations

import os
import re
import stat
import sys
from functools import cache
from pathlib import Path

from pegproof.errors import InputError, Location

_ENCODINGS = ("ascii", "cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_FORMATS = {
    suffix: kind
    for kind, suffixes in {
        "plain text": ".txt",
        "Markdown": ".md .markdown",
        "HTML": ".html .htm .xhtml",
        "a PDF": ".pdf",
        "a Word document": ".docx",
        "a Word document with macros": ".docm",
        "a Word template": ".dotx",
        "a Word template with macros": ".dotm",
        "an old Word file": ".doc",
        "Rich Text": ".rtf",
        "a file of another office program": ".odt .ods .odp .pages .xlsx .xls .pptx .ppt .epub",
        "data": ".json .csv .tsv .xml .yaml .yml",
        "a picture": ".png .jpg .jpeg .gif .svg",
        "an archive": ".zip",
    }.items()
    for suffix in suffixes.split()
}


@cache
def data_folder(name: str) -> Path:
    """`rules`, `scenarios` or `docs`: the checkout's own when run from one, so that edits count at once."""
    package = Path(__file__).resolve().parent
    packaged = package / "data" / name
    return packaged if packaged.is_dir() else package.parents[1] / name


def is_folder(path: str | os.PathLike[str]) -> bool:
    """`Path.is_dir` can raise, on a name too long for instance. Reading the path will give the reason."""
    return os.path.isdir(path)  # noqa: PTH112


def is_same(first: Path, second: str) -> bool:
    """Whether both exist and are one file, even by another name or in other capitals."""
    try:
        return first.samefile(second)
    except (OSError, ValueError):
        return False


def read_bytes(path: str | Path, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read it: {reason(error)}", Location(str(path))) from None
    check_size(data, str(path), limit)
    return data


def check_size(data: bytes, name: str, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"the file is larger than the limit of {limit:,} bytes", Location(name))


def read_text(path: str | Path, limit: int) -> str:
    """pegproof's own files are known to be UTF-8, which spares most commands the loading of chardet."""
    if any(Path(path).is_relative_to(data_folder(name)) for name in ("rules", "scenarios")):
        return _text(read_bytes(path, limit), str(path), "utf-8-sig")
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, name: str) -> str:
    """Text with plain newlines, however it was saved."""
    return decode_with_encoding(data, name)[0]


def decode_with_encoding(data: bytes, name: str) -> tuple[str, str]:
    """The text, and Python's name for its encoding. Only a page that names a charset can have a rare one."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO,
        include_encodings=None if b"charset=" in data[:4096].lower() else _ENCODINGS,
        no_match_encoding="utf-8",
        prefer_superset=not data.isascii(),  # to a browser, Latin-1 means Windows-1252
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"  # chardet has no name for what it takes to be binary
    return _text(data, name, encoding), encoding


def _text(data: bytes, name: str, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"byte 0x{data[error.start]:02x} does not fit the file's encoding; save it as UTF-8"
        raise InputError(message, Location(name, line)) from None
    if "\0" in text:
        line = text[: text.index("\0")].count("\n") + 1
        raise InputError("this is not a text file: it holds a NUL byte", Location(name, line))
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def refuse_existing(path: str | Path) -> None:
    if os.path.lexists(path):
        raise InputError("it already exists; choose another name or pass --force", Location(str(path)))


def check_output(path: Path, force: bool, suffix: str = "") -> None:
    """Refuse, before the work starts, a report that would replace a file unasked, or any rule file."""
    if path.suffix.lower() in (".yaml", ".yml") and os.path.lexists(path):
        raise InputError("a report never replaces a YAML file; choose another name", Location(str(path)))
    if suffix:
        check_suffix(path, suffix)
    if not force:
        refuse_existing(path)


def check_suffix(path: Path, suffix: str) -> None:
    """Refuse a name that promises another format than that of `suffix`. One that promises none will do."""
    promised, real = _FORMATS.get(path.suffix.lower()), _FORMATS[suffix]
    plain = {promised, real} == {"plain text", "Markdown"} or (promised, real) == ("plain text", "HTML")
    if promised not in (None, real) and not plain:
        message = f"this name promises {promised}, but the file will be {real}; end the name in {suffix}"
        raise InputError(message, Location(str(path)))


def write_file(
    path: str | Path, content: str | bytes, *, overwrite: bool = False, copy_of: str | Path | None = None
) -> None:
    """Write a whole file or nothing. An existing file is replaced only if `overwrite` says so.

    Nobody may read it who could not read the file that it is a `copy_of`.
    """
    if not overwrite:
        refuse_existing(path)
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced by a file
        else:
            _replace(Path(os.path.realpath(path)), data, None if copy_of is None else Path(copy_of).stat())
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write it: {reason(error)}", Location(str(path))) from None


def _replace(target: Path, data: bytes, original: os.stat_result | None) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".pegproof-{os.urandom(6).hex()}.part")
    try:
        # The mode is settled as the file is made, since whoever opens it while it is wider can go on reading.
        former = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        mode = (0o666 if former is None else former) & _widest_mode(original, target.parent)
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if former is not None and sys.platform != "win32":
            partial.chmod(mode)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _widest_mode(original: os.stat_result | None, folder: Path) -> int:
    """The most that a copy in this folder may allow. The original's group may not be the copy's."""
    if original is None or sys.platform == "win32":
        return 0o7777
    same_group = original.st_gid == folder.stat().st_gid == os.getegid()
    others = original.st_mode & 0o007
    return 0o700 | (original.st_mode & 0o070 if same_group else original.st_mode & others << 3) | others


def reason(error: Exception) -> str:
    """The operating system's own words for a failure, without the number."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
