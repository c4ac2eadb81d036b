"""Whatever an adapter does, the message has the request and its standard error, and no process is left."""

import subprocess
import sys
import textwrap
import time

import psutil
import pytest

import pegproof
from handmade_engine import Handmade
from pegproof.conformance import pipes

REQUEST = 'request:  {"op": "opening", "colours": ["red", "blue"]}'
PRELUDE = """
import os, subprocess, sys, time
def spawn(**options):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], **options)
    print(child.pid, file=pids, flush=True)
pids = open(sys.argv[1], "w")
print(os.getpid(), file=pids, flush=True)
print("last words", file=sys.stderr, flush=True)
"""
BROKEN = {
    "crashes": ("input(); 1 / 0", "exited with status 1 without replying"),
    "leaves at once": ("pass", "exited with status 0 without replying"),
    "closes its output": ("os.close(1); time.sleep(60)", "closed its standard output"),
    "hangs": ("time.sleep(60)", "gave no reply within 2 s"),
    "prints a banner": (
        "print('Welcome!\\x1b[2J', flush=True); input()",
        "not JSON (logs go to standard error): Welcome!\\x1b",
    ),
    "prints bytes": ("os.write(1, b'\\xff\\xfe\\xfd\\n'); input()", "not JSON"),
    "prints deep JSON": ("print('[' * 100_000, flush=True); input()", "not JSON"),
    "floods with lines": ("while True: print(1)", "must reply with a JSON object"),
    "floods with one line": ("while True: print('x' * 9999, end='')", "bytes without ending the line"),
    "floods its errors": (
        "os.write(2, b'x\\n' * 5_000_000 + b'last words'); print('?', flush=True)",
        "not JSON",
    ),
    "leaves a child on its pipes": ("spawn(); sys.exit(3)", "exited with status 3"),
    "detaches a child": ("spawn(start_new_session=True); print('?', flush=True); time.sleep(60)", "not JSON"),
}


def alive(pid):
    try:
        process = psutil.Process(pid)
        if process.status() != psutil.STATUS_ZOMBIE:
            process.wait(0.5)
        return False
    except psutil.NoSuchProcess:
        return False
    except psutil.TimeoutExpired:
        return process.status() != psutil.STATUS_ZOMBIE


@pytest.fixture
def run(command, tmp_path):
    def conform(body, *options):
        script, pids = tmp_path / "adapter é.py", tmp_path / "pids"
        script.write_text(PRELUDE + textwrap.dedent(body), encoding="utf-8")
        ran = command("conform", "classic", *options, "--", sys.executable, script, pids)
        assert not [pid for pid in map(int, pids.read_text().split()) if alive(pid)]
        return ran

    return conform


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Pipes", "ThreadedPipes"])
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_adapter_gets_a_clear_message(run, monkeypatch, name, kind):
    monkeypatch.setattr(pipes, "Pipes", getattr(pipes, kind))
    body, message = BROKEN[name]
    ran = run(body, *(["--reply-timeout", "2"] if name == "hangs" else []))
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err and REQUEST in ran.err and "last words" in ran.err
    assert len(ran.err) < 3_000


@pytest.mark.slow
def test_the_time_limit_ends_a_wait_for_a_reply(run):
    ran = run("spawn(); time.sleep(60)", "--timeout", "2")
    assert ran.status == 3
    assert 'waiting for the reply to {"op": "opening"' in ran.out and "last words" in ran.out


def test_an_adapter_that_stays_after_the_end_is_ended(run):
    ran = run(
        """spawn()\nfor line in sys.stdin: print('{"ok": false}', flush=True)\ntime.sleep(60)""", "--json"
    )
    assert (ran.status, ran.json["verdict"], len(ran.json["refused_seatings"])) == (3, "undecided", 11)


def test_a_command_that_does_not_exist(command, tmp_path):
    ran = command("conform", "classic", "--", tmp_path / "nothing")
    assert ran.status == 2 and "cannot start the adapter" in ran.err


PEGS = {"red": [-1] * 4, "blue": [-1] * 4}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "reply", "message"),
    [
        ("opening", {"ok": 1}, '"ok": true or false'),
        ("opening", {"ok": True}, 'must give a position as "pegs"'),
        ("roll", {"ok": True}, '"outcomes", a list of objects'),
        ("roll", {"outcomes": [{"pegs": PEGS}]}, '"turn", a colour or null'),
        ("roll", {"outcomes": [{"pegs": PEGS, "turn": "Red"}]}, "named the colour 'Red'"),
        ("roll", {"outcomes": [{"pegs": PEGS, "turn": ["red"]}]}, "named the colour ['red']"),
        ("roll", {"outcomes": [{"pegs": {"red": ["H"]}, "turn": "red"}]}, "whole numbers, with -1 for Home"),
        ("roll", {"outcomes": [{"pegs": {"red": [True]}, "turn": "red"}]}, "whole numbers"),
        ("choose", {"ok": False}, "refused to choose"),
    ],
)
def test_a_reply_of_the_wrong_shape(classic, op, reply, message):
    engine = Handmade()
    with pytest.raises(pegproof.AdapterError) as raised:
        pegproof.conform(classic, lambda request: reply if request["op"] == op else engine(request))
    assert message in str(raised.value) and f'request:  {{"op": "{op}"' in str(raised.value)
    assert ("position: red: H H H H" in str(raised.value)) is (op != "opening")


@pytest.mark.slow
@pytest.mark.parametrize(
    "pegs", [{**PEGS, "red": [0]}, {**PEGS, "red": [-7, 0, 99, -1]}, {"blue": []}, {**PEGS, "green": [3]}]
)
def test_an_impossible_outcome_is_a_fault_of_the_engine(classic, pegs):
    engine, reply = Handmade(), {"outcomes": [{"pegs": pegs, "turn": "red"}]}
    report = pegproof.conform(classic, lambda r: reply if r["op"] == "roll" else engine(r), first_fault=True)
    assert report.verdict == "differs"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_conform_runs_with_the_signals_of_windows():
    """There, `signal.Signals` also has two console events, for which `getsignal` raises."""
    as_on_windows = (
        "import _signal, sys; _signal.CTRL_C_EVENT, _signal.CTRL_BREAK_EVENT = 0, 1; "
        "sys.modules.pop('signal', None); from pegproof.cli import main; main()"
    )
    arguments = ["conform", "classic", "--", sys.executable, "-c", "input()"]
    ran = subprocess.run([sys.executable, "-c", as_on_windows, *arguments], capture_output=True, text=True)
    assert ran.returncode == 2 and "exited with status 0 without replying" in ran.stderr


@pytest.mark.slow
def test_an_interrupt_leaves_no_process(tmp_path):
    script, pids = tmp_path / "adapter.py", tmp_path / "pids"
    script.write_text(PRELUDE + "input(); spawn(); time.sleep(60)")
    pids.touch()
    command = [sys.executable, "-m", "pegproof", "conform", "classic", "--", sys.executable, script, pids]
    with subprocess.Popen(command) as process:
        while len(pids.read_text().split()) < 2 and process.poll() is None:
            time.sleep(0.02)
        process.terminate()
    assert process.returncode == 130
    assert [alive(int(pid)) for pid in pids.read_text().split()] == [False, False]
