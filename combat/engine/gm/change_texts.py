"""What the GM changed, in words for the log."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from combat.engine.ruleset import Ruleset
from combat.engine.sheets.extras import counters_of
from combat.engine.sheets.house_numbers import house_rules
from combat.engine.state import Conduct, FightSetup, Options, State, Unit

_DETAILS = ("name", "group", "post", "hidden", "initiative", "abilities")
_LABELS = {
    "allow_real_dice": "real dice",
    "gm_real_dice": "the GM's real dice",
    "timer": "seconds to declare",
    "auto_accept": "accepting results unasked",
}
_STANCES = {
    "hold": "holding",
    "advance": "advancing",
    "guard": "guarding",
    "hunt": "hunting",
    "flee": "fleeing",
}


def battle_changes(
    was: State, name: str, options: Options, house: Mapping[str, int], rules: Ruleset[Any]
) -> str:
    titles = {rule.key: rule.title for rule in house_rules(rules)}
    before = {"name": was.name, **asdict(was.options), **was.house}
    return ", ".join(_differences(before, {"name": name, **asdict(options), **house}, titles))


def fight_changes(was: FightSetup, now: FightSetup) -> str:
    return ", ".join(_differences(asdict(was), asdict(now), {}))


def conduct_changes(state: State, was: Conduct | None, now: Conduct | None) -> str:
    """Those of a side."""
    before, after = (_conduct(state, each, "regular", "following its goal") for each in (was, now))
    return ", ".join(_differences(before, after, {}))


def _conduct(state: State, conduct: Conduct | None, skill: str, stance: str) -> dict[str, str]:
    """With the words for a `skill` and a `stance` that are not set."""
    conduct = conduct or Conduct()
    if conduct.stance is not None:
        named = state.units.get(conduct.unit or "")
        stance = _STANCES[conduct.stance] + (f" {named.name}" if named else "")
    return {"skill": conduct.skill or skill, "stance": stance}


def unit_changes(state: State, was: Unit, now: Unit, rules: Ruleset[Any]) -> str:
    counters = counters_of(rules, rules.stats(now))

    def details(unit: Unit) -> dict[str, object]:
        player = state.players[unit.player].name if unit.player else "the GM"
        fields = {key: getattr(unit, key) for key in _DETAILS}
        fields |= _conduct(state, unit.conduct, "its side's", "following its side")
        return fields | {"side": state.sides[unit.side].name, "player": player}

    def points(unit: Unit) -> dict[str, object]:
        kept = counters.keys() & unit.tracks.keys()
        return {key: f"{unit.tracks[key] / counters[key].per_point:.12g}" for key in sorted(kept)}

    sheets = asdict(rules.stats(was)), asdict(rules.stats(now))
    return ", ".join(
        [
            *_differences(details(was), details(now), {}),
            *(f"its sheet's {text}" for text in _differences(*sheets, {})),
            *_differences(points(was), points(now), {k: c.label for k, c in counters.items()}),
        ]
    )


def _differences(
    before: Mapping[str, object], after: Mapping[str, object], labels: Mapping[str, str]
) -> Iterator[str]:
    for key, value in after.items():
        old = before.get(key, value)
        if value == old:
            continue
        label = labels.get(key) or _LABELS.get(key, key.replace("_", " "))
        if isinstance(value, bool):
            yield f"{label} {'on' if value else 'off'}"
        elif isinstance(value, tuple | list | dict):
            yield label
        else:
            yield f"{label} from {_word(old)} to {_word(value)}"


def _word(value: object) -> object:
    return "none" if value is None else value
