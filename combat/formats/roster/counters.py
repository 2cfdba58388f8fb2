"""Turns a roster's cells for wounds and spent ammunition into a unit's counters."""

from typing import Any

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.counters import checked_tracks, fitted_tracks
from combat.engine.sheets.extras import counters_of, fresh_tracks_of
from combat.engine.sheets.scalars import choose, hint, plain, quoted
from combat.formats.roster.cells import Share
from combat.formats.roster.findings import ColumnFault, Findings
from combat.formats.roster.game_columns import Column, Columns, columns_of, current, numbered


def take_shares(sheet: dict[str, Any], columns: Columns) -> list[tuple[Column, Share]]:
    """Takes out each cell such as 45/60, and leaves its maximum in the sheet."""
    places = [(sheet, column) for column in columns.stats]
    for within, fields in columns.lists.items():
        for number, item in enumerate(sheet.get(within, ()), 1):
            places += [(item, numbered(column, number)) for column in fields]
    shares = []
    for values, column in places:
        if isinstance(share := values.get(column.field), Share):
            values[column.field] = share.full
            shares.append((column, share))
    return shares


class Counters:
    def __init__(self, rules: Ruleset[Any], stats: Any) -> None:
        self.rules, self.stats = rules, stats
        self.counters = counters_of(rules, stats)

    def from_track_columns(
        self, given: dict[str, int], findings: Findings, name: str
    ) -> dict[str, int]:
        """Columns such as "Track: hp". An export may hold more in one than is allowed now."""
        tracks: dict[str, int] = {}
        for key, value in given.items():
            try:
                tracks[choose(key, self.counters, "one of its tracks")] = value
            except Refused as refusal:
                raise ColumnFault(str(refusal), f"Track: {key}") from None
        fitted = fitted_tracks(self.rules, self.stats, tracks)
        if fitted != tracks:
            findings.remark("Tracks past their bounds were brought within them", name)
        return fitted

    def from_current_columns(self, given: dict[str, float]) -> dict[str, int]:
        """Columns such as "Current HP", which name a counter or the stat that it starts from."""
        tracks: dict[str, int] = {}
        for label, left in given.items():
            meanings = columns_of(self.rules.stats_type).meanings(label)
            stat = next((each.column for each in meanings if not each.heading.implies), None)
            keys = self._labelled(label) or (stat and self._starting_from(stat))
            if not keys:
                advice = hint(label, (each.label for each in self.counters.values()))
                cause = f"{quoted(label)} is not one of its counters; {advice}"
                raise ColumnFault(cause, current(label).heading)
            tracks |= self._points(keys, left, current(label))
        return tracks

    def from_shares(self, shares: list[tuple[Column, Share]]) -> dict[str, int]:
        tracks: dict[str, int] = {}
        for column, (left, full) in shares:
            if not (keys := self._starting_from(column)):
                cause = (
                    f"'{left:g}/{full}' is two numbers, and this unit does not spend it; give one"
                )
                raise ColumnFault(cause, column.heading)
            tracks |= self._points(keys, left, column)
        return tracks

    def _labelled(self, label: str) -> list[str]:
        exact = [key for key, each in self.counters.items() if each.label == label]
        return exact or [
            k for k, each in self.counters.items() if plain(each.label) == plain(label)
        ]

    def _starting_from(self, column: Column) -> list[str]:
        """The counters that would start higher if this stat were."""
        if column.part == "stat" and (labelled := self._labelled(column.heading)):
            return labelled
        items = list(getattr(self.stats, column.within, ()))
        place = max(0, column.number - 1)
        owner = items[place] if place < len(items) else self.stats
        if type(value := getattr(owner, column.field, None)) is not int:
            return []
        try:
            raised = replace(owner, **{column.field: value + 1})
        except ValueError:  # how a sheet refuses a value
            return []
        if owner is not self.stats:
            items[place] = raised
            raised = replace(self.stats, **{column.within: tuple(items)})
        fresh = fresh_tracks_of(self.rules, raised)
        return [key for key, each in self.counters.items() if fresh.get(key) != each.fresh]

    def _points(self, keys: list[str], left: float, column: Column) -> dict[str, int]:
        tracks = {key: round(left * self.counters[key].per_point, 6) for key in keys}
        try:
            if any(points != int(points) for points in tracks.values()):
                raise Refused(f"'{left:g}' is too fine a fraction")
            return checked_tracks(self.rules, self.stats, {k: int(v) for k, v in tracks.items()})
        except Refused as refusal:
            raise ColumnFault(str(refusal), column.heading) from None
