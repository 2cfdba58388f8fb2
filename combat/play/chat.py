"""Table chat. A whisper reaches its author and its recipient, and nobody else: not even the GM."""

from datetime import datetime, timedelta
from typing import Annotated

from django.db.models import Q
from django.utils import timezone
from msgspec import Meta

from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.state import Id, Value
from combat.play.access import Access, Door
from combat.play.addresses import GMS, ONLOOKERS
from combat.play.news import tell
from combat.play.problems import Denied
from combat.play.requests import Message
from combat.store.chat import Remark
from combat.store.reading import Missing

PAGE = 50
MOST_A_MINUTE = 60
MOST_A_SEAT = 5000
"""In one battle."""


class Saying(Value, frozen=True):
    """For the whole table, unless it is whispered `to_gm` or `to_player`."""

    text: Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00]*$")]
    to_gm: bool = False
    to_player: Id | None = None


class Said(Message, frozen=True, tag="said"):
    id: str
    name: str
    text: str
    time: datetime
    gm: bool = False
    player: str | None = None
    """The part that its author held."""
    whispered_to: str | None = None
    """The recipient's name."""


class ChatPage(Shown, frozen=True):
    """Oldest first."""

    said: list[Said]
    has_earlier: bool = False


def say(access: Access, author: str, saying: Saying) -> Said:
    if author == ONLOOKERS:
        raise Denied("forbidden", "go back to your own view to chat")
    if not saying.text.strip():
        raise Refused("the message is empty")
    battle = access.encounter.id
    _check_limits(battle, author)
    recipient, recipient_name = _recipient(battle, saying)
    remark = Remark.objects.create(
        encounter_id=battle,
        author=author,
        recipient=recipient,
        name=access.you.name,
        part=access.you.player or "",
        recipient_name=recipient_name,
        text=saying.text.strip(),
    )
    said = _shown(remark)
    tell(battle, said, (author, recipient) if recipient else None)
    return said


def page(battle: str, reader: str, before: str | None) -> ChatPage:
    heard = Q(recipient="") | Q(recipient=reader) | Q(author=reader)
    remarks = Remark.objects.filter(heard, encounter=battle)
    if before is not None:
        following = remarks.filter(key=before).first()
        if following is None:
            raise Missing("there is no such message")
        remarks = remarks.filter(id__lt=following.id)
    latest = list(remarks.order_by("-id")[: PAGE + 1])
    return ChatPage([_shown(remark) for remark in reversed(latest[:PAGE])], len(latest) > PAGE)


def _check_limits(battle: str, author: str) -> None:
    own = Remark.objects.filter(encounter=battle, author=author)
    if own.filter(time__gt=timezone.now() - timedelta(minutes=1)).count() >= MOST_A_MINUTE:
        raise Denied("too_fast", f"too many messages: the limit is {MOST_A_MINUTE} a minute")
    if own.count() >= MOST_A_SEAT:
        raise Refused(f"a seat may send {MOST_A_SEAT:,} messages in one battle")


def _recipient(battle: str, saying: Saying) -> tuple[str, str]:
    """Their address and name, which are empty for the whole table."""
    if saying.to_player is None:
        return (GMS, "GM") if saying.to_gm else ("", "")
    if saying.to_gm:
        raise Refused("a whisper is for the GM or for a player, not both")
    for seat, occupant in Door.read(battle).occupants.items():
        if occupant.player == saying.to_player:
            return seat, occupant.name
    raise Refused("nobody holds that part, so the whisper was not sent")


def _shown(remark: Remark) -> Said:
    return Said(
        id=remark.key,
        name=remark.name,
        text=remark.text,
        time=remark.time,
        gm=remark.author == GMS,
        player=remark.part or None,
        whispered_to=remark.recipient_name or None,
    )
