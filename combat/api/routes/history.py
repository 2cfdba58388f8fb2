"""Routes for a battle's replay, the causes and rolls of a log line, its report and its forks."""

from typing import Literal

from django.http import StreamingHttpResponse

from combat.api.bodies import BattleInfo
from combat.api.downloads import battle_file_name, download
from combat.api.guards import battle_gm, seated
from combat.api.routes.battles import battle_info
from combat.api.routing import Routes
from combat.engine.display import Shown
from combat.engine.gm.repeat_turn import PastRoll
from combat.engine.state import Id, Name, Value
from combat.play.access.rights import Access
from combat.play.history import forking
from combat.play.history.replaying import Past, Replay, TimelinePage, set_open_to_all
from combat.play.history.reroll import rolls_of_turn
from combat.play.messages.problems import Denied
from combat.play.messages.requests import Count, Handle
from combat.play.messages.updates import Viewpoint
from combat.replay.causes import Cause
from combat.replay.reels import Reel
from combat.replay.report import Report, report_of
from combat.replay.report_files import report_csv, report_markdown

routes = Routes()

_REPORT_FILES = {"md": ("text/markdown", report_markdown), "csv": ("text/csv", report_csv)}


class ReplayQuery(Viewpoint, frozen=True):
    at: Handle | None = None
    """With none, the start."""
    until: Handle | None = None


class RoundQuery(Viewpoint, frozen=True):
    round: Count = 0
    until: Handle | None = None


class LinePlace(Value, frozen=True):
    at: Handle
    line: Count = 0


class WhyQuery(Viewpoint, frozen=True, kw_only=True):
    at: Handle
    line: Count = 0
    detail: Count | None = None
    """Within a line that opens to others."""


class ReportSpan(Viewpoint, frozen=True):
    beside: Id | None = None
    """For the GM: another branch. The report then starts where the two part."""
    through: Count | None = None
    """The last round to count."""


class ReportQuery(ReportSpan, frozen=True):
    format: Literal["md", "csv"] = "md"


class Openness(Value, frozen=True):
    disclosed: bool


class NewFork(Value, frozen=True):
    at: Handle
    name: Name | None = None
    keep_seats: bool = False
    """Those who have a place in the battle get the same one in the fork."""


class Branch(Shown, frozen=True):
    battle: BattleInfo
    parted_in: int
    """The last round that the two battles have in common."""


@routes.get("/api/battles/{battle}/replay", allow=seated, slow=True)
def open_replay(access: Access, query: ReplayQuery) -> Replay:
    """The replay at one moment, with that moment's round."""
    return Past(access, query, query.until).replay(query.at)


@routes.get("/api/battles/{battle}/replay/reel", allow=seated, slow=True)
def read_reel(access: Access, query: RoundQuery) -> Reel:
    """One round of the replay."""
    return Past(access, query, query.until).reel(query.round)


@routes.get("/api/battles/{battle}/replay/timeline", allow=seated, slow=True)
def read_timeline(access: Access, query: RoundQuery) -> TimelinePage:
    """The length and the marks of some rounds, from `round` on."""
    return Past(access, query, query.until).timeline(query.round)


@routes.put("/api/battles/{battle}/replay/openness", allow=battle_gm)
def set_openness(access: Access, body: Openness) -> None:
    """Lets all who have a place in a finished battle see its past as the GM does, or stops that."""
    set_open_to_all(access.battle, wanted=body.disclosed)


@routes.get("/api/battles/{battle}/why", allow=seated, slow=True)
def explain_line(access: Access, query: WhyQuery) -> list[Cause]:
    """A line of the log, then each of its causes in turn."""
    return Past(access, query).why(query.at, query.line, query.detail)


@routes.get("/api/battles/{battle}/rolls", allow=battle_gm, slow=True)
def list_rolls(access: Access, query: LinePlace) -> list[PastRoll]:
    """Every roll of the turn that wrote a line of the log."""
    return rolls_of_turn(access.battle, query.at, query.line)


@routes.get("/api/battles/{battle}/report", allow=seated, slow=True)
def read_report(access: Access, query: ReportSpan) -> Report:
    """The after-action report."""
    return _report(Past(access, query), query)


@routes.get("/api/battles/{battle}/report/file", allow=seated, slow=True)
def export_report(access: Access, query: ReportQuery) -> StreamingHttpResponse:
    """The after-action report as Markdown, or its table of units as CSV."""
    past, (media, write) = Past(access, query), _REPORT_FILES[query.format]
    report = _report(past, query)
    name = f"{battle_file_name(access.battle, past.audience)}.{query.format}"
    return download(name, f"{media}; charset=utf-8", lambda file: file.write(write(report)))


@routes.post("/api/battles/{battle}/forks", allow=battle_gm, slow=True)
def fork_battle(access: Access, body: NewFork) -> BattleInfo:
    """Makes a new battle from a moment of this one."""
    sequence = Past(access).sequence(body.at)
    branch = forking.fork(access.battle, sequence, body.name, keep_seats=body.keep_seats)
    return battle_info(branch, "gm")


@routes.get("/api/battles/{battle}/forks", allow=battle_gm)
def list_branches(access: Access) -> list[Branch]:
    """The battle's source, its forks, and its source's other forks."""
    return [Branch(battle_info(b, "gm"), n) for b, n in forking.related_battles(access.battle)]


def _report(past: Past, span: ReportSpan) -> Report:
    if span.beside is not None and not past.access.audience.gm:
        raise Denied("forbidden", "only the GM may compare branches")
    start = forking.state_where_forked(past.access.battle, span.beside) if span.beside else None
    return report_of(past.reels_between(start, span.through))
