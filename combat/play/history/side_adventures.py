"""Stores the start and the merge of a side adventure, in one transaction for both battles."""

from functools import partial
from hashlib import blake2b

from django.db.models import Q
from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import State
from combat.play.campaign.battles import save_new_battle, set_hold
from combat.play.messages.notices import touch
from combat.play.referees import live_referee
from combat.store.heads import Draft, Head, Hold
from combat.store.reading import Lineage, load_head, state_at
from combat.store.tables.battles import CLOSED, StoredBattle


def id_for(parent: StoredBattle, receipt: str) -> str:
    """Follows from the command's id, so that a repeat gets the same answer."""
    return blake2b(receipt.encode(), key=parent.secret.encode(), digest_size=6).hexdigest()


def start(draft: Draft, parent: StoredBattle, fight_id: str) -> None:
    state = draft.state
    leaving, first = send_away(state, fight_id, live_referee(state))
    fight = state.fight(fight_id)
    draft.command(leaving)
    child = partial(
        StoredBattle,
        id=id_for(parent, draft.receipt or ""),
        campaign_id=parent.campaign_id,
        holds_copies=True,
        parent_id=parent.id,
        outermost_id=parent.seating_id,
        parent_fight=fight_id,
        sent_at=draft.head.header.sequence,
        seen_by=[
            player
            for player in ("", *state.players)
            if Audience(player=player or None).sight(state).sees_fight(state, fight)
            and (parent.parent_id is None or player in parent.seen_by)
        ],
    )
    draft.also(lambda: save_new_battle(child(), first))
    draft.also(touch, Q(id=parent.id))


def merge(draft: Draft, fight_id: str) -> None:
    state = draft.state
    name = state.fight(fight_id).setup.name
    children = StoredBattle.objects.filter(parent=draft.battle, parent_fight=fight_id)
    child = next((each for each in children if not each.is_closed), None)
    if child is None:
        raise Refused(f"{name} is not away on a side adventure")
    head = load_head(child.id)
    draft.command(bring_back(state, fight_id, head.state, live_referee(state)))
    merged = {"merged_at": draft.head.header.sequence, "merged_from": head.header.sequence}
    draft.also(children.filter(id=child.id).update, **merged)
    _set_hold(draft, child, head, "merged")


def match_undo_or_redo(draft: Draft, target: int) -> None:
    """Opens or closes a battle's side adventures to match the commit that it jumps to."""
    children = StoredBattle.objects.filter(parent=draft.battle)
    if not children:
        return
    lineage = Lineage(draft.battle, target)
    for child in children:
        head = load_head(child.id)
        wanted: Hold = "merged" if child.merged_at in lineage else ""
        wanted = wanted if child.sent_at in lineage else "undone"
        if wanted == (head.header.hold if head.header.hold in CLOSED else ""):
            continue
        if wanted == "merged" and _was_played_on(child, head.state):
            raise Refused(f"{head.state.name} has been played on since: bring it back afresh")
        _set_hold(draft, child, head, wanted)


def _was_played_on(child: StoredBattle, now: State) -> bool:
    merged = state_at(child.id, child.merged_from or 0)
    return replace(merged, house=now.house) != now


def _set_hold(draft: Draft, child: StoredBattle, head: Head, hold: Hold) -> None:
    set_hold(draft, child.id, head, hold)
    draft.also(touch, Q(id=draft.battle))
