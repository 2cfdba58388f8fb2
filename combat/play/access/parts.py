"""Lists the parts of a battle and of its side adventures, which share their seats."""

from django.db.models import Q
from msgspec import Struct

from combat.engine.state import Side
from combat.store.reading import load_head
from combat.store.tables.battles import StoredBattle


class SharedPart(Struct, frozen=True):
    id: str
    name: str
    side: Side
    battle: str
    """The outermost battle that has it: a side adventure, if it was added there."""


def sharing_seats(battle: StoredBattle) -> Q:
    """The battles that share its places."""
    return Q(id=battle.seating_id) | Q(outermost=battle.seating_id)


def parts_of(battle: StoredBattle) -> dict[str, SharedPart]:
    """Side by side, in the order of the sides."""
    parts: dict[str, SharedPart] = {}
    for member in StoredBattle.objects.filter(sharing_seats(battle)).order_by("created"):
        if not member.is_closed:
            state = load_head(member.id).state
            order = list(state.sides)
            for player in sorted(state.players.values(), key=lambda each: order.index(each.side)):
                side = state.sides[player.side]
                parts.setdefault(player.id, SharedPart(player.id, player.name, side, member.id))
    return parts


def admit_holder_of(part: SharedPart) -> None:
    """Lets a part's holder into its battle, however lately it was added. The row must be locked."""
    battle = StoredBattle.objects.get(id=part.battle)
    battle.part_names[part.id] = part.name
    if battle.parent_id is not None and part.id not in battle.seen_by:
        battle.seen_by.append(part.id)
    battle.save(update_fields=["part_names", "seen_by"])
