"""An edition that is clicked together, with no model."""

import pytest

import pegproof
from pegproof.language.marks import marks_file
from pegproof.readers.built_in import PatternReader
from pegproof.web.describing import described
from pegproof.web.messages import Asked

PLAYS = {
    "safe": ("red: H H H 1", "A peg on a moon space cannot be bumped."),
    "again": ("red: H H H 4; blue: H H H H; turn: red", "If you land on a moon space, pop again."),
    "forward": ("red: H H H 6", "Land on a moon space and move ahead two spaces."),
    "back": ("red: H H H 2", "A moon space sends your peg back 2."),
    "twin": ("red: H H H 18", "A peg that lands on a moon space jumps across the board."),
    "home": ("red: H H H H", "When you land on a moon spot, go back Home."),
}


def built(does="safe", offsets=(4,), name="Moon spaces", **fields):
    marking = {"name": name, "does": does, "offsets": list(offsets), "count": 2}
    made = described(
        Asked({"title": "Moon", "source": "a box", "rules": "classic", "markings": [marking]} | fields)
    )
    return pegproof.load(made["name"], texts={made["name"]: made["text"]})


@pytest.mark.slow
@pytest.mark.parametrize("does", marks_file()["marks"])
def test_a_mark_plays_as_said_keeps_the_invariants_and_is_read(does):
    game, (after, sentence) = built(does), PLAYS[does]
    (outcome,) = game.outcomes("red: 1; blue: 18", 3)
    assert str(outcome.position).startswith(after)
    report = pegproof.check(game, players=2, methods=["solver"])
    assert (report.status, report.warnings) == ("holds", ())
    other = PLAYS["home" if does != "home" else "again"][1]
    text = f"{sentence}\n\n{other}\n\nThere are five moon spaces.\n\nOn a moon space, pegs share."
    checked = pegproof.check_sheet(pegproof.parse_document(text.encode(), "draft.md"), game).sentences
    assert [said.verdict for said in checked] == ["supported", "contradicted", "contradicted", "not-checked"]


def test_a_sentence_on_marked_spaces_keeps_its_setting():
    text = b"## House rules\n\nA peg on a moon space can be bumped."
    reader = PatternReader()
    (*_, read) = reader.compare(pegproof.parse_document(text, "draft.md"), built().rules, None).sentences
    assert [reading.key for reading in read.readings] == ["can captures-on moon-space as house-rule"]


def test_the_numbers_the_first_player_and_the_entering_rolls():
    game = built(track=32, pegs=3, finish=3, first="youngest", entering=[1, 5])
    assert (game.rules.spaces[0].places, game.rules.setup.first) == ((4, 12, 20, 28), "youngest")
    assert [roll for roll in range(1, 7) if game.outcomes(game.opening(), roll)[0].steps] == [1, 5]


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"track": 30}, "do not divide among 4 colours"),
        ({"offsets": ()}, "click the board"),
        ({"does": "home", "offsets": (0,)}, "cannot be a Start"),
        ({"name": "$x: <b>"}, "plain letters"),
        ({"name": "roll"}, "part of the language"),
        ({"entering": []}, "at least one roll"),
        ({"rules": "classic+enter-on-one", "entering": [5]}, "changes which rolls enter"),
        ({"rules": "ludo", "does": "twin", "offsets": (12,)}, "needs a twin"),
    ],
)
def test_a_choice_that_cannot_be_written_is_explained(fields, told):
    with pytest.raises(pegproof.InputError, match=told):
        built(**fields)
