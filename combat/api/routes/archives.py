"""Routes that export and import a battle or a campaign."""

import shutil
from functools import partial
from tempfile import TemporaryFile
from typing import Literal

from django.conf import settings
from django.http import StreamingHttpResponse

from combat.api.bodies import BattleFilter, BattleInfo
from combat.api.downloads import battle_file_name, download
from combat.api.guards import any_gm, campaign_gm, host, seated
from combat.api.routes.battles import battle_info
from combat.api.routing import Call, Routes
from combat.engine.display import Shown
from combat.formats.archive.lines import SUFFIX, Archive, Contents
from combat.play.access.rights import Access, Caller
from combat.play.history import exporting
from combat.play.history.importing import import_archive
from combat.play.history.replaying import Past
from combat.play.messages.updates import Viewpoint
from combat.replay.page import write_page
from combat.store import plan_files
from combat.store.tables.battles import Campaign

routes = Routes()

MEDIA = "application/octet-stream"


class ExportQuery(Viewpoint, frozen=True):
    format: Literal["echelon", "html"] = "echelon"


class Imported(Shown, frozen=True):
    holds: Contents
    campaign: str
    battles: list[BattleInfo]
    left_out: list[str] = []
    """Each battle of a campaign that cannot be read: its name, and why."""


@routes.get("/api/battles/{battle}/export", allow=seated, slow=True)
def export_battle(access: Access, query: ExportQuery) -> StreamingHttpResponse:
    """The battle as a file: all of it for the GM, and what they saw for anyone else."""
    past = Past(access, query)
    name = battle_file_name(access.battle, past.audience)
    if query.format == "html":
        script, style = (
            (settings.STATIC_ROOT / "offline" / f"replay.{kind}").read_text("utf-8")
            for kind in ("js", "css")
        )
        page = partial(
            write_page,
            name=past.name,
            script=script,
            style=style,
            reels=past.reels(offline=True),
            read_pictures=partial(plan_files.read_each, access.battle.campaign_id, "picture"),
        )
        return download(f"{name}.html", "text/html; charset=utf-8", page)
    if access.audience.gm:
        write = partial(exporting.export_battle, battle=access.battle)
    else:
        write = partial(exporting.export_views, name=past.name, reels=past.reels())
    return download(name + SUFFIX, MEDIA, write)


@routes.get("/api/campaigns/{campaign}/export", allow=campaign_gm, slow=True)
def export_campaign(campaign: Campaign) -> StreamingHttpResponse:
    """The campaign as a file: its house rules, library and battles, without its seats."""
    write = partial(exporting.export_campaign, campaign=campaign)
    return download(f"{campaign.name} (GM, whole campaign){SUFFIX}", MEDIA, write)


@routes.post("/api/imports", allow=any_gm, slow=True)
def import_file(caller: Caller, query: BattleFilter, call: Call) -> Imported:
    """Imports the export that is the request's body.

    A battle joins `campaign`. A campaign, or a battle with none given, becomes a new campaign.
    """
    chosen = None if query.campaign is None else caller.campaign_to_run(query.campaign)
    with TemporaryFile() as file:
        shutil.copyfileobj(call.request, file)
        archive = Archive(file)
        if chosen is None or archive.label.holds == "campaign":
            name = archive.label.name
            if any(each.name == name for each in caller.campaigns()):
                name = f"{name[:109]} (imported)"
            chosen = Campaign(name=name, owner_id=host(call).user)
        result = import_archive(archive, chosen)
    battles = [battle_info(battle, "gm") for battle in result.battles]
    return Imported(archive.label.holds, chosen.id, battles, result.left_out)
