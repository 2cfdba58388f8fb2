"""What the GM puts on the room's TV."""

from combat.play.requests import Message


class JoinCode(Message, frozen=True, tag="join_code"):
    """The invitation, for screens that onlookers watch. With no `url`, it is taken down."""

    url: str = ""
    qr: str = ""
