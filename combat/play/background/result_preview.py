"""A result as the GM sees it before accepting it."""

from combat.engine.audience import GM
from combat.engine.display import Counter, Entry, FightView, Shown, UnitView
from combat.engine.log import narrate
from combat.engine.rounds.background import isolate
from combat.engine.sheets.extras import counters_of
from combat.engine.views.projection import Projection
from combat.play.background import results
from combat.play.messages.requests import Edits
from combat.play.referees import rules_of
from combat.store.heads import Head

MOST_LINES = 300


class UnitResult(Shown, frozen=True):
    id: str
    after: UnitView
    tracks: dict[str, int]
    """Its raw counters, such as wounds, which an `edit_units` may set."""
    counters: dict[str, Counter]


class ResultPreview(Shown, frozen=True):
    rounds: int
    fights: dict[str, FightView]
    units: list[UnitResult]
    """Those that were in the fight when the job began."""
    log: list[Entry]
    """Its last lines."""


def preview(battle: str, job_id: str, head: Head, edits: Edits) -> ResultPreview:
    job = results.ready_job(battle, job_id, head)
    commits = results.commits_of(job, head.state, edits)
    before, after = isolate(head.state, [job.fight]), commits[-1].state
    rules = rules_of(after)
    shown, sight = Projection(after, rules), GM.sight(after)
    units = [
        UnitResult(unit.id, seen, now.tracks, counters_of(rules, rules.stats(now)))
        for unit in before.units.values()
        if (unit.fight or unit.aboard)
        and unit.status in ("active", "coming")
        and unit.form != "ordnance"
        if (seen := shown.unit(sight, unit.id))
        for now in [after.units[unit.id]]
    ]
    fights = {key: fight for key in before.fights if (fight := shown.fight(sight, key))}
    log = [entry for commit in commits[-MOST_LINES:] for entry in narrate(commit, GM)]
    return ResultPreview(job.rounds, fights, units, log[-MOST_LINES:])
