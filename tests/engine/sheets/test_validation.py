import msgspec
import pytest

from combat.engine.sheets.validation import in_words
from combat.formats.scenario.outline import Scenario
from combat.rulesets.wcrpg.stats import Stats


def told(value, wanted):
    with pytest.raises(msgspec.ValidationError) as failure:
        msgspec.convert(value, wanted)
    return in_words(failure.value, wanted)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"hp": 0}, "HP: it must be at least 1"),
        ({"size": 101}, "Size Class: it must be at most 100"),
        ({"touch_hd": 1.5}, "THD: it must be a whole number"),
        ({"automated": 3}, "Automated: it must be yes or no"),
        ({"kind": "blimp"}, "Kind: 'blimp' is not one of the choices"),
        ({"0": "A"}, "there is no field '0'"),
        ({"weapons": 3}, "Weapons: it must be a list"),
        ({"weapons": [{}]}, "Weapon 1: name is missing"),
        ({"weapons": [{"name": "A"}, {"name": ""}]}, "Weapon 2, Name: it cannot be empty"),
        ({"weapons": [{"name": "A" * 61}]}, "Weapon 1, Name: it can have at most 60 characters"),
        ({"weapons": [{"name": "A"}] * 21}, "Weapons: it can have at most 20 entries"),
        (
            {"weapons": [{"name": "A\n"}]},
            "Weapon 1, Name: it holds a character that is not allowed there",
        ),
        (
            {"weapons": [{"name": "Bow", "maximum": 1}]},
            "Weapon 1: Bow: maximum range 1 is under optimal range 4",
        ),
    ],
)
def test_a_sheets_fault_is_told_by_the_labels_of_its_form(sheet, words):
    assert told(sheet, Stats) == words


def test_a_field_with_no_title_goes_by_its_name():
    unit = {"conditions": [{"name": "pinned", "rounds": 0}]}
    scenario = {"version": 1, "name": "A", "ruleset": "b", "fights": [{"units": [{}, unit]}]}
    assert told(scenario, Scenario) == "fight 1, unit 2, condition 1, rounds: it must be at least 1"
