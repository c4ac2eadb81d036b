import pytest

import pegproof
from mirror_engine import small


@pytest.fixture(scope="session")
def classic():
    """One game for all, so that its positions are made once."""
    return pegproof.load("classic")


@pytest.fixture(scope="session")
def tiny():
    """Trouble on eight spaces, with two pegs each. `optional_engine.tiny_engine` plays it."""
    return small(colours="red, green, blue, yellow")
