"""A small battle that never ends by itself, for tests of what lies around the engine."""

from combat.engine.audience import GM
from combat.engine.commands import Declare, Note
from combat.engine.decide import decide
from combat.engine.state import Action, Options
from combat.play.campaign.battles import start_battle
from combat.play.referees import live_referee
from combat.store.heads import Draft
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign
from tests.support.battles import fight, setup_of, spec
from tests.support.plain_units import RIFLEMAN

PLAYERS = {"ann": "blue", "bob": "red"}


def skirmish(*more, fights=(), autopilot=False):
    """Players "ann" and "bob" each have a unit of the same name, on opposite sides."""
    units = [
        spec(name, side, RIFLEMAN, player=name, x=20 * place)
        for place, (name, side) in enumerate(PLAYERS.items())
    ]
    options = Options(autopilot=autopilot)
    return setup_of("wcrpg", [*units, *more], [fight(), *fights], options=options)


def crowd(size):
    """The GM's riflemen, half on each side."""
    sides = list(PLAYERS.values())
    return [spec(f"u{n}", sides[n % 2], RIFLEMAN, x=20 * (n % 2), y=n // 2) for n in range(size)]


def shoots(unit):
    return Declare({unit: (Action("attack", "bob" if unit == "ann" else "ann", 0),)})


def stored(setup=None):
    """The id of a battle that has begun, in this process's database."""
    return start_battle(Campaign.objects.create(name="Test"), setup or skirmish(), begin=True).id


def order(command):
    """The GM's command as a change to a stored battle."""
    return lambda draft: draft.command(decide(draft.state, command, GM, live_referee(draft.state)))


def draft_of(battle, text="note", receipt=None):
    draft = Draft(battle, load_head(battle), receipt)
    order(Note(text))(draft)
    return draft
