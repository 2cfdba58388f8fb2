"""Stores and reads chat. A whisper reaches only its author and recipient: not even the GM."""

from datetime import datetime, timedelta
from typing import Annotated

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec import Meta, Struct

from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.state import Id, Value
from combat.play.access.rights import Access, AccessList
from combat.play.messages.notices import touch
from combat.play.messages.problems import Denied
from combat.play.messages.requests import Message
from combat.play.table.socket_addresses import GMS, ONLOOKERS
from combat.store.reading import first_or_missing
from combat.store.tables.battles import StoredBattle
from combat.store.tables.chat import Remark

PAGE = 50
MOST_A_MINUTE = 60
MOST_A_SEAT = 5000
"""In one battle."""


class Saying(Value, frozen=True):
    """For the whole table, unless it is whispered `to_gm`, `to_player` or `to_author_of`."""

    text: Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00]*$")]
    to_gm: bool = False
    to_player: Id | None = None
    to_author_of: Id | None = None
    """A message's id. This reaches also someone who holds no part."""
    id: Id | None = None
    """The sender's own. Resending it is harmless."""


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
    sent_as: str | None = None
    """The `id` that its author gave it."""


class ChatPage(Shown, frozen=True):
    """Oldest first."""

    said: list[Said]
    has_earlier: bool = False


class NewChat(Struct, frozen=True):
    """What has raised a battle's stamp."""

    stamp: int
    said: list[tuple[Said, tuple[str, str] | None]]
    """Each with the addresses that it is for. With none, everyone."""
    only_chat: bool


def say(access: Access, author: str, saying: Saying) -> Said:
    if author == ONLOOKERS:
        raise Denied("forbidden", "go back to your own view to chat")
    if not saying.text.strip():
        raise Refused("the message is empty")
    battle = access.battle.id
    with transaction.atomic():
        touch(Q(id=battle))  # which locks its row, so that stamps are stored in their order
        own = Remark.objects.filter(battle=battle, author=author)
        if saying.id and (repeat := own.filter(receipt=saying.id).first()):
            return _shown(repeat)
        _check_limits(own)
        recipient, recipient_name = _recipient(battle, author, saying)
        remark = Remark.objects.create(
            battle_id=battle,
            author=author,
            recipient=recipient,
            name=access.you.name,
            part=access.you.player or "",
            recipient_name=recipient_name,
            text=saying.text.strip(),
            receipt=saying.id or "",
            stamp=_stamp(battle),
        )
    return _shown(remark)


def page(battle: str, reader: str, before: str | None) -> ChatPage:
    remarks = _visible_to(battle, reader)
    if before is not None:
        remarks = remarks.filter(id__lt=_find(remarks, before).id)
    latest = list(remarks.order_by("-id")[: PAGE + 1])
    return ChatPage([_shown(remark) for remark in reversed(latest[:PAGE])], len(latest) > PAGE)


def new_since(battle: str, stamp: int) -> NewChat:
    now = _stamp(battle)
    remarks = Remark.objects.filter(battle=battle, stamp__gt=stamp, stamp__lte=now)
    said = [
        (_shown(remark), (remark.author, remark.recipient) if remark.recipient else None)
        for remark in remarks.order_by("stamp")
    ]
    return NewChat(now, said, only_chat=len(said) == now - stamp)


def _stamp(battle: str) -> int:
    stamps = StoredBattle.objects.filter(id=battle).values_list("stamp", flat=True)
    return first_or_missing(stamps, "there is no such battle")


def _visible_to(battle: str, reader: str) -> QuerySet[Remark]:
    visible = Q(recipient="") | Q(recipient=reader) | Q(author=reader)
    return Remark.objects.filter(visible, battle=battle)


def _find(remarks: QuerySet[Remark], key: str) -> Remark:
    return first_or_missing(remarks.filter(key=key), "there is no such message")


def _check_limits(own: QuerySet[Remark]) -> None:
    if own.filter(time__gt=timezone.now() - timedelta(minutes=1)).count() >= MOST_A_MINUTE:
        raise Denied("too_fast", f"too many messages: the limit is {MOST_A_MINUTE} a minute")
    if own.count() >= MOST_A_SEAT:
        raise Refused(f"a seat may send {MOST_A_SEAT:,} messages in one battle")


def _recipient(battle: str, author: str, saying: Saying) -> tuple[str, str]:
    """Their address and name, which are empty for the whole table."""
    if sum(map(bool, (saying.to_gm, saying.to_player, saying.to_author_of))) > 1:
        raise Refused("a whisper is for one seat or another, not both")
    address = GMS if saying.to_gm else None
    if saying.to_author_of is not None:
        address = _find(_visible_to(battle, author), saying.to_author_of).author
    if address == GMS:
        return GMS, "GM"
    if address is None and saying.to_player is None:
        return "", ""
    for seat, admitted_seat in AccessList.read(battle).admitted.items():
        if seat == address or admitted_seat.player == saying.to_player:
            return seat, admitted_seat.name
    gone = "they have left the battle" if address else "nobody holds that part"
    raise Refused(f"{gone}, so the whisper was not sent")


def _shown(remark: Remark) -> Said:
    return Said(
        id=remark.key,
        name=remark.name,
        text=remark.text,
        time=remark.time,
        gm=remark.author == GMS,
        player=remark.part or None,
        whispered_to=remark.recipient_name or None,
        sent_as=remark.receipt or None,
    )
