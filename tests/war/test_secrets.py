"""What a side is shown does not depend on anything that it has not seen."""

from itertools import count, pairwise
from random import Random

import msgspec
import pytest

from combat.formats.roster.game_columns import RosterUnit
from combat.war import commands, days, theatre
from combat.war.decide import decide
from combat.war.events import AnyEvent, Change, evolve
from combat.war.state import Place, TheatreRoute, War
from combat.war.views import record_views, theatre_view, viewer_for

NEAR, FAR = ["a", "b", "c", "d"], ["w", "x", "y", "z"]


def raising(force, side, place, units, player=None):
    soldiers = (RosterUnit(force, {"hp": 9}, count=units, player=player),)
    return [commands.SetForce(force, force, side, place), commands.Enlist("wcrpg", soldiers, force)]


class Played:
    """It checks, at every step, that the old state and the stored events give the new state."""

    def __init__(self):
        self.war, self._numbers = War(), count()

    def do(self, *changes):
        self._take(decide(self.war, commands.ChangeWar(changes), lambda: f"r{next(self._numbers)}"))

    def pass_day(self):
        days.pass_day(change := Change(self.war), past={}.__getitem__)
        theatre.look(change)
        self._take(change)

    def shown(self):
        viewer = viewer_for(self.war, ["Ann"])
        records = record_views(self.war, self.war.records.values(), viewer)
        return msgspec.json.encode([theatre_view(self.war, viewer), records])

    def _take(self, change):
        stored = msgspec.json.decode(msgspec.json.encode(change.events), type=list[AnyEvent])
        assert evolve(self.war, stored) == change.state
        assert msgspec.json.decode(msgspec.json.encode(change.state), type=War) == change.state
        self.war = change.state


def story(seed, secret):
    """Near at hand it follows the seed. Far off, where Ann's side never goes, the secret."""
    luck, hidden, played = Random(seed), Random(secret), Played()
    line = NEAR + FAR
    played.do(
        *[commands.SetPlace(Place(key, key, notes=f"{hidden.random()}")) for key in line],
        *[commands.SetRoute(TheatreRoute(ends, luck.randint(1, 2))) for ends in pairwise(line)],
        *raising("party", "Us", "a", 2, "Ann"),
        *raising("scouts", "Them", "c", 3),
    )
    far_forces = []
    for day in range(15):
        for force in ("party", "scouts"):
            played.do(commands.March(force, luck.choice(NEAR)))
        for number in range(hidden.randint(0, 2)):
            far_forces.append(key := f"{secret}-{day}-{number}")
            side = hidden.choice(["Them", "Others"])
            played.do(*raising(key, side, hidden.choice(FAR), hidden.randint(1, 4)))
        for key in far_forces:
            played.do(commands.March(key, hidden.choice(FAR)))
        played.pass_day()
        yield played.shown()


@pytest.mark.parametrize("seed", range(8))
def test_two_wars_that_differ_only_out_of_sight_look_the_same(seed):
    first, second = list(story(seed, secret=1)), list(story(seed, secret=2))
    assert first == second
    assert len(set(first)) > 1


def test_an_enemy_is_shown_as_it_was_last_seen_until_its_place_is_seen_empty():
    def enemies():
        view = theatre_view(played.war, viewer_for(played.war, ["ann"]))
        return [(f.place, f.units, f.seen, f.path) for f in view.forces if f.side == "Them"]

    played = Played()
    played.do(
        *[commands.SetPlace(Place(key, key)) for key in "abc"],
        *[commands.SetRoute(TheatreRoute(ends)) for ends in (("a", "b"), ("b", "c"))],
        *raising("party", "Us", "b", 1, "Ann"),
        *raising("scouts", "Them", "b", 3),
        commands.March("party", "a"),
    )
    played.pass_day()
    played.do(commands.March("scouts", "c"), *raising("more", "Them", "c", 1))
    played.pass_day()
    assert enemies() == [("b", 3, 1, ())]
    played.do(commands.March("party", "b"))
    played.pass_day()
    assert enemies() == []
