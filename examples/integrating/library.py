"""The engine with no server: python library.py SCENARIO.yaml [SEED]"""

import sys
from pathlib import Path

from combat.engine.audience import GM, SPECTATOR
from combat.engine.commands import Begin, Resolve
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.log import narrate
from combat.formats.scenario import read_scenario
from combat.simulation.referee import referee_for


def play(file: str, seed: str = "0") -> None:
    setup = read_scenario(Path(file).read_bytes())
    referee = referee_for(setup.ruleset, seeded(int(seed)))
    commit = decide(create(setup, referee).state, Begin(), GM, referee)
    while commit.state.round <= 3 and commit.state.phase != "ended":
        for line in narrate(commit, SPECTATOR):
            print(line.text)
        state = commit.state
        commit = advance(state, referee) or decide(state, Resolve("computer"), GM, referee)


if __name__ == "__main__":
    play(*sys.argv[1:])
