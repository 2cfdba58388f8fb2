"""`echelon` with seeded dice, so that a test sees the same battle on every run."""

from combat.engine import dice
from config.cli import main

if __name__ == "__main__":
    chance = dice.seeded(1)
    dice.unpredictable = lambda: chance
    main()
