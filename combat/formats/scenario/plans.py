"""Makes deck plans of a scenario's entries, and keeps each once."""

from collections.abc import Callable, Iterable, Iterator

import msgspec
from msgspec.structs import replace

from combat.engine.errors import BadField, Path, Refused, at
from combat.engine.sheets.scalars import choose, read_length, read_scalar
from combat.engine.sheets.validation import type_info
from combat.engine.state import DeckPlan, PlanParts, SquareSide
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan
from combat.formats.images import check_plan_image
from combat.formats.maps.universal_vtt import USUAL_SQUARE, MapFile
from combat.formats.scenario.outline import FightEntry, PlanEntry, Scenario, UnitEntry

NEAREST = "nearest"
"""For a fight aboard: its craft's plan, or else the stock one nearest in size."""

MapOpener = Callable[[str, float], MapFile]
"""Reads the map file of that name, with squares of so many metres."""


def plan_of(entry: PlanEntry, path: Path = (), open_map: MapOpener | None = None) -> DeckPlan:
    from combat.engine.terrain.editing import changed, tidied  # noqa: PLC0415 - slow to load

    plan, square = DeckPlan(), _square(entry, path)
    if entry.stock is not None:
        if entry.file is not None:
            raise BadField(path, "give only one of stock and file")
        with at(*path, "stock"):
            plan = stock_plan(choose(entry.stock, STOCK_NAMES, "a stock plan"))
        if square not in (None, plan.square):
            raise BadField((*path, "square"), f"a stock plan's squares are {plan.square} m")
    elif entry.file is not None:
        with at(*path, "file"):
            if open_map is None:
                raise Refused(
                    "only the command line reads a map that a scenario names: "
                    "take this plan out, and drop the map file on its fight in the builder"
                )
            plan = open_map(entry.file, square or USUAL_SQUARE).plan
    if entry.walls or entry.doors or entry.rooms:
        parts = entry.walls, entry.doors, entry.rooms
        with at(*path):
            if entry.stock or entry.file:
                plan = changed(plan, PlanParts(*parts), PlanParts())
            else:
                plan = tidied(DeckPlan(*parts))
    return replace(
        plan,
        square=square or plan.square,
        picture=entry.picture or plan.picture,
        name=entry.name or plan.name,
    )


def _square(entry: PlanEntry, path: Path) -> float | None:
    if entry.square is None:
        return None
    with at(*path, "square"):
        return float(read_scalar(f"{read_length(entry.square):f}", type_info(SquareSide)))


def plan_id(plan: DeckPlan) -> str:
    """What a set-up or a library craft calls it."""
    stock = (plan.name or "").lower()
    return stock if stock in STOCK_NAMES and stock_plan(stock) == plan else plan.key


class Plans:
    """Those that a scenario's fights and craft have."""

    def __init__(self, scenario: Scenario, open_map: MapOpener | None) -> None:
        self._listed, self._open_map = scenario.plans, open_map
        self._keys: dict[str | PlanEntry, str] = {}
        self.by_key: dict[str, DeckPlan] = {}

    def is_nearest(self, choice: str | PlanEntry | None) -> bool:
        return isinstance(choice, str) and choice.lower() == NEAREST and choice not in self._listed

    def key_of(self, choice: str | PlanEntry | None, path: Path) -> str | None:
        if choice is None:
            return None
        if (key := self._keys.get(choice)) is None:
            plan = self._plan(choice, (*path, "plan"))
            key = self._keys[choice] = plan_id(plan)
            self.by_key[key] = plan
        return key

    def _plan(self, choice: str | PlanEntry, path: Path) -> DeckPlan:
        if isinstance(choice, PlanEntry):
            return plan_of(choice, path, self._open_map)
        with at(*path):
            name = _name_among(choice, self._listed)
        if name in self._listed:
            return plan_of(self._listed[name], ("plans", name), self._open_map)
        return stock_plan(name)


def _name_among(name: str, listed: Iterable[str]) -> str:
    return choose(name, [*listed, *STOCK_NAMES], "one of the plans")


def pictures_in(scenario: Scenario) -> dict[str, bytes]:
    """Checked, by id."""
    pictures = {}
    for key, text in scenario.pictures.items():
        with at("pictures", key):
            try:
                pictures[key] = msgspec.convert("".join(text.split()), bytes)
            except msgspec.ValidationError:
                raise Refused("this picture is damaged: it is not base64") from None
            check_plan_image(key, pictures[key])
    return pictures


def without_unused_plans(scenario: Scenario) -> Scenario:
    names = {name for name in _choices(scenario.fights) if isinstance(name, str)}
    used = {_name_among(name, [*scenario.plans, NEAREST]) for name in names}
    return replace(scenario, plans={k: plan for k, plan in scenario.plans.items() if k in used})


def picture_ids(scenario: Scenario) -> set[str]:
    plans = (*scenario.plans.values(), *_choices(scenario.fights))
    return {plan.picture.id for plan in plans if isinstance(plan, PlanEntry) and plan.picture}


def _choices(entries: Iterable[FightEntry | UnitEntry | None]) -> Iterator[str | PlanEntry | None]:
    for entry in filter(None, entries):
        yield entry.plan
        yield from _choices(
            entry.units if isinstance(entry, FightEntry) else (*entry.riders, entry.fight)
        )
