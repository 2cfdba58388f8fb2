from combat.engine.views.menu import MAX_REFUSED_OPTIONS
from tests.support.battles import Table
from tests.support.plain_units import marine


def test_a_menu_says_how_many_refused_options_it_leaves_out():
    far = [marine(f"far{n}", "red", x=10**6 + n) for n in range(MAX_REFUSED_OPTIONS + 5)]
    table = Table("wcrpg", [marine("ann", "blue"), marine("near", "red", x=5), *far])
    attack = next(each for each in table.menu("ann").choices if each.action.verb == "attack")
    assert (len(attack.options), attack.left_out) == (1 + MAX_REFUSED_OPTIONS, 5)
