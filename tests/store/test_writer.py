import asyncio

import pytest
from django.db import IntegrityError, connection

from combat.store import writer
from combat.store.appending import append
from combat.store.reading import load_head, records
from combat.store.shortcut import MOST_ROWS
from combat.store.threads import in_thread
from combat.store.writer import Writer
from tests.support.skirmish import draft_of, stored

AWKWARD = 'tab\t line\n back\\slash \\N \\. "quote" 100%s $1 🎲'


def new_drafts(count):
    return [draft_of(stored(), AWKWARD, receipt=AWKWARD) for _ in range(count)]


def is_stored(draft):
    last = draft.head.header.sequence
    (read,), (written,) = records(draft.battle, last, last), draft.records
    return (read.header, read.events) == (written.header, written.events)


@pytest.fixture
def on_the_thread(monkeypatch):
    """The size of each batch that the writer's thread was given."""
    sizes = []
    monkeypatch.setattr(writer, "append", lambda batch: (sizes.append(len(batch)), append(batch)))
    return sizes


@pytest.mark.parametrize("others", [1, 4])
async def test_a_draft_that_loses_does_not_spoil_its_batch(database, others):
    battles = [await in_thread(stored) for _ in range(1 + others)]
    drafts = [await in_thread(draft_of, battle) for battle in (battles[0], *battles)]
    results = await asyncio.gather(*map(Writer().write, drafts), return_exceptions=True)
    assert [type(result) for result in results] == [
        type(None),
        IntegrityError,
        *[type(None)] * others,
    ]
    assert await in_thread(load_head, battles[1]) == drafts[2].head


async def test_a_bulky_draft_is_stored_once_and_shares_no_batch_on_postgresql(
    database, on_the_thread
):
    battle, text = await in_thread(stored), "x" * writer.BULKY_CHARACTERS
    rivals = [await in_thread(draft_of, battle, text) for _ in range(2)]
    results = await asyncio.gather(*map(Writer().write, rivals), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), IntegrityError]
    assert on_the_thread == ([1, 1] if connection.vendor == "postgresql" else [2, 1, 1])
    assert await in_thread(is_stored, rivals[0])


@pytest.mark.parametrize("count", [1, 4])
def test_a_batch_keeps_every_character_of_its_text(database, count):
    drafts = new_drafts(count)
    append(drafts)
    assert all(map(is_stored, drafts))


@pytest.mark.parametrize(
    ("count", "batches"), [(1, []), (MOST_ROWS, []), (MOST_ROWS + 1, [MOST_ROWS + 1])]
)
async def test_a_few_plain_commits_reach_postgresql_with_no_thread(
    postgresql_database, on_the_thread, count, batches
):
    drafts = await in_thread(new_drafts, count)
    await asyncio.gather(*map(Writer().write, drafts))
    assert on_the_thread == batches
    assert await in_thread(all, map(is_stored, drafts))


async def test_a_commit_with_an_extra_keeps_its_transaction(database):
    (draft,) = await in_thread(new_drafts, 1)
    draft.also(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await Writer().write(draft)
    assert await in_thread(load_head, draft.battle) == draft.base


async def test_a_dropped_connection_loses_nothing_and_is_made_again(
    postgresql_database, on_the_thread, caplog
):
    def drop_the_shortcut():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND query LIKE 'INSERT%VALUES ($1,%'"
            )

    before, during, after = await in_thread(new_drafts, 3)
    write = Writer().write
    await write(before)
    await in_thread(drop_the_shortcut)
    await write(during)
    await write(after)
    assert on_the_thread == [1]
    assert caplog.text.count("the shortcut failed") == 1
    assert await in_thread(all, map(is_stored, (before, during, after)))
