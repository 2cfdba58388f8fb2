"""Every message of a battle's socket. A new kind joins one of the two unions."""

from enum import IntEnum

from combat.engine.state import Value
from combat.play.background.status import Countdown, Jobs
from combat.play.messages.requests import Done, Message, Problem, Submission
from combat.play.messages.updates import Presence, Screen, Update
from combat.play.table.chat import Said
from combat.play.table.menus import AskMenu, MenuGiven
from combat.play.table.pictures import PicturesChanged
from combat.play.table.pings import Ping, Pinged
from combat.play.table.television import JoinCode


class Heartbeat(Value, frozen=True, tag_field="type", tag="heartbeat"):
    """Asks for an `Alive`, since a browser cannot see the websocket's own pings."""


class Alive(Message, frozen=True, tag="alive"):
    pass


class Closed(IntEnum):
    """Why the server closed a socket."""

    NO_ACCESS = 4403
    """Follows a `Problem`. Connecting again will not help."""
    TRY_AGAIN = 1013


ClientMessage = Submission | AskMenu | Ping | Heartbeat
ServerMessage = (
    Screen
    | Update
    | Done
    | Problem
    | MenuGiven
    | Presence
    | Alive
    | Jobs
    | Countdown
    | Pinged
    | Said
    | JoinCode
    | PicturesChanged
)
