"""The after-action report as Markdown and as CSV. Whatever users wrote stays plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from combat.formats.report import FightReport, Report, Tallies, UnitReport
from combat.formats.roster_export import cell_of, csv_of

_FIGURES = ("Hits", "Misses", "Damage dealt", "Damage taken", "Kills")
_UNIT_HEADINGS = ("Unit", "Side", "Fate", "Lost in round", "Lost to", *_FIGURES)
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$!@]|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=\S)|(?<=www)\.")


def report_csv(report: Report) -> bytes:
    """A row for each unit."""
    rows = [[cell_of(value) for value in row] for row in _unit_rows(report)]
    return csv_of([_UNIT_HEADINGS, *rows])


def report_markdown(report: Report) -> bytes:
    return ("\n\n".join(_blocks(report)) + "\n").encode()


def _blocks(report: Report) -> Iterator[str]:
    names = {side.id: side.name for side in report.sides}
    yield f"# {_plain(report.name)}"
    standing = "Ended" if report.phase == "ended" else "Still under way"
    yield f"After-action report. {standing} in round {report.rounds[-1].round}."
    yield "## Outcome and goals"
    for fight in report.fights:
        yield from _fight_blocks(report, fight, names)
    yield "## Losses and damage"
    sides = [(s.name, s.units, s.lost, *_figures(s)) for s in report.sides if s.units]
    yield _table(("Side", "Units", "Lost", *_FIGURES), sides)
    yield _table(_UNIT_HEADINGS, _unit_rows(report))
    if report.unmeasured:
        yield f"Wounds of unknown size, left out of these sums: {report.unmeasured}."
    yield "## The story"
    for each in report.rounds:
        yield f"### Round {each.round}" if each.round else "### Set-up"
        yield f"Hits: {each.hits}. Misses: {each.misses}."
        if each.lines:
            told = (line.text + (f", by {line.by}" if line.by else "") for line in each.lines)
            yield "\n".join(f"- {_plain(text)}" for text in told)


def _fight_blocks(report: Report, fight: FightReport, names: dict[str, str]) -> Iterator[str]:
    yield f"### {_plain(fight.name + (f', aboard {fight.aboard}' if fight.aboard else ''))}"
    yield f"{_plain(fight.result or 'Not decided')}."
    verdicts = {True: "met", False: "failed", None: "open"}
    goals = [(names[goal.side], goal.text, verdicts[goal.met]) for goal in fight.goals]
    if goals:
        yield _table(("Side", "Goal", "Result"), goals)
    if fight.strength:
        moments = ["at the start", *(f"after round {each.round}" for each in report.rounds)]
        rows = zip(moments, *fight.strength.values(), strict=True)
        yield _table(("Strength", *(names[side] for side in fight.strength)), rows)


def _unit_rows(report: Report) -> list[Sequence[object]]:
    names = {side.id: side.name for side in report.sides}
    return [
        (unit.name, names[unit.side], _fate(unit), unit.lost_in, unit.lost_to, *_figures(unit))
        for unit in report.units
    ]


def _fate(unit: UnitReport) -> str:
    return "captured" if unit.captured and unit.status == "active" else unit.status


def _figures(tallies: Tallies) -> tuple[int, ...]:
    return tallies.hits, tallies.misses, tallies.dealt, tallies.taken, tallies.kills


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = ["| " + " | ".join(map(_plain, row)) + " |" for row in (headings, *rows)]
    return "\n".join([head, "|" + "---|" * len(headings), *body])


def _plain(value: object) -> str:
    return "" if value is None else _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
