"""What a battle is at one moment. Values never change: events make new ones."""

# ruff: noqa: F403
from combat.engine.state.fights import *
from combat.engine.state.plans import *
from combat.engine.state.sheets import *
from combat.engine.state.units import *
from combat.engine.state.values import *
from combat.engine.state.whole import *
