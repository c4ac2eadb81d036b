import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "hint"),
    [
        ("again: roll == 3", "extra-pop-needs-six: {reason: …, when: …}"),
        (
            "move: {for: peg in mine, when: peg.in_home and roll == 5, to: START, jump: true}",
            "entry-needs-six: {reason: …, step or when: …}",
        ),
    ],
    ids=["reads-no-step", "reads-steps"],
)
def test_a_step_is_offered_as_an_excuse_only_where_it_can_help(command, house_rule, rule, hint):
    rules = house_rule(f"add: {{odd: {{says: Odd., {rule}}}}}")
    assert hint in " ".join(command("check", rules, "--method", "solver", "--players", 2).out.split())
