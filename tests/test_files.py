import errno
import os
import sys

import pytest

from pegproof import InputError, files

TEXT = "café “quoted”\nsecond line\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(encoding, newline):
    assert files.decode(TEXT.replace("\n", newline).encode(encoding), "a.txt") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["Pop a 6.\n", "We play in the café", "Les règles"])
def test_text_may_be_short_or_end_in_any_character(text, encoding):
    assert files.decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("data", ["Hi".encode("utf-16-le"), "é".encode("cp1252")])
def test_too_few_bytes_to_tell_are_refused_and_not_misread(data):
    with pytest.raises(InputError, match=r"a\.txt:1: "):
        files.decode(data, "a.txt")


def test_bytes_that_fit_no_encoding_are_refused():
    with pytest.raises(InputError, match=r"a\.txt:3: byte 0xff"):
        files.decode(TEXT.encode() + b"\xff", "a.txt")


def test_a_file_is_not_replaced_unasked(tmp_path):
    files.write_file(tmp_path / "a", "first")
    with pytest.raises(InputError, match="already exists"):
        files.write_file(tmp_path / "a", "second")
    assert (tmp_path / "a").read_text() == "first"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("former", [None, 0o600, 0o666])
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o400])
def test_a_copy_is_no_more_readable_than_its_original(tmp_path, mode, former):
    original, copy = tmp_path / "a", tmp_path / "b"
    original.touch()
    original.chmod(mode)
    if former:
        copy.touch()
        copy.chmod(former)
    files.write_file(copy, "text", overwrite=True, copy_of=original)
    assert copy.stat().st_mode & 0o777 & ~(mode & (former or 0o777)) & 0o077 == 0
    assert copy.stat().st_mode & 0o700 == 0o600


def test_a_full_disk_keeps_the_old_file_and_leaves_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.write_file(tmp_path / "a", "first")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="cannot write it: no space left"):
        files.write_file(tmp_path / "a", "second", overwrite=True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "first")]
