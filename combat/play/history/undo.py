"""Undo and redo. Both append a commit that points at an earlier one; nothing is ever removed."""

from combat.engine.audience import GM
from combat.engine.decide import advance
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.engine.log import narrate
from combat.engine.rounds.background import background_fights
from combat.engine.state import State
from combat.play.campaign import house_rules
from combat.play.history import side_adventures
from combat.play.messages.handles import sequence_of
from combat.play.referees import live_referee
from combat.store.heads import Draft, Header
from combat.store.reading import Lineage, load_head


def undo_last(draft: Draft) -> None:
    command = draft.head.header.last_command
    if not command:
        raise Refused("there is nothing to undo")
    go_back(draft, command - 1)


def undo_line(draft: Draft, secret: str, at: str, line: int) -> None:
    header, _ = commit_of_line(lineage_of(draft), secret, at, line)
    go_back(draft, header.parent)


def commit_of_line(lineage: Lineage, secret: str, at: str, line: int) -> tuple[Header, Commit]:
    first = sequence_of(secret, at)
    if first not in lineage:
        raise Refused("that line has been undone already")
    for header, commit in lineage.walk(first):
        line -= len(narrate(commit, GM))
        if line < 0:
            if header.kind == "start":
                raise Refused("the making of a battle cannot be undone")
            return header, commit
    raise Refused("the log has no such line")


def undo_to_round(draft: Draft, number: int) -> None:
    opening = lineage_of(draft).opening(number)
    if opening is None:
        raise Refused(f"this battle has had no round {number}")
    go_back(draft, opening)


def redo(draft: Draft) -> None:
    target = draft.head.header.redo
    if not target:
        raise Refused("there is nothing to redo")
    side_adventures.match_undo_or_redo(draft, target)
    draft.redo(load_head(draft.battle, target))
    house_rules.reapply_later_changes(draft, target)


def go_back(draft: Draft, sequence: int) -> None:
    target = load_head(draft.battle, sequence)
    side_adventures.match_undo_or_redo(draft, sequence)
    draft.undo(target, "paused" if would_advance_at_once(target.state) else "")
    house_rules.reapply_later_changes(draft, sequence)


def would_advance_at_once(state: State) -> bool:
    """Whether what was undone would happen again at once, unless the battle is paused."""
    if any(fight.setup.auto_accept for fight in background_fights(state)):
        return state.phase != "setup"
    try:
        return advance(state, live_referee(state)) is not None
    except Exception:  # noqa: BLE001 - undo is the way out of a step that fails
        return True


def lineage_of(draft: Draft) -> Lineage:
    return Lineage(draft.battle, draft.head.header.sequence)
