"""Routes that read the war room and archive a battle. Its socket sends rows as they change."""

from combat.api.guards import battle_gm, campaign_gm
from combat.api.routing import Routes
from combat.engine.state import Value
from combat.play.access.rights import Access
from combat.play.campaign import war_room
from combat.store.tables.battles import Campaign
from combat.store.wars import last_header

routes = Routes()


class Archiving(Value, frozen=True):
    archived: bool


@routes.get("/api/campaigns/{campaign}/dashboard", allow=campaign_gm)
def read_war_room(campaign: Campaign) -> war_room.WarRoom:
    """Every battle of a campaign, with what it needs next."""
    version = last_header(campaign.id).sequence
    return war_room.WarRoom(dict(war_room.rows(campaign.id)), whole=True, war=version)


@routes.put("/api/battles/{battle}/archived", allow=battle_gm)
def archive_battle(access: Access, body: Archiving) -> None:
    """Puts a battle away in the war room, or brings it back. Nothing else about it changes."""
    war_room.set_archived(access.battle.id, body.archived)
