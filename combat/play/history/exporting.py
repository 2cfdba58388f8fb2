"""Writes battles and campaigns to a file, a commit at a time, without seats or tokens."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import starmap
from typing import IO, Any, cast

from django.db.models import OuterRef, Q, Subquery
from msgspec import Raw

from combat.engine.errors import Refused
from combat.formats.archive import lines
from combat.formats.archive.battles import BAD_EVENT_ERRORS
from combat.formats.archive.lines import Line, write_archive
from combat.formats.images import PictureKind
from combat.formats.stored_events import encode_events
from combat.play.access.parts import sharing_seats
from combat.play.campaign.library import unit_of
from combat.replay.reels import Reel, with_each_plan_once
from combat.store import plan_files
from combat.store.heads import BATTLES, Format, Hold
from combat.store.library_uploads import library_rows
from combat.store.reading import Missing
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.store.tables.history import Fork
from combat.store.tables.trend import SummaryTrend
from combat.store.wars import WARS

COMMITS_A_QUERY = 200


def export_battle(file: IO[bytes], battle: StoredBattle) -> None:
    """With its side adventures. A side adventure goes with the battle that it left."""
    root = battle.outermost or battle
    battles = _streams(root.campaign_id, sharing_seats(root))
    write_archive(file, "battle", root.summary["name"], battles)


def export_campaign(file: IO[bytes], campaign: Campaign) -> None:
    write_archive(file, "campaign", campaign.name, _campaign(campaign))


def export_views(file: IO[bytes], name: str, reels: Iterable[Reel]) -> None:
    write_archive(file, "views", name, _views(reels))


def _views(reels: Iterable[Reel]) -> Iterator[Line]:
    for reel in with_each_plan_once(reels):
        yield lines.ViewLine(reel.view, reel.same_plans)
        yield from (lines.PatchLine(frame.patch) for frame in reel.frames)


def _campaign(campaign: Campaign) -> Iterator[Line]:
    yield from (lines.GameLine(game.key, game.text) for game in campaign.games.all())
    yield from (lines.HouseLine(*each) for each in sorted(campaign.house.items()))
    for row in library_rows(campaign.id):
        yield lines.LibraryLine(row.id, row.ruleset, unit_of(row))
    yield from _streams(campaign.id, Q(campaign=campaign), whole=True)


def _streams(campaign: str, which: Q, *, whole: bool = False) -> Iterator[Line]:
    """After their plans' pictures. A `whole` campaign has its own plans too, and its war last."""
    last = StoredCommit.objects.filter(battle=OuterRef("id")).order_by("-sequence")
    # One query, so that a battle, its side adventures and the war are cut at the same instant.
    found = StoredBattle.streams.filter(which, hidden=False).order_by("created")
    tips: dict[StoredBattle, int] = {
        each: each.tip for each in found.annotate(tip=Subquery(last.values("sequence")[:1]))
    }
    plans, pictures = plan_files.kept_by_campaign(campaign) if whole else ({}, set())
    yield from starmap(lines.PlanLine, plans.items())
    wanted = plan_files.pictures_of_battles(which).union(pictures)
    yield from starmap(lines.PlanPictureLine, plan_files.read_each(campaign, "picture", wanted))
    for battle in _parents_first([each for each in tips if not each.is_war]):
        yield _battle_line(battle)
        yield from _commits(battle.id, tips[battle], BATTLES)
        for change in battle.house_changes.filter(after__lte=tips[battle]).order_by("id"):
            yield lines.HouseChangeLine(change.after, change.numbers)
        for picture in battle.pictures.order_by("id").iterator(1):
            kind, data = cast(PictureKind, picture.kind), bytes(picture.data)
            yield lines.PictureLine(kind, picture.subjects, data, picture.width, picture.centre)
    for war in [each for each in tips if each.is_war]:
        yield lines.WarLine()
        yield from _commits(war.id, tips[war], WARS)


def _commits(battle: str, tip: int, form: Format[Any]) -> Iterator[Line]:
    """One that cannot be read goes as it was stored, so that nothing is blocked or left out."""
    rows = StoredCommit.objects.filter(battle=battle, sequence__range=(1, tip))
    written = 0
    for row in rows.order_by("sequence").iterator(COMMITS_A_QUERY):
        to = row.parent if row.jump else 0
        line = partial(lines.CommitLine, cast(Any, row.kind), row.time, cast(Hold, row.hold), to)
        try:
            yield line(Raw(encode_events(form.decode(row.events, row.version))))
        except (Refused, *BAD_EVENT_ERRORS):
            yield line(unreadable=lines.Unreadable(row.version, row.events))
        written += 1
    if written != tip:
        raise Missing("a battle was deleted during the export: try again")


def _parents_first(
    battles: list[StoredBattle], parent: str | None = None
) -> Iterator[StoredBattle]:
    for battle in battles:
        if battle.parent_id == parent:
            yield battle
            yield from _parents_first(battles, battle.id)


def _battle_line(battle: StoredBattle) -> lines.BattleLine:
    fork = Fork.objects.filter(battle=battle).first()
    adventure_link = None
    if battle.parent_id is not None:
        adventure_link = lines.SideAdventureLink(
            battle.parent_id,
            battle.parent_fight,
            battle.seen_by,
            battle.sent_at or 0,
            battle.merged_at,
            battle.merged_from,
        )
    fork_link = lines.ForkLink(fork.source, fork.round) if fork else None
    archived = SummaryTrend.objects.filter(battle=battle, archived=True).exists()
    return lines.BattleLine(
        battle.id, battle.created, adventure_link, fork_link, battle.holds_copies, archived
    )
