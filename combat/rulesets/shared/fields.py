"""What a game may say of a stat, for the forms and rosters that are made from its sheet."""

from collections.abc import Mapping
from typing import Any

from msgspec import Meta, Struct

KIND = "kind"
"""The stat that says what sort of unit or weapon a sheet describes."""


class Heading(Struct, frozen=True):
    """Another name that a roster's column may have."""

    text: str
    implies: Mapping[str, str] = {}
    """Stats that go with it: DHP are those of a Deca-scale unit."""
    pattern: str = ""
    """What the column's cells look like, where the name could mean something else."""


class Hints(Struct, frozen=True, kw_only=True):
    also: tuple[str | Heading, ...] = ()
    """Its other headings."""
    words: Mapping[str, Any] = {}
    """What other words in its cells stand for."""
    kinds: tuple[str, ...] = ()
    """The kinds that it is meant for, if not all. Forms hide it from the rest."""
    means: Mapping[str, str] = {}
    """By kind, what a roster's preview must explain about it."""
    by_carrier: Mapping[str, str] = {}
    """For a weapon made in a form or a roster, its value by its carrier's kind, unless told."""
    by_post: Mapping[str, Any] = {}
    """For a roster's row, its value by the unit's post, unless told."""
    essential: bool = False
    """A roster must give it for a weapon that is not a ready-made one."""
    doubtful: bool = False
    """Sheets use its name for other things too, so a roster's column is judged by its cells."""


def stat(title: str, description: str = "", **hints: Any) -> Meta:
    """`hints` are the fields of `Hints`."""
    hinted = Hints(**hints)
    for_forms = {"x-kinds": list(hinted.kinds), "x-by-carrier": dict(hinted.by_carrier)}
    return Meta(
        title=title,
        description=description or None,
        extra={"hints": hinted},
        extra_json_schema={key: value for key, value in for_forms.items() if value},
    )


# What rosters call the stats that most games have.
HIT_POINT_HEADINGS = ("HP", "Hit points", "Health")
SPEED_HEADINGS = ("Speed", "Move", "Movement")
ATTACK_HEADINGS = ("Attack", "Atk", "To hit", "Attack modifier")
WEAPON_HEADINGS = (
    *(f"{which} weapon" for which in ("Main", "Primary", "Secondary", "Melee", "Ranged")),
    "Weapons",
    "Armament",
    "Sidearm",
    *(Heading(text, pattern=r"[^\W\d]{3}") for text in ("Gun", "Guns")),
    *(Heading(text, pattern=r"[^\W\d]{3}") for text in ("Attack", "Attacks")),
)
DAMAGE_HEADINGS = ("Dmg", "Dam", Heading("Attack", pattern=r"\d[dD]\d|^[dD]\d"))
PEOPLE = ("person", "character", "creature", "monster", "infantry", "pc", "npc")
SHIPS = ("ship", "starship", "spaceship")
