import gc
import json
import shutil
import signal
import textwrap
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

import pegproof
from pegproof import cli
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.judge import Judge
from pegproof.readers.built_in import PatternReader

_ANY_MACHINE = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **_ANY_MACHINE)
settings.register_profile("long", max_examples=5_000, derandomize=False, **_ANY_MACHINE)


def pytest_configure(config):
    gc.set_threshold(100_000)  # as the command does: formulas are many small objects, and few are garbage
    # A background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    settings.load_profile(config.getoption("--hypothesis-profile") or "quick")


@pytest.fixture(autouse=True, scope="session")
def added_folder(tmp_path_factory):
    """In place of the user's own, from before any server starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PEGPROOF_ADDED", str(folder := tmp_path_factory.mktemp("data") / "added"))
        yield folder


@pytest.fixture(autouse=True)
def no_added_rules(added_folder):
    yield
    shutil.rmtree(added_folder, ignore_errors=True)


def pytest_runtest_setup(item):
    if item.get_closest_marker("numba"):
        pytest.importorskip("numba", reason="numba comes with the extra `fast`: run `make test-slow`")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys):
    """Runs a pegproof command line in this process."""

    def run(*arguments):
        status = cli.run([str(each) for each in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def house_rule(tmp_path):
    """Writes a variant from the body of its file, and returns the name of a rule set that has it."""

    def write(body, base="classic"):
        path = tmp_path / "house.yaml"
        path.write_text("format: 1\nvariant: house\n" + textwrap.dedent(body), encoding="utf-8")
        return f"{base}+{path}"

    return write


@pytest.fixture(scope="session")
def judge():
    """One judge for each rule set, in this process, so that its proofs serve every test."""
    judges = {}

    def of(rules):
        if rules not in judges:
            judges[rules] = Judge(pegproof.load(rules), load_catalogue(), 0)
        return judges[rules]

    return of


@pytest.fixture(scope="session")
def check(judge):
    """Checks a text as `check_sheet` does, but without starting a worker."""

    class InProcess(pegproof.Memory):
        def judge(self, games, readings, control, seed, *, explain, meanwhile=None):
            def judged(rules, reading):
                made = judge(rules).verdict(reading)
                wrong = made.verdict in ("contradicted", "other-edition")
                return judge(rules).explained(made) if explain and wrong else made

            return [{each: judged(game.name, each) for each in dict.fromkeys(readings)} for game in games]

    def run(text, rules="classic", **options):
        document = pegproof.parse_document(textwrap.dedent(text).encode(), "sheet.md")
        return pegproof.check_sheet(document, rules, memory=InProcess(), **options)

    return run


@pytest.fixture
def keys():
    """The keys of the readings of a text's last sentence."""

    def read(text):
        document = pegproof.parse_document(textwrap.dedent(text).encode(), "sheet.md")
        last = PatternReader().read(document, pegproof.Control()).sentences[-1]
        return [reading.key for reading in last.readings]

    return read
