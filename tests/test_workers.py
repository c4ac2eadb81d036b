import os
import threading
import time
from contextlib import closing
from functools import partial
from itertools import count, repeat

import psutil
import pytest

from pegproof import InputError, InternalError
from pegproof.workers import Control, Dependent, Stopped, prepare, run, start_early

# Tasks must pickle, so these are made of functions that a child can import.
FOREVER = partial(map, time.sleep, [600])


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


def test_a_worker_that_dies_does_not_take_the_rest_with_it():
    found = list(run([partial(os._exit, 9), partial(range, 1)], Control(jobs=1)))
    assert found == [(0, Stopped("a worker process died (exit status 9)")), (1, 0)]


def test_bad_input_stays_bad_input_and_any_other_error_is_a_fault():
    with pytest.raises(InputError, match="at least one job"):
        list(run([partial(Control, jobs=0)], Control()))
    with pytest.raises(InternalError, match="ZeroDivisionError"):
        list(run([partial(divmod, 1, 0)], Control()))


def test_what_a_task_prints_does_not_get_among_the_results():
    assert list(run([partial(map, partial(os.write, 1), [b"noise\n"])], Control())) == [(0, 6)]


def test_no_thread_waits_on_a_workers_standard_input():
    """On Windows, importing numpy would hang."""
    assert list(run([partial(map, partial(os.read, 0), [1])], Control(timeout=60))) == [(0, b"")]


def test_a_child_started_early_has_its_module_and_takes_the_first_task():
    loaded = partial(map, eval, ["'colorsys' in __import__('sys').modules"])
    start_early("colorsys")
    assert [list(run([loaded], Control())) for _ in range(2)] == [[(0, True)], [(0, False)]]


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
