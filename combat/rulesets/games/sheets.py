"""The type of a game's sheets, made from its stats, and the figures that follow from a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from combat.engine.dice import Dice, parse_dice
from combat.engine.display import Symbol
from combat.engine.errors import BadField, Refused, at, concerning
from combat.engine.ruleset import renamed
from combat.engine.sheets.scalars import plain, read_scalar
from combat.engine.sheets.validation import type_info
from combat.engine.state import EXTRAS, Name
from combat.rulesets.games.formulas import Formula, Scope, Word
from combat.rulesets.games.names import find, keys_in, keys_of, places_of
from combat.rulesets.games.outline import MAX_NUMBER, Game, Scale, Stat
from combat.rulesets.games.wounds import LEVEL, Wounds
from combat.rulesets.shared.fields import (
    ATTACK_HEADINGS,
    HIT_POINT_HEADINGS,
    KIND,
    SPEED_HEADINGS,
    WEAPON_HEADINGS,
    stat,
)
from combat.rulesets.shared.posts import CREW, OUT

MAX_WEAPONS = 12
SITUATION = ("range", "cover", "inside", "larger_by", "smaller_by", "shots")
"""What an attack's formulas know besides the two units, the weapon and the house numbers."""
OUTCOME = ("margin", "critical")
"""And what those of its damage know too."""
_TAKEN = {
    KIND,
    CREW,
    "symbol",
    "weapons",
    "figures",
    "name",
    "description",
    "penalty",
    "value",
    *EXTRAS,
    *SITUATION,
    *OUTCOME,
}
_TAKEN_BY_WEAPONS = {"name", "scale", "ranges"}
_SYNONYMS = (
    HIT_POINT_HEADINGS,
    SPEED_HEADINGS,
    (*ATTACK_HEADINGS, "Attack bonus"),
    ("Damage", "Dmg"),
)


class Arm(Struct, frozen=True):
    """A weapon as its carrier holds it."""

    name: str
    scale: int
    values: Scope
    bands: tuple[tuple[int, int, str], ...]
    """Each with its far end in metres, its modifier and its name, nearest first."""


class Figures(Struct, frozen=True, eq=False):
    """Equal sheets share one, so it stands for them in the keys of caches."""

    scale: int
    values: Scope
    arms: tuple[Arm, ...]
    wounds: Wounds


def is_for(who: str, scale: Scale) -> bool:
    return who in ("all", "craft" if scale.craft else "people")


def words_of(stats: Sequence[Stat], keys: Mapping[str, str], prefix: str = "") -> dict[str, Word]:
    dice = {plain(each.name): each.type == "dice" for each in stats}
    return {prefix + name: Word(prefix + k, dice[k]) for name, k in keys.items() if k in dice}


class Sheets:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._scales = places_of("scales", game.scales)
        self._ranges = places_of("ranges", game.ranges)
        self.keys = keys_of("stats", game.stats, _TAKEN)
        self._weapon_keys = keys_of("weapon_stats", game.weapon_stats, _TAKEN_BY_WEAPONS)
        self.gauge_keys = keys_of("gauges", game.gauges, {CREW, LEVEL, *OUT.values()})
        self.weapon_words = words_of(game.weapon_stats, self._weapon_keys, "weapon.")
        self._worked_out, self._full, self._reaches = {}, [], []
        for place, each in enumerate(game.stats):
            if each.formula is not None:
                with at("stats", place, "formula"):
                    if each.type == "dice":
                        raise Refused("only a number, or a yes or no, can be worked out")
                    above = words_of(game.stats[:place], self.keys)
                    self._worked_out[plain(each.name)] = Formula(each.formula, above)
        own = words_of(game.stats, self.keys)
        for place, gauge in enumerate(game.gauges):
            with at("gauges", place, "full"):
                self._full.append(Formula(gauge.full, own))
        for place, table in enumerate(game.ranges):
            reaches = []
            for number, band in enumerate(table.bands):
                with at("ranges", place, "bands", number, "up_to"):
                    reaches.append(Formula(band.up_to, own | self.weapon_words))
            self._reaches.append(reaches)
        self._check_wounds()
        self.type = self._sheet_type()

    def _check_wounds(self) -> None:
        for place, level in enumerate(self._game.levels):
            if level.out and level.rounds:
                raise BadField(("levels", place, "rounds"), "a level that is out cannot wear off")
        for place, scale in enumerate(self._game.scales):
            gauges = [(each, 1) for each in self._game.gauges if is_for(each.who, scale)]
            levels = [each for each in self._game.levels if is_for(each.who, scale)]
            starts = [level.least for level in levels if level.least]
            if starts != sorted(set(starts)):
                raise BadField(("levels",), "list them lightest first, each from more damage")
            if not Wounds(gauges, levels).can_fall:
                why = "give it a gauge that takes damage, or a wound level, with out: yes"
                raise BadField(("scales", place), f"nothing puts a {scale.name} out: {why}")

    def _sheet_type(self) -> type[Struct]:
        game, figures = self._game, lru_cache(256)(self._figures)
        scales = [scale.name for scale in game.scales]
        kinds: Any = Literal[*scales]
        fields: list[Any] = [(KIND, Annotated[kinds, stat("Scale")], scales[0])]
        for place, each in enumerate(game.stats):
            if each.formula is None:
                meant = tuple(scale.name for scale in game.scales if is_for(each.who, scale))
                with at("stats", place, "default"):
                    fields.append(
                        _field(each, self._weapon_keys, meant if each.who != "all" else ())
                    )
        if craft := tuple(scale.name for scale in game.scales if scale.craft):
            about = stat("Crew", "Nameless people who work it.", kinds=craft)
            fields.append((CREW, Annotated[int, Meta(ge=0, le=MAX_NUMBER), about], 1))
        fields.append(("symbol", Annotated[Symbol | None, stat("Symbol")], None))
        if game.attacks:
            listed: Any = tuple[self._weapon_type(kinds), ...]  # type: ignore[misc]
            about = stat("Weapons", also=("Attack",))
            fields.append(("weapons", Annotated[listed, Meta(max_length=MAX_WEAPONS), about], ()))

        def check(sheet: Any) -> None:
            try:
                _ = sheet.figures
            except Refused as refusal:
                raise ValueError(str(refusal)) from None

        return _struct("Stats", fields, __post_init__=check, figures=cached_property(figures))

    def _weapon_type(self, kinds: Any) -> type[Struct]:
        tables = [table.name for table in self._game.ranges]
        if not tables:
            raise BadField(("ranges",), "a game with attacks needs a table of ranges")
        ranges: Any = Literal[*tables]
        fields: list[Any] = [("name", Annotated[Name, stat("Weapon", also=WEAPON_HEADINGS)])]
        for place, each in enumerate(self._game.weapon_stats):
            with at("weapon_stats", place, "default"):
                fields.append(_field(each, ()))
        fields += [
            ("ranges", Annotated[ranges, stat("Ranges")], tables[0]),
            ("scale", Annotated[kinds | None, stat("Scale", "Blank means its carrier's.")], None),
        ]
        return _struct("Weapon", fields)

    def _figures(self, sheet: Any) -> Figures:
        game, place = self._game, self.scale_named(sheet.kind)
        values = _values(game.stats, sheet)
        for each in game.stats:
            key = plain(each.name)
            if not is_for(each.who, game.scales[place]):
                values[key] = parse_dice("0") if each.type == "dice" else 0
            elif key in self._worked_out:
                with concerning(each.name):
                    values[key] = self._worked_out[key].number(values)
        gauges = [
            (gauge, min(full.number(values), MAX_NUMBER))
            for gauge, full in zip(game.gauges, self._full, strict=True)
            if is_for(gauge.who, game.scales[place])
        ]
        levels = [level for level in game.levels if is_for(level.who, game.scales[place])]
        arms = [self._arm(weapon, place, values) for weapon in getattr(sheet, "weapons", ())]
        return Figures(place, values, tuple(arms), Wounds(gauges, levels))

    def _arm(self, weapon: Any, carrier: int, own: Scope) -> Arm:
        with concerning(weapon.name):
            values = {f"weapon.{k}": v for k, v in _values(self._game.weapon_stats, weapon).items()}
            table = self._ranges[plain(weapon.ranges)]
            bands = [
                (max(0, reach.number({**own, **values})), band.modifier, band.name)
                for band, reach in zip(
                    self._game.ranges[table].bands, self._reaches[table], strict=True
                )
            ]
        scale = self.scale_named(weapon.scale) if weapon.scale else carrier
        return Arm(weapon.name, scale, values, tuple(sorted(bands, key=lambda band: band[0])))

    def scale_named(self, name: str) -> int:
        return find(name, self._scales, "a scale")

    def name_of_scale(self, name: str) -> str:
        """Today's, for one that it has had. Reading the game says if there is none."""
        place = self._scales.get(plain(name))
        return name if place is None else self._game.scales[place].name

    def up_to_date(self, sheet: dict[str, Any]) -> dict[str, Any]:
        """With today's name for each former one."""
        game = self._game
        sheet = _renamed(sheet, self.keys, {KIND: (self._scales, game.scales)})
        choices = {"scale": (self._scales, game.scales), "ranges": (self._ranges, game.ranges)}
        with suppress(KeyError, TypeError, AttributeError):  # Reading the sheet says what is wrong.
            sheet["weapons"] = [_renamed(w, self._weapon_keys, choices) for w in sheet["weapons"]]
        return sheet


def _renamed(
    values: dict[str, Any], keys: Mapping[str, str], choices: Mapping[str, Any]
) -> dict[str, Any]:
    values = renamed(keys)(values)
    for key, (places, parts) in choices.items():
        if isinstance(name := values.get(key), str) and plain(name) in places:
            values[key] = parts[places[plain(name)]].name
    return values


def _struct(name: str, fields: list[Any], **namespace: Any) -> type[Struct]:
    options: Any = dict.fromkeys(("frozen", "dict", "cache_hash", "forbid_unknown_fields"), True)
    return msgspec.defstruct(name, fields, namespace=namespace, **options)


def _short_names(name: str) -> set[str]:
    """What a spreadsheet may call a stat: STR for Strength, AC for Armour Class, HP for Health."""
    words = (key := plain(name)).split("_")
    alike = [plain(other) for names in _SYNONYMS if key in map(plain, names) for other in names]
    short = ["".join([word[0] for word in words])] if words[1:] else [key[:3], key[:4]]
    return {*alike, *short}


def _field(each: Stat, taken: Iterable[str], kinds: tuple[str, ...] = ()) -> tuple[str, Any, Any]:
    if each.least > each.most:
        raise Refused(f"its least, {each.least}, is above its most, {each.most}")
    types: dict[str, Any] = {
        "number": Annotated[int, Meta(ge=each.least, le=each.most)],
        "dice": Annotated[str, Meta(min_length=1, max_length=40)],
        "yes_no": bool,
    }
    default = read_scalar(str(each.default), type_info(types[each.type]))
    if each.type == "dice":
        parse_dice(default)
    also = *keys_in(each.formerly), *sorted(_short_names(each.name).difference(taken))
    about = stat(each.name, each.description, kinds=kinds, also=also)
    return plain(each.name), Annotated[types[each.type], about], default


def _values(stats: Sequence[Stat], sheet: Any) -> dict[str, int | Dice]:
    values: dict[str, int | Dice] = {}
    for each in stats:
        value = getattr(sheet, key := plain(each.name), 0)
        with concerning(each.name):
            values[key] = parse_dice(value) if isinstance(value, str) else int(value)
    return values
