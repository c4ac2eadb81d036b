"""Tasks for the tests of workers. A child can import this module, but not a test's."""

from pegproof.workers import Pause


def in_two_parts(state=None):
    yield state or "first"
    if state is None:
        yield Pause("second")
