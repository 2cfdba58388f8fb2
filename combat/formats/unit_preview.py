"""How a unit looks outside any battle: in the library, a roster's preview or a form."""

from typing import Any

from msgspec.structs import replace

from combat.engine.display import Card, Counter, Gauge, Shown
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.counters import checked_tracks
from combat.engine.sheets.extras import card_of, fresh_tracks_of, gauges_of
from combat.engine.sheets.units import read_stats
from combat.engine.state import Form, Sheet, Unit


class UnitPreview(Shown, frozen=True):
    symbol: str
    form: Form
    scale: str
    card: Card
    gauges: tuple[Gauge, ...]
    flags: tuple[str, ...]
    fresh: dict[str, int]
    """Its counters when unhurt."""
    counters: dict[str, Counter] = {}
    """Their labels and bounds, for a form. Lists of units leave them out."""
    worn: tuple[str, ...] = ()
    """The labels of the gauges that are not as they are when it is unhurt."""


def unplaced(rules: Ruleset[Any], sheet: dict[str, Any], tracks: dict[str, int]) -> Unit:
    """A unit that is in no battle, for the questions that need none."""
    stats = read_stats(rules, sheet)
    profile = rules.profile(stats)
    tracks = fresh_tracks_of(rules, stats) | checked_tracks(rules, stats, tracks)
    return Unit("", "", "", Sheet(sheet), profile.form, profile.scale, profile.symbol, tracks)


def unit_preview(rules: Ruleset[Any], sheet: dict[str, Any], tracks: dict[str, int]) -> UnitPreview:
    unit = unplaced(rules, sheet, tracks)
    stats = rules.stats(unit)
    fresh, gauges = fresh_tracks_of(rules, stats), gauges_of(rules, unit)
    unhurt = gauges_of(rules, replace(unit, tracks=fresh)) if tracks else gauges
    return UnitPreview(
        symbol=unit.symbol,
        form=unit.form,
        scale=rules.scales[unit.scale],
        card=card_of(rules, stats),
        gauges=gauges,
        flags=rules.flags(unit),
        fresh=fresh,
        worn=tuple([each.label for each in gauges if each not in unhurt]),
    )
