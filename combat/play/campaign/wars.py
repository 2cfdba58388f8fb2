"""Writes to a campaign's war, with the retries and receipts of a battle."""

from collections.abc import Callable

from asgiref.sync import async_to_sync, sync_to_async

from combat.play.messages.notices import notify_war_room
from combat.play.runtime.writing import write_with_retries
from combat.store.appending import append
from combat.store.wars import WarDraft, draft_war, last_header, stream_of
from combat.war.events import Change
from combat.war.theatre import look


def write_war(
    campaign: str, fill: Callable[[WarDraft], object], receipt: str | None = None
) -> None:
    """`fill` runs again if it loses a race, on the war's stream or on that of a battle."""
    seen = 0

    def attempt() -> None:
        nonlocal seen
        draft = draft_war(campaign, receipt)
        seen = draft.base.header.sequence
        fill(draft)
        append([draft])
        notify_war_room(campaign)

    def has_moved() -> bool:
        return last_header(campaign).sequence != seen

    retrying = async_to_sync(write_with_retries)
    retrying(stream_of(campaign), receipt, sync_to_async(attempt), sync_to_async(has_moved))


def change_war(campaign: str, make: Callable[[Change], object]) -> None:
    """As one command."""

    def fill(draft: WarDraft) -> None:
        make(change := Change(draft.state))
        look(change)
        draft.command(change)

    write_war(campaign, fill)
