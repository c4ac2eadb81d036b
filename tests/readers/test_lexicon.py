"""The built-in reader's data."""

import shutil
from itertools import product

import pytest

from pegproof import files
from pegproof.claims.claim import Assertion
from pegproof.errors import InputError
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.reader import read_alone


@pytest.mark.slow
def test_every_pattern_compiles():
    lexicon = load_lexicon()
    patterns = [term.pattern for each in (*lexicon.wordings, *lexicon.gists) for term in each.terms]
    patterns += [each.pattern for each in (*lexicon.vocabulary.rewrites.all, *lexicon.loosely.all)]
    assert all(pattern.regex for pattern in (*patterns, *lexicon.vocabulary.cues.values()))


@pytest.mark.slow
def test_a_claims_own_words_are_read_as_that_claim():
    lexicon = load_lexicon()
    for claim, values, affirms in product(lexicon.claims.values(), [(), (1,), (12,), (1, 6)], [True, False]):
        if claim.accepts(values):
            text = Assertion(claim, values, affirms).text
            assert [each.text for each in read_alone(text, lexicon)] == [text]


def test_a_slip_in_a_wording_is_located(tmp_path):
    folder = shutil.copytree(files.data_folder("rules") / "claims", tmp_path / "claims")
    (folder / "wordings" / "mine.yaml").write_text(
        "format: 1\nclaims:\n  mine:\n    wordings: [AGAINN]\n", encoding="utf-8"
    )
    with pytest.raises(InputError) as error:
        load_lexicon(folder)
    assert "mine.yaml:3:3: there is no claim 'mine'" in str(error.value)
    assert "mine.yaml:4:16: the vocabulary has no concept AGAINN; did you mean 'AGAIN'" in str(error.value)
