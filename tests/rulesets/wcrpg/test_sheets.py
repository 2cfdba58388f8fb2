import pytest

from combat.engine.errors import Refused
from combat.engine.sheets.units import read_stats
from combat.rulesets.wcrpg import ruleset
from tests.rulesets.wcrpg.forces import character, gun, tank


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"armor": 5}, "no field 'armor'"),
        ({"size": 0}, "Size Class: it must be at least 1"),
        ({"medium": "air"}, "only characters"),
        (tank(medium="foot"), "only characters"),
        ({"kind": "ordnance"}, "exactly one weapon"),
        (character(gun(optimal=5, maximum=2)), "maximum range 2 is under optimal range 5"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(Refused, match=cause):
        read_stats(ruleset, sheet)


def test_the_templates_cover_every_scale():
    profiles = [ruleset.profile(read_stats(ruleset, each.sheet)) for each in ruleset.templates()]
    assert len(profiles) >= 15
    assert {profile.scale for profile in profiles} == set(range(len(ruleset.scales)))
