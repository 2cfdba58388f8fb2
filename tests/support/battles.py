"""Tiny battles, played through the same entry points as live play, with dice that a test sets."""

from collections import deque

from combat.engine import commands
from combat.engine.audience import GM
from combat.engine.battle import Referee
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.log import narrate, unfolded
from combat.engine.state import FightSetup, Options, Part, Side
from combat.engine.views.menu import menu
from combat.engine.views.patches import view
from combat.rulesets import find_ruleset
from combat.simulation.computer import choose_orders

SIDES = (Side("blue", "Blue"), Side("red", "Red"), Side("green", "Green"))


def spec(unit_id, side, sheet, **more):
    """A unit named after its id, in the fight "main" unless it is placed elsewhere."""
    place = {} if "fight" in more or "aboard" in more else {"fight": "main"}
    return commands.UnitSpec(unit_id, more.pop("name", unit_id), side, sheet, **place, **more)


def fight(fight_id="main", aboard=None, **setup):
    return commands.FightSpec(fight_id, FightSetup(fight_id, **{"method": "live", **setup}), aboard)


def setup_of(ruleset, units, fights=None, *, house=None, options=None, sides=SIDES):
    """Each `player` that a unit names is made, on that unit's side."""
    players = {u.player: Part(u.player, u.player, u.side) for u in units if u.player}
    return commands.Setup(
        name="Test",
        ruleset=ruleset,
        sides=sides,
        fights=tuple(fights or [fight()]),
        units=tuple(units),
        players=tuple(players.values()),
        house=house or {},
        options=options or Options(),
    )


class Table:
    """A battle that has begun. Dice are seeded, except for those set with `load_dice`."""

    def __init__(self, ruleset, units, fights=None, *, seed=0, **more):
        self._start(setup_of(ruleset, units, fights, **more), seed)

    @classmethod
    def of(cls, setup, seed=0):
        table = cls.__new__(cls)
        table._start(setup, seed)
        return table

    def _start(self, setup, seed):
        self._loaded, self._seeded = deque(), seeded(seed)
        self.rules = find_ruleset(setup)
        self.referee = Referee(self.rules, self._chance, choose_orders)
        self.commits = [create(setup, self.referee)]
        self.send(commands.Begin())

    def _chance(self):
        return self._loaded.popleft() if self._loaded else self._seeded()

    def load_dice(self, dice, *faces):
        """The next dice thrown show these faces: `load_dice("2d6", 3, 4)`."""
        for (lowest, sides), face in zip(self.rules.dice(dice).each, faces, strict=True):
            self._loaded.append((face - lowest + 0.5) / sides)

    @property
    def state(self):
        return self.commits[-1].state

    def __getitem__(self, unit_id):
        return self.state.units[unit_id]

    def send(self, command, by=GM):
        """Sends a command and lets all that follows happen. Returns the events."""
        first = len(self.commits)
        commit = decide(self.state, command, by, self.referee)
        while commit is not None:
            self.commits.append(commit)
            commit = advance(self.state, self.referee)
        return [event for commit in self.commits[first:] for event in commit.events]

    def declare(self, unit_id, *actions, by=GM):
        return self.send(commands.Declare({unit_id: actions}), by)

    def play_round(self, **orders):
        """Resolves a round in which the named units have these actions and the rest hold."""
        held = {key: () for key, each in self.view().orders.items() if each.awaited}
        given = {
            key: tuple(a) if isinstance(a, list | tuple) else (a,) for key, a in orders.items()
        }
        return self.send(commands.Declare(held | given) if held | given else commands.Resolve())

    def view(self, audience=GM):
        return view(self.state, audience, self.rules)

    def menu(self, unit_id, *picked, by=GM):
        return menu(self.state, unit_id, picked, by, self.referee)

    def option(self, unit_id, action, *picked):
        """The menu's option for an action, with its preview or its refusal."""
        choices = self.menu(unit_id, *picked).choices
        (option,) = (o for choice in choices for o in choice.options if o.action == action)
        return option

    def log(self, audience=GM):
        """Line by line, without those that only sum up a turn."""
        return [
            entry for entry in unfolded(self.lines(audience)) if not (entry.details and entry.actor)
        ]

    def lines(self, audience=GM):
        """As the table shows them, before any is opened."""
        return [entry for commit in self.commits for entry in narrate(commit, audience)]

    def story(self, audience=GM):
        return [entry.text for entry in self.log(audience)]
