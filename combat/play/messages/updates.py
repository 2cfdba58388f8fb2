"""What a seat is told of a battle, around the engine's views and patches."""

from typing import Literal

from combat.engine.display import Entry, Patch, Shown, View
from combat.engine.state import Id, Value
from combat.play.messages.requests import Handle, Message
from combat.store.heads import Hold

Role = Literal["gm", "player", "spectator"]


class Viewpoint(Value, frozen=True):
    """Whose eyes to use. The GM may take any `player`'s, and anyone a `spectator`'s."""

    player: Id | None = None
    spectator: bool = False


class You(Shown, frozen=True):
    """The role that the view is for, and in which commands are taken."""

    role: Role
    name: str
    player: str | None = None
    is_gm: bool = False
    """True also while the GM looks through another's eyes."""
    notice: str = ""
    """Says so if the GM has taken the part that this seat last held."""


class History(Shown, frozen=True):
    """Where the battle's history stands. Only the GM is told what can be undone."""

    epoch: int
    hold: Hold = ""
    """A side adventure takes no commands once it is "merged", or its start is "undone"."""
    can_undo: bool = False
    can_redo: bool = False


class Screen(Message, frozen=True, tag="view"):
    """Replaces all that the client holds, its log too: on connecting, and after an undo."""

    battle: str
    campaign: str
    you: You
    history: History
    view: View
    at: Handle
    """Pass it as the log's `until`, and the log ends where the patches begin."""
    parent: str | None = None
    """The battle that this side adventure left."""
    side_adventures: dict[str, str] = {}
    """The battle that each fight which is away has become."""


class Update(Message, frozen=True, tag="patch"):
    patch: Patch
    at: Handle
    """Where the patch's log begins."""
    history: History | None = None
    """Given when it has changed."""


class LoggedAction(Shown, frozen=True):
    """The lines that one action wrote."""

    at: Handle
    entries: list[Entry]


class LogPage(Shown, frozen=True):
    """One round, oldest first. Round 0 is the set-up."""

    round: int
    passages: list[LoggedAction]
    earlier: int | None = None
    """The round to ask for next."""


class SeatPresence(Shown, frozen=True):
    name: str
    online: bool


class Presence(Message, frozen=True, tag="presence"):
    gm_online: bool
    players: dict[str, SeatPresence]
    """Who has taken each part. A free part is left out."""
    spectators: int
