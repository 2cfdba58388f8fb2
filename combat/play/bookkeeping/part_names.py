"""What a battle's row says of its parts, so that rights can be checked without its stream."""

from django.db.models import Q

from combat.engine.state import State
from combat.play.messages.notices import touch
from combat.store.heads import Head
from combat.store.tables.battles import StoredBattle


def part_names(state: State) -> dict[str, str]:
    return {player.id: player.name for player in state.players.values()}


def copy_part_names(battle: str, head: Head) -> None:
    """Copies the parts' names to the battle's row, and lets in all who have a unit there."""
    row = StoredBattle.with_hidden.filter(id=battle, summary_at=head.header.sequence)
    for parent, names, seen_by in row.values_list("parent", "part_names", "seen_by"):
        units = head.state.units.values() if parent else ()
        playing = {unit.player for unit in units if unit.player and unit.status != "removed"}
        newcomers, now_named = sorted(playing.difference(seen_by)), part_names(head.state)
        if newcomers or names != now_named:
            row.update(part_names=now_named, seen_by=seen_by + newcomers)
            touch(Q(id=battle) | Q(id=parent))
