"""`echelon` with seeded dice, so that a test sees the same battle on every run."""

from combat.engine import dice
from config.cli import main

# A worker that the server spawns imports this file under another name.
chance = dice.seeded(1 if __name__ == "__main__" else 2)
dice.unpredictable = lambda: chance

if __name__ == "__main__":
    main()
