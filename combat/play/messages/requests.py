"""What a seat asks of a battle, and the answers. A socket and HTTP carry the same ones."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.engine.commands import AnyCommand, Command, EditUnits, EndFight, Faces, Harm, SetStatus
from combat.engine.display import Shown
from combat.engine.state import Id, Value
from combat.simulation.autoplay import AutoMethod
from combat.store.tables.jobs import Span

Count = Annotated[int, Meta(ge=0, le=10**9)]
Handle = Annotated[str, Meta(max_length=40)]
"""Names a moment of a battle, and says nothing of how much came before it."""


class Undo(Command, frozen=True, tag="undo"):
    """Takes back the last command, and all that followed from it."""


class UndoLine(Command, frozen=True, tag="undo_line"):
    """Goes back to before a line of the GM's log: the `line`th, from 0, of a passage or patch."""

    at: Handle
    line: Count = 0


class ChangeRoll(Command, frozen=True, tag="change_roll"):
    """Goes back to a line's turn, and plays on with other faces for the `roll`th of its rolls."""

    at: Handle
    roll: Count
    faces: Faces
    line: Count = 0


class UndoToRound(Command, frozen=True, tag="undo_to_round"):
    """Goes back to the start of a round, before anyone had declared."""

    round: Count


class Redo(Command, frozen=True, tag="redo"):
    """Takes back the last undo."""


class Pause(Command, frozen=True, tag="pause"):
    """Stops or resumes automatic resolution."""

    paused: bool


class SendAway(Command, frozen=True, tag="send_away"):
    """Makes a fight a side adventure: a battle of its own, which the answer names."""

    fight: Id


class BringBack(Command, frozen=True, tag="bring_back"):
    """Merges a side adventure into the battle that it left, to which this is sent."""

    fight: Id


class RunFight(Command, frozen=True, tag="run_fight"):
    """Has a worker play a fight and those in it, afresh. A `method` switches them to it first."""

    fight: Id
    span: Span = "end"
    method: AutoMethod | None = None


class StopFight(Command, frozen=True, tag="stop_fight"):
    """Cancels a fight's job or discards its result. It gets no other until it is run again."""

    fight: Id


Edits = Annotated[tuple[EditUnits | SetStatus | Harm | EndFight, ...], Meta(max_length=500)]


class AcceptResult(Command, frozen=True, tag="accept_result"):
    """Lands a worker's result as one step to undo. What its edits take back never lands."""

    job: Id
    edits: Edits = ()


JobCommand = RunFight | StopFight | AcceptResult
HistoryCommand = (
    Undo | UndoLine | ChangeRoll | UndoToRound | Redo | Pause | SendAway | BringBack | JobCommand
)


class Submission(Value, frozen=True, tag_field="type", tag="command"):
    """A command, with the round and epoch that its sender saw. Resending an `id` is harmless."""

    id: Id
    round: Count
    epoch: Count
    command: AnyCommand | HistoryCommand
    step: Annotated[str, Meta(max_length=400)] | None = None
    """The clock's. With it, a command that answers a turn or a roll cannot answer the next one."""


class Message(Shown, frozen=True, tag_field="type"):
    """The base of all that a socket is sent."""


class Done(Message, frozen=True, tag="done"):
    """The command is on disk."""

    id: str
    battle: str | None = None
    """The side adventure that it started."""


ProblemCode = Literal[
    "malformed",
    "unknown_caller",
    "forbidden",
    "not_found",
    "stale",
    "too_large",
    "refused",
    "too_fast",
    "unavailable",
    "fault",
]


class Problem(Message, frozen=True, tag="problem"):
    """Why something was not done. After "too_fast" or "unavailable", send it again unchanged."""

    code: ProblemCode
    detail: str
    id: str | None = None
    """The id of the command or the question, where it could be read."""
