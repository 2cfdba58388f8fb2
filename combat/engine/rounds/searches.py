"""What each side remembers of where it has looked, by which the computer searches."""

import math

from combat.engine.battle import Battle
from combat.engine.events import Searched
from combat.engine.state import Fight, Knowledge, Point
from combat.engine.terrain.ground import Ground, ground_of, has_routes
from combat.engine.terrain.sightings import has_eyes

MOST_SWEEPS = 3
"""After so many searches of the whole map, a further one is no headway."""
_MOST_PLACES = 12
"""Looked from in one round, which bounds the work for a large side."""
_CLOSE_BY = 3


def note_searches(battle: Battle, fight: Fight) -> bool:
    """At the end of a round. Whether a side that sees no enemy has made headway in its search."""
    if not (fight.has_sight and has_routes(fight)) or fight.status != "open":
        return False
    state, headway = battle.state, False
    standing = [unit for unit in state.members(fight.id) if unit.holds_ground]
    looking = list(filter(has_eyes, state.members(fight.id)))
    for side in state.sides:
        if not (eyes := [(unit.x, unit.y) for unit in looking if unit.side == side]):
            continue
        known, ground = fight.known.get(side) or Knowledge(), ground_of(state, fight, side)
        new, is_done = _new_ground(ground, known, eyes)
        marks = dict.fromkeys([(mark.x, mark.y) for mark in known.last_seen.values()])
        checked = tuple([m for m in marks if m in known.checked or _is_close_by(ground, m, eyes)])
        sweeps = min(MOST_SWEEPS, known.sweeps + is_done)
        if new or is_done or checked != known.checked:
            battle.emit(Searched(fight.id, side, None if is_done else new, checked, sweeps))
        if new and known.sweeps < MOST_SWEEPS:
            headway |= all(unit.is_hidden_from(side) for unit in standing if unit.side != side)
    return headway


def _new_ground(
    ground: Ground, known: Knowledge, eyes: list[Point]
) -> tuple[tuple[Point, ...], bool]:
    """The places that show something new, and whether nothing within reach is then left."""
    assert ground.layout is not None
    survey, (_, barred) = ground.layout.survey, ground.locked_and_barred()
    seen, new, tries = survey.seen_from(known.looked_from), [], _MOST_PLACES
    # Those on unseen ground come first: they are where the search has led.
    for eye in sorted(eyes, key=lambda eye: survey.includes(seen, eye)):
        if tries and survey.room_of(eye) & ~seen and eye not in known.looked_from:
            tries -= 1
            if more := survey.seen_from([eye]) & ~seen:
                seen |= more
                new.append(eye)
    return tuple(new), not any(survey.within_reach(eye, barred) & ~seen for eye in eyes)


def _is_close_by(ground: Ground, mark: Point, eyes: list[Point]) -> bool:
    near = {eye for eye in eyes if math.dist(eye, mark) <= _CLOSE_BY}
    return bool(near and ground.in_view(mark, near))
