"""Making, renaming and deleting campaigns."""

from combat.play.access.rights import Caller
from combat.play.campaign.battles import delete_battle
from combat.play.messages.notices import notify_war_room
from combat.store.erasing import erase_campaign
from combat.store.tables.battles import Campaign, StoredBattle


def create(owner: Caller, name: str) -> Campaign:
    return Campaign.objects.create(name=name, owner_id=owner.user)


def newest_or_first(owner: Caller) -> Campaign:
    newest = next(filter(owner.owns, owner.campaigns()), None)
    return newest or create(owner, "My campaign")


def rename(campaign: Campaign, name: str) -> None:
    campaign.name = name
    campaign.save(update_fields=["name"])


def delete(campaign: Campaign) -> None:
    Campaign.objects.filter(id=campaign.id).update(hidden=True)
    notify_war_room(campaign.id)
    for battle in StoredBattle.with_hidden.filter(campaign=campaign, parent=None):
        delete_battle(battle)
    erase_campaign(campaign.id)
