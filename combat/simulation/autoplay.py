"""A whole battle played to its end with nobody at the table."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.commands import Begin, Command, Resolve, Setup
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.events import Commit
from combat.engine.state import FightSetup, Options
from combat.simulation.referee import referee_for

AutoMethod = Literal["simple", "full"]


def played_by(setup: FightSetup, method: AutoMethod) -> FightSetup:
    return replace(setup, method="simple" if method == "simple" else "computer")


def play_out(setup: Setup, method: AutoMethod, seed: int) -> Iterator[Commit]:
    """Every commit from the battle's creation to its end, through the same door as live play."""
    referee = referee_for(setup, seeded(seed))
    referee.rules.check_automatic()
    fights = tuple(replace(fight, setup=played_by(fight.setup, method)) for fight in setup.fights)
    commit = create(replace(setup, fights=fights, options=Options()), referee)
    yield commit
    while (state := commit.state).phase != "ended":
        command: Command = Begin() if state.phase == "setup" else Resolve()
        commit = advance(state, referee) or decide(state, command, GM, referee)
        yield commit
