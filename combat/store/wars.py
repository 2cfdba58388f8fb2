"""A campaign's war as a stream. Each process keeps the latest heads that it has read."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from operator import attrgetter

import msgspec
from django.db import transaction

from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION
from combat.engine.sheets.validation import in_words
from combat.store.games import game_of
from combat.store.heads import Format, Header, StreamDraft, StreamHead
from combat.store.library_uploads import lock_campaign
from combat.store.reading import Missing, head_at, read_header, records
from combat.store.tables.battles import StoredBattle
from combat.war.events import AnyEvent, Change, Event, Returned, evolve
from combat.war.state import War

WARS_KEPT = 16

WarHead = StreamHead[War]
_decoder = msgspec.json.Decoder(list[AnyEvent])


def _encode(events: Sequence[Event]) -> str:
    """Refuses events that could not be read back."""
    text = msgspec.json.encode(events)
    try:
        _decoder.decode(text)
    except msgspec.ValidationError as error:
        why = in_words(error, list[AnyEvent])
        raise Refused(f"this would leave the campaign past one of its limits ({why})") from None
    return text.decode()


def _decode(text: str | bytes, version: int) -> list[AnyEvent]:
    if version > FORMAT_VERSION:
        raise Refused("this campaign was saved by a newer Echelon: upgrade Echelon to open it")
    return _decoder.decode(text)


WARS = Format(
    empty=War,
    encode=_encode,
    decode=_decode,
    fold=evolve,
    decode_state=msgspec.json.Decoder(War).decode,
    size_in_events=lambda war: len(war.records),
    clock=attrgetter("day"),
    # A step follows a battle, and is made again from that battle after any undo or redo.
    keeps_redo=lambda kind, _: kind == "step",
)


class WarDraft(StreamDraft[War]):
    format = WARS


def stream_of(campaign: str) -> str:
    return f"w{campaign}"


def last_header(campaign: str) -> Header:
    """Its sequence is 0 until the campaign has a record or a place."""
    with suppress(Missing):
        return read_header(stream_of(campaign))
    return Header()


def load_war(campaign: str, sequence: int | None = None) -> WarHead:
    """By default, as it is now."""
    stream, kept = stream_of(campaign), _kept(campaign)
    header = last_header(campaign) if sequence is None else read_header(stream, sequence)
    if header != (head := kept[0]).header:
        head = head_at(stream, header, WARS, head)
        if sequence is None:
            _keep(campaign, head)
    give_games(head.state, campaign)
    return head


def give_games(war: War, campaign: str) -> None:
    war.find_game = cache(partial(game_of, campaign))


def draft_war(campaign: str, receipt: str | None = None) -> WarDraft:
    """Every writer locks the campaign first, so one that holds the lock already cannot lose."""
    draft = WarDraft(stream_of(campaign), load_war(campaign), receipt)
    draft.locks.append(partial(lock_campaign, campaign))
    if not draft.head.header.sequence:
        draft.locks.append(partial(open_stream, campaign))
        draft.add("start", Change(draft.state))
    draft.also(lambda: _keep(campaign, draft.head))
    return draft


def open_stream(campaign: str) -> None:
    StoredBattle.streams.get_or_create(id=stream_of(campaign), campaign_id=campaign, is_war=True)


def homecomings(campaign: str) -> Callable[[int], Returned]:
    """Reads the one in a commit, each once."""

    @cache
    def read(sequence: int) -> Returned:
        (record,) = records(stream_of(campaign), sequence, sequence, WARS)
        return next(event for event in record.events if isinstance(event, Returned))

    return read


def _keep(campaign: str, head: WarHead) -> None:
    """Only once it is sure not to be rolled back."""
    transaction.on_commit(partial(_kept(campaign).__setitem__, 0, head))


@lru_cache(maxsize=WARS_KEPT)
def _kept(_campaign: str) -> list[WarHead]:
    return [StreamHead(Header(), War())]
