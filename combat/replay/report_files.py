"""The after-action report as Markdown and as CSV. Whatever users wrote stays plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from combat.formats.roster.writing import cell_of, csv_of
from combat.replay.report import FightReport, Report
from combat.replay.tallies import Tallies, UnitReport

_FIGURES = ("Hits", "Misses", "Damage dealt", "Damage taken", "Kills")
_UNIT_HEADINGS = ("Unit", "Side", "Fate", "Lost in round", "Lost to")
_UNASSIGNED = "Captures and ordnance"
_OTHER = "The GM and other causes"
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$!@]|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=\S)|(?<=www)\.")


def report_csv(report: Report) -> bytes:
    """A row for each unit, and for what no unit did."""
    rows = [[cell_of(value) for value in row] for row in _unit_rows(report)]
    return csv_of([_unit_headings(report), *rows])


def report_markdown(report: Report) -> bytes:
    return ("\n\n".join(_blocks(report)) + "\n").encode()


def _blocks(report: Report) -> Iterator[str]:
    names = {side.id: side.name for side in report.sides}
    yield f"# {_escaped(report.name)}"
    standing = "Ended" if report.phase == "ended" else "Still under way"
    yield f"After-action report. {standing} in round {report.rounds[-1].round}."
    yield "## Outcome and goals"
    for fight in report.fights:
        yield from _fight_blocks(report, fight, names)
    yield "## Losses and damage"
    sides = [(s.name, s.units, s.lost, *_figures(report, s)) for s in report.sides if s.units]
    other = [(_OTHER, None, None, *_figures(report, report.other))] * (report.other != Tallies())
    yield _table(("Side", "Units", "Lost", *_figure_headings(report)), [*sides, *other])
    yield _table(_unit_headings(report), _unit_rows(report))
    if report.unmeasured:
        yield f"Wounds of unknown size, left out of these sums: {report.unmeasured}."
    yield "## The story"
    for each in report.rounds:
        yield f"### Round {each.round}" if each.round else "### Set-up"
        yield f"Hits: {each.hits}. Misses: {each.misses}."
        if each.lines:
            texts = (line.text + (f", by {line.by}" if line.by else "") for line in each.lines)
            yield "\n".join(f"- {_escaped(text)}" for text in texts)


def _fight_blocks(report: Report, fight: FightReport, names: dict[str, str]) -> Iterator[str]:
    yield f"### {_escaped(fight.name + (f', aboard {fight.aboard}' if fight.aboard else ''))}"
    yield f"{_escaped(fight.result or 'Not decided')}."
    results = {True: "met", False: "failed", None: "open"}
    goals = [(names[goal.side], goal.text, results[goal.met]) for goal in fight.goals]
    if goals:
        yield _table(("Side", "Goal", "Result"), goals)
    if fight.strength:
        moments = ["at the start", *(f"after round {each.round}" for each in report.rounds)]
        rows = zip(moments, *fight.strength.values(), strict=True)
        yield _table(("Strength", *(names[side] for side in fight.strength)), rows)


def _unit_headings(report: Report) -> tuple[str, ...]:
    return *_UNIT_HEADINGS, *_figure_headings(report), "What befell it"


def _unit_rows(report: Report) -> list[Sequence[object]]:
    names = {side.id: side.name for side in report.sides}
    rows: list[Sequence[object]] = [
        (
            *(unit.name, names[unit.side], _fate(unit), unit.lost_in, unit.lost_to),
            *(*_figures(report, unit), _story(unit)),
        )
        for unit in report.units
    ]
    rest = [(_UNASSIGNED, side.name, side.unassigned) for side in report.sides]
    return rows + [
        (name, side, None, None, None, *_figures(report, tallies), None)
        for name, side, tallies in (*rest, (_OTHER, None, report.other))
        if tallies != Tallies()
    ]


def _fate(unit: UnitReport) -> str:
    return unit.fates[-1].what if unit.captured else unit.status


def _story(unit: UnitReport) -> str | None:
    texts = (
        f"{fate.what} in round {fate.round}" + (f", by {fate.by}" if fate.by else "")
        for fate in unit.fates
    )
    return "; ".join(texts) or None


def _scales_used(report: Report) -> list[str]:
    """Damage is split by scale only where the log counts some of it in a larger one."""
    used = {scale for side in (*report.sides, report.other) for scale in side.taken_by_scale}
    mixed = any(report.scales[scale] > 1 for scale in used)
    return [scale for scale in report.scales if scale in used] if mixed else []


def _figure_headings(report: Report) -> list[str]:
    split = (f"{way}, {scale}" for way in ("Dealt", "Taken") for scale in _scales_used(report))
    return [*_FIGURES, *split]


def _figures(report: Report, tallies: Tallies) -> list[float]:
    sums = tallies.dealt_by_scale, tallies.taken_by_scale
    split = (each.get(scale, 0) for each in sums for scale in _scales_used(report))
    whole = [int(points) if points == int(points) else points for points in split]
    return [tallies.hits, tallies.misses, tallies.dealt, tallies.taken, tallies.kills, *whole]


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = ["| " + " | ".join(map(_escaped, row)) + " |" for row in (headings, *rows)]
    return "\n".join([head, "|" + "---|" * len(headings), *body])


def _escaped(value: object) -> str:
    return "" if value is None else _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
