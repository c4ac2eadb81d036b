"""The built-in reader's data."""

import shutil
from itertools import product

import pytest

from pegproof import files
from pegproof.claims.claim import Assertion
from pegproof.errors import InputError
from pegproof.readers.patterns.lexicon import load_lexicon
from pegproof.readers.patterns.pattern_index import PatternIndex
from pegproof.readers.patterns.patterns import Pattern, all_matches, marked, numbers, spaced, tokens
from pegproof.readers.patterns.reader import read_alone


def every_pattern(lexicon):
    patterns = [term.pattern for each in (*lexicon.wordings, *lexicon.gists) for term in each.terms]
    patterns += [each.pattern for each in (*lexicon.vocabulary.rewrites.all, *lexicon.loosely.all)]
    return [*patterns, *lexicon.vocabulary.cues.values(), *lexicon.topics.values()]


@pytest.mark.slow
def test_a_pattern_matches_by_its_likely_alternatives_as_it_does_whole():
    lexicon, matched = load_lexicon(), 0
    said = [Assertion(claim).text for claim in lexicon.claims.values() if claim.accepts(())]
    texts = [*map(tokens, said), *(spaced(lexicon.vocabulary.concepts(text).words) for text in said)]
    for pattern in every_pattern(lexicon):
        (whole,) = Pattern(f"({pattern.source})").alternatives
        for text in texts:
            right = [(match.span(), marked(match), numbers(match)) for match in whole.regex.finditer(text)]
            found, first = all_matches(pattern.alternatives, text), pattern.search(text)
            assert [(match.span(), marked(match), numbers(match)) for match in found] == right, pattern
            assert (first and first.span()) == (right[0][0] if right else None), pattern
            assert not right or list(PatternIndex([pattern.needed]).candidates(text)) == [0]
            matched += bool(right)
    assert matched > 1000


@pytest.mark.parametrize("source", ["PEG ) OUT", "(PEG | OUT", "PEG ! OUT"])
def test_a_malformed_pattern_is_refused(source):
    with pytest.raises(InputError, match="this pattern is malformed"):
        Pattern(source).search(" PEG OUT ")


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
