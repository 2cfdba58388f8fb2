"""One line for all that a unit did in its turn, and what came of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from combat.engine.display import Entry, EntryKind
from combat.engine.events import Acted, ConditionsSet, Damaged, Event
from combat.engine.views.log_lines import Reader

Told = tuple[Event, Entry]

MOST_OUTCOMES = 3
_WEIGHTIEST_FIRST: tuple[EntryKind, ...] = (
    *("capture", "loss", "boarding", "impact", "launch"),
    *("critical", "hit", "damage", "miss", "heal", "move"),
)
_OUTCOMES: tuple[EntryKind, ...] = ("capture", "loss", "fight", "system", "heal", "note")


class _Deed(Struct):
    """Such as: Ana / fires Rifle at Raider / hit, with the wounds that this gave its target."""

    who: str
    what: str
    result: str
    wounds: list[Damaged]
    new_target: bool = False


def turn_line(run: Sequence[Told], reader: Reader) -> Entry:
    """It says nothing that its details do not, so it keeps the same secrets."""
    deeds, rest = _deeds(run, reader)
    outcomes = list(_outcomes(rest, reader)) if rest else []
    if len(outcomes) > MOST_OUTCOMES:
        outcomes[MOST_OUTCOMES:] = [f"and {len(outcomes) - MOST_OUTCOMES} more"]
    details = tuple([entry for _, entry in run])
    kinds = {entry.kind for entry in details}
    return Entry(
        "; ".join([_sentence(deeds), *outcomes]),
        fight=details[0].fight,
        actor=details[0].actor,
        details=details,
        highlight=next(filter(kinds.__contains__, _WEIGHTIEST_FIRST), ""),
    )


def _deeds(run: Sequence[Told], reader: Reader) -> tuple[list[_Deed], list[Told]]:
    """What it did, and the consequences that those words leave out."""
    deeds: list[_Deed] = []
    rest: list[Told] = []
    aim, turned = None, False
    for event, entry in run:
        if not entry.cause and entry.kind == "retarget":
            turned = True
        elif not entry.cause and not _is_a_lapse(event):
            deeds.append(_deed(event, entry, reader, new_target=turned))
            aim, turned = entry.target or entry.actor, False
        elif isinstance(event, Damaged) and event.unit == aim and event.measure and not entry.vague:
            deeds[-1].wounds.append(event)
        elif entry.cause:
            rest.append((event, entry))
    return deeds or [_deed(*run[0], reader, new_target=False)], rest


def _is_a_lapse(event: Event) -> bool:
    return isinstance(event, ConditionsSet) and not event.gained


def _is_a_notable_condition(event: Event) -> bool:
    """The deed itself tells of a routine one."""
    if not isinstance(event, ConditionsSet):
        return False
    return not any(each.routine and each.name in event.gained for each in event.conditions)


def _deed(event: Event, entry: Entry, reader: Reader, *, new_target: bool) -> _Deed:
    units = reader.state.units
    who = units[entry.actor or ""].name
    words = what = entry.text.removeprefix(f"{who} ")
    if isinstance(event, Acted):
        what = f"{event.deed} {units[event.target].name}" if event.target else event.deed
    return _Deed(who, what, words.removeprefix(what).lstrip(": "), [], new_target)


def _sentence(deeds: Sequence[_Deed]) -> str:
    clauses, subject = [], None
    for (who, what), alike in groupby(deeds, lambda deed: (deed.who, deed.what)):
        repeats = list(alike)
        clause = what if who == subject else f"{who} {what}"
        if repeats[0].new_target:
            clause += " (the first target was gone)"
        if any(deed.result for deed in repeats):
            clause += ": " + ", ".join([deed.result + _harm(deed.wounds) for deed in repeats])
        else:
            clause += f" ×{len(repeats)}" * (len(repeats) > 1)
            clause += _harm([wound for deed in repeats for wound in deed.wounds])
        clauses.append(clause)
        subject = who
    return ", then ".join(clauses)


def _harm(wounds: Sequence[Damaged]) -> str:
    if not wounds or wounds[0].measure is None:
        return ""
    word, per_point = wounds[0].measure
    total = sum(wound.amount for wound in wounds)
    return f" for {total / per_point:.12g} {word}" if total else " for no damage"


def _outcomes(rest: Sequence[Told], reader: Reader) -> Iterator[str]:
    """The gravest first. Of whoever fell, nothing less is told."""
    lines = [entry for _, entry in rest if not entry.secret]
    fallen = {entry.actor for entry in lines if entry.kind == "loss"}
    for kind in _OUTCOMES:
        told = (entry for entry in lines if entry.kind == kind)
        yield from (entry.text for entry in told if kind != "system" or entry.actor not in fallen)
    yield from (entry.text for event, entry in rest if _is_a_notable_condition(event))
    wounded = (e.target for e in lines if e.kind == "damage" and (e.amount or e.vague))
    names = [
        reader.state.units[key].name for key in dict.fromkeys(wounded) if key not in fallen if key
    ]
    if len(names) > 2:
        yield f"{len(names)} are hurt"
    elif names:
        yield f"{' and '.join(names)} {'are' if len(names) > 1 else 'is'} hurt"
