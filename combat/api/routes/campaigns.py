"""Routes that say who the caller is, and make, change and delete campaigns."""

from django.conf import settings

from combat.api.bodies import CampaignChange, CampaignInfo, Me, NewCampaign
from combat.api.guards import anyone, campaign_gm, host
from combat.api.routing import Routes
from combat.formats.scenario.assembly import check_house_rules
from combat.play.access.rights import Caller
from combat.play.campaign import campaigns
from combat.play.campaign.house_rules import (
    campaign_numbers,
    change_house_numbers,
    replace_house_numbers,
)
from combat.store.games import game_of
from combat.store.tables.battles import Campaign

routes = Routes()


@routes.get("/api/me", allow=anyone)
def who_am_i(caller: Caller) -> Me:
    """What the caller is, and the campaigns that they run or have a seat in."""
    known = [_info(campaign, gm=caller.runs(campaign)) for campaign in caller.campaigns()]
    return Me(settings.SERVER_MODE, caller.host, caller.account, known)


@routes.post("/api/campaigns", allow=host)
def create_campaign(caller: Caller, body: NewCampaign) -> CampaignInfo:
    """Makes a campaign."""
    return _info(campaigns.create(caller, body.name))


@routes.patch("/api/campaigns/{campaign}", allow=campaign_gm)
def change_campaign(campaign: Campaign, body: CampaignChange) -> CampaignInfo:
    """Renames a campaign, or changes its house numbers, in unfinished battles too."""
    for ruleset, numbers in (*body.house.items(), *body.house_changes.items()):
        check_house_rules(numbers, game_of(campaign.id, ruleset))
    if body.name is not None:
        campaigns.rename(campaign, body.name)
    for ruleset, numbers in body.house.items():
        replace_house_numbers(campaign, ruleset, numbers)
    for ruleset, numbers in body.house_changes.items():
        change_house_numbers(campaign, ruleset, numbers)
    return _info(campaign)


@routes.delete("/api/campaigns/{campaign}", allow=campaign_gm, slow=True)
def delete_campaign(campaign: Campaign) -> None:
    """Deletes a campaign, with all its battles and seats."""
    campaigns.delete(campaign)


def _info(campaign: Campaign, *, gm: bool = True) -> CampaignInfo:
    house = {ruleset: campaign_numbers(campaign, ruleset) for ruleset in campaign.house}
    return CampaignInfo(campaign.id, campaign.name, gm, house)
