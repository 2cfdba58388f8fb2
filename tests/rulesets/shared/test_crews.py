"""Posts, repairs and nesting, in both games that share them."""

import icepool
import pytest

from combat.engine.commands import Harm, PlaceUnit, SetCondition, SetStatus
from combat.engine.dice import parse_dice
from combat.engine.errors import Refused
from combat.engine.sheets.units import read_stats
from combat.engine.state import Action, Condition, Goal
from combat.rulesets import find_ruleset
from combat.rulesets.shared.damage_dice import mean_excess, variance_of
from tests.rulesets.playing import preview, results, wounds
from tests.support.battles import Table, fight, spec

GUN = [{"name": "Gun", "damage": "10"}]
FIRE, REPAIR = Action("attack", "foe", 0), Action("repair")


class Game:
    """A ship of 100 hit points, with armour that a gun cannot pass, and a foe beside it."""

    def __init__(self, key, ship, hand, go):
        self.key, self.rules, self.go = key, find_ruleset(key), go
        self.ship = {"weapons": GUN, **ship}
        self.hand = {"hit_points": 50, "weapons": GUN, **hand}
        self.helm, self.points = self.rules.posts[0], next(iter(self.rules.damage_scales))

    def at(self, post):
        return spec(post, "blue", self.hand, aboard="ship", post=post)

    def table(self, *others, crew=1, goals=None, tracks=None, **more):
        ship = spec("ship", "blue", self.ship | {"crew": crew}, tracks=tracks or {})
        fights = [fight()]
        if any(unit.fight == "inside" for unit in others):
            fights.append(fight("inside", aboard="ship", goals=goals or {}))
        return Table(self.key, [ship, spec("foe", "red", self.hand), *others], fights, **more)

    def boarded(self, **more):
        inside = [
            spec(n, side, self.hand, fight="inside")
            for n, side in (("guard", "blue"), ("pirate", "red"))
        ]
        return self.table(*inside, **more)


GAMES = [
    Game(
        "solar_blades",
        {"kind": "craft", "scale": "starship", "hit_points": 100, "armour": "heavy"},
        {},
        Action("move", to=(10, 0)),
    ),
    Game(
        "altered_realms",
        {"kind": "vehicle", "scale": "deca", "hit_points": 10, "dr": 5},
        {"trained": True},
        Action("drive", amount=1),
    ),
]


@pytest.fixture(params=GAMES, ids=lambda game: game.key)
def game(request):
    return request.param


def able(table, action):
    """Who may declare an action."""
    units = []
    for unit in table.state.units:
        try:
            table.declare(unit, action)
        except Refused:
            continue
        units.append(unit)
        table.commits.pop()
    return [unit for unit in units if unit != "foe"]


def test_each_piece_of_work_falls_to_exactly_one_unit(game):
    helm = game.helm
    for posts, crew, steers, fires in (
        ((), 1, ["ship"], ["ship"]),
        ((), 0, [], []),
        ((helm,), 1, [helm], [helm]),
        ((helm,), 5, [helm], ["ship"]),
        (("gunner",), 1, ["ship"], ["gunner"]),
        ((helm, "gunner", "engineer"), 0, [helm], ["gunner"]),
    ):
        table = game.table(*map(game.at, posts), crew=crew)
        assert (able(table, game.go), able(table, FIRE)) == (steers, fires)


def test_only_whoever_can_move_a_craft_can_withdraw_it(game):
    crew, withdraw = [game.at(post) for post in game.rules.posts], Action("withdraw")
    for tracks, may in (({}, [game.helm]), ({"engines_out": 1}, [])):
        table = game.table(*crew, tracks=tracks)
        table.send(PlaceUnit("foe", to=(1000, 0)))
        assert able(table, withdraw) == may


def test_the_crew_take_over_from_a_gunner_who_is_down(game):
    table = game.table(game.at("gunner"))
    table.send(SetStatus(("gunner",), "down"))
    assert able(table, FIRE) == ["ship"]


def test_the_conditions_of_a_craft_and_of_its_gunner_both_count_once(game):
    table = game.table(game.at("gunner"))
    table.send(SetCondition(("ship",), Condition("Rolling", attack=1)))
    table.send(SetCondition(("gunner",), Condition("Keen", attack=2)))
    working = preview(table, "gunner", FIRE).working
    assert (working.count("Rolling"), working.count("Keen")) == (1, 1)


def test_a_craft_is_harder_to_hit_while_its_helm_evades(game):
    table, incoming = game.table(game.at(game.helm)), Action("attack", "ship", 0)
    before = preview(table, "foe", incoming).chance
    table.load_dice("d20", 5)
    table.play_round(**{game.helm: Action("evade")})
    assert preview(table, "foe", incoming).chance < before
    table.play_round()
    assert preview(table, "foe", incoming).chance == before


def test_an_engineer_restores_a_system_first_and_then_hit_points(game):
    table = game.table(game.at("engineer"), tracks={"hit_points": 20, "engines_out": 1})
    passes, fails, worth = (5, 19, 1) if game.key == "solar_blades" else (19, 5, 10)
    assert table.view().units["ship"].flags == ("engines out",)
    assert (able(table, game.go), able(table, REPAIR)) == ([], ["engineer"])
    for face, left, out in ((fails, 20, 1), (passes, 20, 0), (passes, 20 + 4 * worth, 0)):
        table.load_dice("d20", face)
        if left > 20:
            table.load_dice("d6", 4)
        table.play_round(engineer=REPAIR)
        tracks = table["ship"].tracks
        assert (tracks["hit_points"], tracks["engines_out"]) == (left, out)


def test_a_whole_craft_needs_no_repair(game):
    with pytest.raises(Refused, match="needs no repair"):
        game.table(game.at("engineer")).declare("engineer", REPAIR)


@pytest.mark.parametrize(
    ("step", "damage", "times"), [(25, 24, 0), (25, 25, 1), (25, 76, 3), (10, 25, 2)]
)
def test_each_full_share_of_hit_points_lost_hurts_someone_aboard(step, damage, times):
    game = GAMES[1]
    table = game.boarded(house={"crew_damage_step": step})
    hurt = [w for w in wounds(table.send(Harm(("ship",), damage, game.points))) if w.unit != "ship"]
    assert len(hurt) == times
    assert all(1 <= wound.amount <= 12 for wound in hurt)


def test_the_last_of_the_nameless_crew_falls_only_with_the_craft():
    game = GAMES[1]
    table = game.table(crew=3, house={"crew_damage_step": 1, "crew_damage_dice": 10})
    table.send(Harm(("ship",), 50, game.points))
    assert table["ship"].tracks["crew"] == 1


def test_armour_does_not_count_from_inside(game):
    table, at_ship = game.boarded(), Action("attack", "ship", 0)
    for attacker, left in (("foe", 100), ("pirate", 90)):
        table.load_dice(
            "2d20" if game.key == "solar_blades" else "d20",
            *[19] * (1 + (game.key == "solar_blades")),
        )
        assert results(table.play_round(**{attacker: at_ship})) == ["hit"]
        assert table["ship"].tracks["hit_points"] == left


@pytest.mark.parametrize(
    ("chance", "status", "where"), [(100, "active", "main"), (0, "dead", "inside")]
)
def test_a_destroyed_craft_ends_the_fight_aboard(game, chance, status, where):
    table = game.boarded(house={"escape_chance": chance})
    table.send(Harm(("ship",), 100, game.points))
    assert table.state.fights["inside"].status == "ended"
    assert (table["pirate"].status, table["pirate"].fight) == (status, where)


def test_a_boarder_meets_defenders_from_the_crew(game):
    table = game.table(crew=10, house={"defenders": 3})
    table.play_round(foe=Action("board", "ship"))
    inside = table.state.active(table["foe"].fight)
    assert sorted(unit.side for unit in inside) == ["blue", "blue", "blue", "red"]
    assert table["ship"].tracks["crew"] == 7


def test_boarders_who_win_disable_the_system_that_their_goal_names(game):
    table = game.boarded(goals={"red": Goal("disable", system="weapons")})
    table.send(SetStatus(("guard",), "down"))
    table.play_round()
    with pytest.raises(Refused, match="the weapons of ship are out"):
        table.declare("ship", FIRE)


def test_a_craft_cannot_board_one_of_its_own_scale(game):
    table = game.table(spec("twin", "red", game.ship))
    with pytest.raises(Refused, match="too large"):
        table.declare("twin", Action("board", "ship"))


@pytest.mark.parametrize("damage", ["lots", "2d20kh1", "d%", "1d6-1d4", "41d6", "0", "1d4-9"])
def test_a_weapon_needs_plain_damage_that_can_hurt(game, damage):
    with pytest.raises(Refused, match="damage"):
        read_stats(game.rules, {"weapons": [{"name": "Gun", "damage": damage}]})


@pytest.mark.parametrize(("count", "sides"), [(1, 8), (2, 4), (4, 6)])
def test_the_mean_excess_is_within_a_sixth_of_a_point_of_icepool(count, sides):
    dice = parse_dice(f"{count}d{sides}+2")
    for armour in range(dice.maximum + 2):
        past = (count @ icepool.d(sides) + 2 - armour).clip(0, None)
        about = mean_excess(dice.mean, variance_of(dice), dice.maximum, armour)
        assert about == pytest.approx(float(past.mean()), abs=1 / 6)


def test_the_library_has_at_least_fifteen_units(game):
    assert len(game.rules.templates()) >= 15


def test_whoever_steers_can_repair_the_engines_and_nothing_else(game):
    table = game.table(game.at(game.helm), tracks={"engines_out": 1, "hit_points": 50})
    table.load_dice("d20", 5 if game.key == "solar_blades" else 19)
    table.play_round(**{game.helm: REPAIR})
    assert not table["ship"].tracks["engines_out"]
    with pytest.raises(Refused, match="only a craft's engineer"):
        table.declare(game.helm, REPAIR)
