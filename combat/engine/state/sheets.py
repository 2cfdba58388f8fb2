"""A unit's stats, and the skills, counters and notes that any sheet may add."""

from functools import cached_property, lru_cache
from typing import Annotated, Any, cast

import msgspec
from msgspec import Meta, Struct

from combat.engine.state.values import (
    MAX_EXTRAS,
    Label,
    T,
    Text,
    Value,
)


class OwnSkill(Value, frozen=True):
    name: Label
    value: Annotated[int, Meta(ge=-250, le=250)] = 0
    attribute: Annotated[
        Label | None, Meta(description="The game's attribute that it goes with, if any.")
    ] = None

    @property
    def label(self) -> str:
        return f"{self.name} ({self.attribute})" if self.attribute else self.name


class OwnCounter(Value, frozen=True):
    name: Label
    maximum: Annotated[int, Meta(ge=0, le=1_000_000, description="It starts full.")] = 1

    @property
    def track(self) -> str:
        """Its key among a unit's `tracks`."""
        return f"own: {self.name}"


class OwnNote(Value, frozen=True):
    name: Label
    text: Annotated[Text, Meta(description="Only the unit's side sees it.")] = ""


EXTRAS = {
    "own_skills": Annotated[tuple[OwnSkill, ...], Meta(max_length=MAX_EXTRAS, title="Skills")],
    "own_counters": Annotated[
        tuple[OwnCounter, ...], Meta(max_length=MAX_EXTRAS, title="Counters")
    ],
    "own_notes": Annotated[tuple[OwnNote, ...], Meta(max_length=MAX_EXTRAS, title="Notes")],
}
"""The fields that every game's sheet has besides its own."""


@lru_cache(maxsize=64)
def with_extras(schema: type) -> type:
    """A game's type of sheet, with the `EXTRAS` too."""
    fields = [(key, kind, msgspec.field(default=(), name=key)) for key, kind in EXTRAS.items()]
    about = {"__doc__": schema.__doc__}
    return msgspec.defstruct(
        schema.__name__, fields, bases=(schema,), namespace=about, kw_only=True
    )


def own_skills(stats: Any) -> tuple[OwnSkill, ...]:
    """Those of a sheet that the engine has read."""
    return cast(tuple[OwnSkill, ...], stats.own_skills)


class Sheet(Struct, frozen=True, dict=True, omit_defaults=True):
    """A unit's stats as plain data, so that stored battles fold without their ruleset."""

    values: dict[str, Any]
    version: int = 1
    """That of its game, when it was written."""

    def read(self, schema: type[T]) -> T:
        """The stats as the ruleset's own type, converted once."""
        try:
            typed: T = self.__dict__["typed"]
        except KeyError:
            whole = with_extras(cast(type, schema))
            typed = self.__dict__["typed"] = msgspec.convert(self.values, whole)
        return typed

    @cached_property
    def key(self) -> bytes:
        """The same for sheets that say the same, but for their `EXTRAS`."""
        return msgspec.json.encode({k: v for k, v in self.values.items() if k not in EXTRAS})
