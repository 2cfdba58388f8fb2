"""Our dice as icepool has them, to check chances against."""

import icepool

from combat.engine.dice import MAX_EXPLOSIONS


def exploding(sides):
    return icepool.d(sides).explode(depth=MAX_EXPLOSIONS)


def wild(count):
    """That many d6, of which one is wild."""
    others = count - 1
    spoilt = icepool.d6.lowest(others, others - 1) if others > 1 else 0
    return exploding(6).map(lambda face: spoilt if face == 1 else others @ icepool.d6 + face)
