from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.engine.dice import Roll, Working, parse_dice, seeded
from combat.engine.errors import Refused
from combat.engine.sheets.totals import totals_of
from tests.support.oracle import exploding, wild


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6+3", 2 @ icepool.d6 + 3),
        ("d%", icepool.d100 - 1),
        ("2d20kh1", icepool.d20.highest(2, 1)),
        ("4D6KL3", icepool.d6.lowest(4, 3)),
        ("4d6dl1", icepool.d6.highest(4, 3)),
        ("4d6dh", icepool.d6.lowest(4, 3)),
        ("2d20kh", icepool.d20.highest(2, 1)),
        ("3d6!", 3 @ exploding(6)),
        ("d8-d4!", icepool.d8 - exploding(4)),
        ("d6w", wild(1)),
        ("2d6w", wild(2)),
        ("5d6w+2", wild(5) + 2),
        ("5d10s7", 5 @ icepool.d10.map(lambda face: int(face >= 7))),
        (" 1d20 - 1d6 + 2 ", icepool.d20 - icepool.d6 + 2),
    ],
)
def test_an_expression_has_the_totals_and_mean_that_icepool_finds(text, die):
    dice, chance = parse_dice(text), seeded(1)
    totals = [dice.total(dice.throw(chance)) for _ in range(20_000)]
    assert (dice.minimum, dice.maximum) == (die.min_outcome(), die.max_outcome())
    ways = totals_of(dice)
    assert {total: Fraction(n, ways.total()) for total, n in ways.items()} == {
        total: die.probability(total) for total in die
    }
    assert set(totals) <= set(ways)
    assert dice.exploding or (min(totals), max(totals)) == (dice.minimum, dice.maximum)
    assert dice.mean == pytest.approx(float(die.mean()))
    assert sum(totals) / len(totals) == pytest.approx(dice.mean, abs=die.sd() / 30)


def test_an_exploding_die_shows_the_sum_of_its_rolls():
    dice = parse_dice("2d6!")
    assert dice.can_show((11, 3))
    with pytest.raises(Refused, match="a 6 on this die rolls again"):
        dice.check_faces((12, 3))
    assert dice.throw(lambda: 0.99) == (66, 66)


def test_a_d10_can_read_from_zero():
    dice = parse_dice("2d10", d10_from_zero=True)
    assert (dice.minimum, dice.maximum) == (0, 18)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a dice expression"),
        ("2d", "not a dice expression"),
        ("2 d6", "not a dice expression"),
        ("0d6", "at least one die"),
        ("d0", "at least one die"),
        ("201d6", "too many dice"),
        ("2d6kh3", "keep between 1 and 2"),
        ("2d6dl2", "drops all its dice"),
        ("3d1!", "explode only"),
        ("3d6s", "least face that succeeds"),
        ("3d6s7", "least face that succeeds"),
        ("21d6w", "at most 20 dice"),
        ("1+" * 50 + "1", "at most 80 characters"),
    ],
)
def test_a_bad_expression_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_dice(text)


@given(st.text("0123456789d%khl!ws+- ٣", max_size=14))
def test_any_text_is_dice_or_is_refused(text):
    try:
        dice = parse_dice(text)
    except Refused:
        return
    assert dice.minimum <= dice.total(dice.throw(seeded(0))) <= dice.maximum


def test_the_working_reads_as_a_sum():
    working = Working((("HD", 31), ("size", -11), ("pilot", 4)), (Roll("d%", (17,), 17),), "hit")
    assert str(working) == "HD 31, -11 size, +4 pilot = 24; rolled 17: hit"
