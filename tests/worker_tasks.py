"""Tasks for the tests of workers. A child can import this module, but not a test's."""

import os
from itertools import repeat

from pegproof.workers import Pause


def deaf_after_its_pid():
    """The sum keeps the worker from noticing that its input has closed."""
    yield os.getpid()
    sum(repeat(0))


def in_two_parts(state=None):
    yield state or "first"
    if state is None:
        yield Pause("second")
