"""Telling an edition by its box."""

import pytest

import pegproof
from pegproof.diffing.which_edition import CANNOT_TELL, NONE_OF_THESE, which_edition


@pytest.fixture(scope="module")
def editions():
    return which_edition().editions


def endings(editions, answers):
    found = which_edition(answers, editions)
    if not found.question:
        return [([rules.name for rules in found.editions], answers)]
    chosen = ({**answers, found.question.id: option} for option in found.question.options[:-2])
    return [ending for more in chosen for ending in endings(editions, more)]


@pytest.mark.parametrize("given", [{}, {"name": CANNOT_TELL}])
def test_a_few_answers_single_out_each_edition(editions, given):
    found = endings(editions, given)
    assert sorted(names for names, _ in found) == sorted([rules.name] for rules in editions)
    assert max(len(answers) - len(given) for _, answers in found) <= 4


def test_the_questions_come_from_the_rule_files(editions):
    text = "format: 1\nedition: three\ngame: Trouble\ntitle: T\nsource: a box\n"
    text += "extends: classic\nboard: {pegs: 3}"
    own = pegproof.load_rules("own.yaml", texts={"own.yaml": text})
    assert which_edition({"name": "Trouble"}, editions).question.id == "marks"
    assert which_edition({"name": "Trouble"}, [*editions, own]).question.options[:2] == ("3", "4")


def test_none_of_these_leaves_none_and_a_made_up_answer_is_refused(editions):
    assert which_edition({"name": "Ludo", "marks": NONE_OF_THESE}, editions).editions == ()
    with pytest.raises(pegproof.InputError, match=r"one of: .*Ludo"):
        which_edition({"name": "Lido"}, editions)
