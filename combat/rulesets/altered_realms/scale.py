"""The three scales. Amounts are kept in standard points, and shown in the unit's own."""

from typing import Literal, get_args

Scale = Literal["standard", "deca", "hecto"]

SCALES: tuple[Scale, ...] = get_args(Scale)
WORTH = (1, 10, 100)
"""By scale: the standard points in one point, and the metres along one tile."""
POOLS = ("HP", "DHP", "HHP")
DAMAGES = ("damage", "Deca-damage", "Hecto-damage")


def points_text(amount: int, scale: int) -> str:
    """Standard points as points of a scale: 295 is "29.5" in Deca."""
    whole, part = divmod(amount, WORTH[scale])
    return f"{whole}.{part:0{scale}}".rstrip("0") if part else str(whole)


def damage_text(amount: int, scale: int) -> str:
    return f"{points_text(amount, scale)} {DAMAGES[scale]}"
