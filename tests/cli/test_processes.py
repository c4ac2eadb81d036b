"""The command as a real process: signals, dying workers, closed pipes and watching."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
SLOW = ("check", "sorry", "--method", "solver", "--json")


def start(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen(
        [sys.executable, "-m", "pegproof", *map(str, arguments)], encoding="utf-8", **streams
    )


def worker_of(process):
    """On Linux it is a fork of the command's child."""
    while len(family := psutil.Process(process.pid).children(recursive=True)) <= (sys.platform == "linux"):
        assert process.poll() is None
        time.sleep(0.02)
    worker = family[sys.platform == "linux"]
    while sum(worker.cpu_times()[:2]) < 0.3:
        time.sleep(0.02)
    return worker


def has_ended(worker):
    for _ in range(500):
        try:
            if worker.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


def test_a_time_out_is_undecided(command):
    ran = command(*SLOW, "--timeout", 0.05)
    assert ran.status == 3
    assert {(each["verdict"], each["reason"]) for each in ran.json["invariants"]} == {
        ("unknown", "timed out after 0.05 s")
    }


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    ("sent", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGHUP", 130), ("SIGKILL", -9)]
)
def test_no_worker_or_temporary_folder_outlives_the_command(sent, status, tmp_path):
    def heeding_hang_ups():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    process = start(*SLOW, env={**os.environ, "TMPDIR": str(tmp_path)}, preexec_fn=heeding_hang_ups)
    worker = worker_of(process)
    while sum(worker.cpu_times()[:2]) < 0.8:  # it may have started while the command was still loading
        assert process.poll() is None
        time.sleep(0.02)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(getattr(signal, sent))
    out, err = process.communicate()
    assert (process.returncode, out, "Traceback" in err) == (status, "", False)
    assert all(map(has_ended, family))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_solver_that_dies_gives_unknown():
    process = start(*SLOW)
    worker_of(process).kill()
    found = {each["id"]: each for each in json.loads(process.communicate()[0])["invariants"]}
    assert (process.returncode, found["no-dead-game"]["verdict"]) == (3, "unknown")
    assert "worker process died" in found["no-dead-game"]["reason"]


@posix_only
def test_a_closed_pipe_gets_a_clean_message():
    reading, writing = os.pipe()
    os.close(reading)
    process = start("list", stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == ("cannot write the output: Broken pipe\n", 2)


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs /dev/full")
def test_a_full_disk_gets_a_clean_message():
    with Path("/dev/full").open("w") as full:
        process = start("list", stdout=full)
    assert (process.communicate()[1], process.returncode) == (
        "cannot write the output: No space left on device\n",
        2,
    )


@pytest.mark.slow
def test_watch_checks_again_after_each_save_and_survives_a_bad_one(house_rule, tmp_path):
    def until_watching():
        return "".join(
            iter(lambda: "" if "watching for changes" in (line := process.stdout.readline()) else line, "")
        )

    (tmp_path / "cases").mkdir()
    options = ("--watch", "--method", "scenario", "--scenarios", tmp_path / "cases")
    process = start("check", house_rule(""), *options, stderr=subprocess.STDOUT)
    try:
        assert " passed\n" in until_watching()
        (tmp_path / "cases" / "new" / "deep").mkdir(parents=True)
        time.sleep(0.2)  # the system tells of a new folder's files only once it has told of the folder
        (tmp_path / "cases" / "new" / "deep" / "a.yaml").write_text(
            "format: 1\nrules: classic\nscenarios: []\n"
        )
        assert "a file changed" in until_watching()
        house_rule("add: {odd: {says: Odd., again: rol == 2}}")
        assert "did you mean 'roll'" in until_watching()
        house_rule("add: {odd: {says: Odd., again: roll == 2}}")
        assert " changed\n" in until_watching()
    finally:
        process.kill()
        process.communicate()


@pytest.mark.slow
def test_escape_codes_in_a_rule_file_reach_the_terminal_as_text(command, house_rule):
    out = command("show", house_rule('add: {odd: {says: "A \\e[2J B.", again: roll == 2}}')).out
    assert "A \\x1b[2J B." in out
    assert "\x1b" not in out


def test_the_workers_that_got_ready_for_a_sheet_end_with_the_command(command, tmp_path):
    before = set(psutil.Process().children())
    assert command("sheet", tmp_path / "missing.md", "--rules", "classic", "--jobs", 2).status == 2
    assert set(psutil.Process().children()) <= before
