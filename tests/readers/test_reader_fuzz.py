import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegproof
from pegproof.readers.built_in import PatternReader

WORDS = (
    "a the peg pegs you your own opponent may cannot not never only unless if when or and but pop roll "
    "move land pass bump enter Home Start Finish Warp XX again exact three tries sixes players dice "
    "youngest 0 1 6 7 28 99999999999999999999 ٣ ½ -1 2-4 first newer versions mistake house rule "
    "? . , ; : ( ) \n \n\n # - “ ”"
)


@pytest.mark.slow
@pytest.mark.fuzz
@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=4), max_size=40))
def test_any_words_are_read_or_refused(words):
    try:
        document = pegproof.parse_document(" ".join(words).encode(), "a.md")
    except pegproof.InputError as error:
        assert error.problems[0].where.file == "a.md"
        return
    sentences = PatternReader().read(document, pegproof.Control()).sentences
    assert tuple(read.sentence for read in sentences) == document.sentences
    readings = [read.readings for read in sentences]
    assert len(readings) == len(document.sentences)
    assert all(reading.text for sentence in readings for reading in sentence)
