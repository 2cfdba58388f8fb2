"""The GM changes a roll that is in the log: its turn is undone and played again, as one command."""

from combat.engine.errors import Refused
from combat.engine.events import Commit, RoundBegan, StepTaken
from combat.engine.gm.repeat_turn import PastRoll, past_rolls, play_again
from combat.play.history import undo
from combat.play.messages.requests import ChangeRoll
from combat.play.referees import live_referee
from combat.store.heads import Draft, Header
from combat.store.reading import Lineage, read_header
from combat.store.tables.battles import StoredBattle


def rolls_of_turn(battle: StoredBattle, at: str, line: int) -> list[PastRoll]:
    lineage = Lineage(battle.id, read_header(battle.id).sequence)
    return past_rolls(_turn_at(lineage, battle.secret, at, line)[1])


def change_roll(draft: Draft, secret: str, command: ChangeRoll) -> None:
    header, commit = _turn_at(undo.lineage_of(draft), secret, command.at, command.line)
    undo.go_back(draft, header.parent)
    if draft.state.phase not in ("setup", "resolving"):
        raise _not_a_turn()
    referee = live_referee(draft.state)
    draft.command(play_again(draft.state, commit, command.roll, command.faces, referee))
    draft.mark_as_one_command()


def _turn_at(lineage: Lineage, secret: str, at: str, line: int) -> tuple[Header, Commit]:
    header, commit = undo.commit_of_line(lineage, secret, at, line)
    if not any(type(event) in (StepTaken, RoundBegan) for event in commit.events):
        raise _not_a_turn()
    return header, commit


def _not_a_turn() -> Refused:
    return Refused("that roll was not part of a turn at the table: undo it and make it again")
