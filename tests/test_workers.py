import os
import signal
import sys
import threading
import time
from contextlib import closing, suppress
from functools import partial
from itertools import chain, count, repeat
from operator import call

import psutil
import pytest

from pegproof import InputError, InternalError
from pegproof.workers import Control, Dependent, Stopped, prepare, run, start_early, stop_early
from worker_tasks import deaf_after_its_pid, in_two_parts

# Tasks must pickle, so these are made of functions that a child can import.
FOREVER = partial(map, time.sleep, [600])
LOADED = partial(map, eval, ["'colorsys' in __import__('sys').modules"])
PID = partial(map, eval, ["__import__('os').getpid()"])
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only there are workers forked")


@pytest.fixture(autouse=True)
def no_early_child_is_left():
    yield
    stop_early()


@pytest.fixture(params=["afresh", "early"])
def either_start(request):
    if request.param == "early":
        start_early("colorsys")


@pytest.mark.usefixtures("either_start")
def test_results_come_with_their_task():
    found = run([partial(range, 2), partial(range, 5, 6), partial(range, 7, 8)], Control(jobs=2))
    assert sorted(found) == [(0, 0), (0, 1), (1, 5), (2, 7)]


def test_a_time_out_stops_running_and_waiting_tasks_and_leaves_no_process():
    before = set(psutil.Process().children())
    assert list(run([FOREVER, FOREVER], Control(0.3, 1))) == [
        (n, Stopped("timed out after 0.3 s")) for n in (0, 1)
    ]
    assert set(psutil.Process().children()) <= before


def test_cancelling_stops_the_work():
    cancel = threading.Event()
    threading.Timer(0.2, cancel.set).start()
    assert list(run([FOREVER], Control(cancel=cancel))) == [(0, Stopped("cancelled"))]


@pytest.mark.usefixtures("either_start")
def test_a_worker_that_dies_does_not_take_the_rest_with_it():
    found = list(run([partial(os._exit, 9), partial(range, 1)], Control(jobs=1)))
    assert found == [(0, Stopped("a worker process died (exit status 9)")), (1, 0)]


@pytest.mark.usefixtures("either_start")
def test_bad_input_stays_bad_input_and_any_other_error_is_a_fault():
    with pytest.raises(InputError, match="at least one job"):
        list(run([partial(Control, jobs=0)], Control()))
    with pytest.raises(InternalError, match="ZeroDivisionError"):
        list(run([partial(divmod, 1, 0)], Control()))


@pytest.mark.usefixtures("either_start")
def test_what_a_task_prints_does_not_get_among_the_results():
    assert list(run([partial(map, partial(os.write, 1), [b"noise\n"])], Control())) == [(0, 6)]


@pytest.mark.usefixtures("either_start")
def test_no_thread_waits_on_a_workers_standard_input():
    """On Windows, importing numpy would hang."""
    assert list(run([partial(map, partial(os.read, 0), [1])], Control(timeout=60))) == [(0, b"")]


def test_a_child_started_early_has_its_module_and_takes_the_first_task(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    start_early("colorsys")
    assert [list(run([LOADED], Control())) for _ in range(2)] == [[(0, True)], [(0, False)]]


@linux_only
def test_every_worker_is_a_fork_of_the_early_child_until_that_is_stopped():
    start_early("colorsys")
    for _ in range(2):
        assert sorted(run([LOADED, LOADED], Control(jobs=2))) == [(0, True), (1, True)]
    stop_early()
    assert list(run([LOADED], Control())) == [(0, False)]


@linux_only
def test_forks_end_with_their_work():
    start_early("colorsys")
    with closing(
        run([partial(chain.from_iterable, map(call, [PID, FOREVER]))] * 2, Control(jobs=2))
    ) as heard:
        pids = {next(heard)[1], next(heard)[1]}
    assert [psutil.pid_exists(pid) for pid in pids] == [False, False]


@linux_only
def test_a_time_out_does_not_wait_for_a_fork_that_a_long_preparation_holds_up():
    start_early("colorsys")
    prepare(FOREVER)
    assert list(run([PID], Control(0.3))) == [(0, Stopped("timed out after 0.3 s"))]
    assert list(run([LOADED], Control(60))) == [(0, False)]


@linux_only
@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_a_fork_is_stopped_whatever_has_become_of_the_early_child(mishap):
    start_early("colorsys")
    with closing(run([deaf_after_its_pid], Control())) as heard:
        worker = psutil.Process(next(heard)[1])
        assert worker.parent().parent() == psutil.Process()
        getattr(worker.parent(), mishap)()
    with suppress(psutil.NoSuchProcess):
        while worker.status() != psutil.STATUS_ZOMBIE:
            assert sum(worker.cpu_times()[:2]) < 5 or worker.kill()


@linux_only
def test_a_fork_that_fails_is_told_as_any_failure_to_start():
    start_early("colorsys")
    refusing = "import os; os.fork = lambda: os.stat('no such file')"
    prepare(partial(map, exec, [refusing]))
    with pytest.raises(FileNotFoundError):
        list(run([PID], Control(60)))


@linux_only
def test_the_work_goes_on_if_the_early_child_dies():
    start_early("colorsys")
    prepare(partial(signal.raise_signal, signal.SIGKILL))
    (_, first), *_, last = run([PID, PID, LOADED], Control(60, 1))
    assert (first, last) == (Stopped("a worker process died (exit status -9)"), (2, False))


@linux_only
def test_a_fork_that_passes_the_limit_on_memory_is_stopped(monkeypatch):
    monkeypatch.setattr("pegproof.workers.child._UNMEASURED_SECONDS", 0)
    monkeypatch.setattr("pegproof.workers.child._MEASURE_SECONDS", 0)
    monkeypatch.setattr("pegproof.limits.WORKER_BYTES", 100_000_000)
    start_early("colorsys")
    greedy = partial(map, eval, ["[b'x' * 120_000_000, __import__('time').sleep(600)]"])
    assert list(run([greedy], Control(60))) == [
        (0, Stopped("a worker process passed the limit of 100 MB of memory"))
    ]


def test_an_early_import_that_fails_is_left_to_the_task_that_needs_it():
    start_early("no_such_module")
    assert list(run([partial(range, 1)], Control())) == [(0, 0)]


def test_an_early_start_that_fails_is_left_to_the_work(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    start_early("colorsys")
    with pytest.raises(FileNotFoundError):
        list(run([partial(range, 1)], Control()))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_dependent_task_takes_the_first_value_of_its_kind(jobs):
    tasks = [partial(iter, [1, "a", "b"]), Dependent(0, str, partial(repeat, times=1))]
    assert [value for index, value in run(tasks, Control(jobs=jobs)) if index == 1] == ["a"]


@pytest.mark.parametrize("first", [partial(range, 1), partial(os._exit, 9)], ids=["ends", "dies"])
def test_a_dependent_task_takes_none_if_no_such_value_comes(first):
    assert (1, None) in run([first, Dependent(0, str, partial(repeat, times=1))], Control(jobs=2))


def test_a_task_that_pauses_goes_on_with_its_state_before_any_later_one():
    assert list(run([in_two_parts, partial(range, 1)], Control(jobs=1))) == [
        (0, "first"),
        (0, "second"),
        (1, 0),
    ]


def test_a_later_task_overtakes_one_that_waits():
    tasks = [FOREVER, Dependent(0, str, partial(repeat, times=1)), partial(range, 1)]
    with closing(run(tasks, Control(jobs=2))) as heard:
        assert next(heard) == (2, 0)


@pytest.mark.parametrize("steps", [count, partial(divmod, 1, 0)], ids=["endless", "failing"])
def test_a_preparation_gives_way_to_a_task_and_yields_nothing(steps):
    start_early("colorsys")
    prepare(steps)
    assert list(run([partial(range, 5, 6)], Control(timeout=60))) == [(0, 5)]


def test_a_task_starts_before_the_next_is_asked_for_and_ends_if_that_fails():
    before, started = set(psutil.Process().children()), []

    def tasks():
        yield FOREVER
        started.extend(set(psutil.Process().children()) - before)
        raise InputError("the next makes no sense")

    with pytest.raises(InputError, match="no sense"):
        list(run(tasks(), Control()))
    assert [child.is_running() for child in started] == [False]
