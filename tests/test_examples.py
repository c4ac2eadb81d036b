from pathlib import Path

import pytest

import pegproof

FOLDER = Path(__file__).parents[1] / "examples" / "house-rules"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bump-pops-again", "capture-backwards"])
def test_a_house_rule_is_proved_and_passes_its_scenarios(name):
    report = pegproof.check(f"classic+{FOLDER / name}.yaml", methods=["solver", "scenario"])
    assert {each.verdict for each in report.invariants} == {"proved"}
    assert report.warnings == ()
    own = [each for each in report.scenarios if each.where.file.endswith(f"{name}.scenarios.yaml")]
    assert {each.result for each in own} == {"passed"}
    assert report.status == "holds"
