import textwrap

import pytest

import pegproof
from pegproof.claims.catalogue import load_catalogue
from pegproof.claims.judging import Judge
from pegproof.sheet.review import readings_of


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
        def judge(self, games, readings, control, seed, *, explain):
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
        return [reading.key for reading in readings_of(document)[-1]]

    return read
