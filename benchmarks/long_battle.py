"""A stored battle of any length, in which 40 riflemen who cannot die shoot at each other."""

import random
import statistics
import timeit
import tracemalloc
from collections.abc import Callable
from tempfile import TemporaryFile

import msgspec

from benchmarks.armies import endless_match
from combat.engine.audience import GM
from combat.engine.commands import Harm, Resolve
from combat.engine.decide import decide
from combat.formats.archive.lines import Archive
from combat.play.access.rights import Access
from combat.play.campaign.battles import start_battle
from combat.play.history.exporting import export_battle
from combat.play.history.importing import import_archive
from combat.play.history.replaying import Past
from combat.play.history.undo import redo, undo_last
from combat.play.messages.handles import handle_of
from combat.play.messages.updates import You
from combat.play.referees import live_referee
from combat.play.runtime.writing import prepare, write_now
from combat.play.table.screens import log_page, view_of
from combat.store.appending import append
from combat.store.heads import Draft
from combat.store.reading import load_head, records, state_at
from combat.store.tables.battles import Campaign, Snapshot
from tests.support.skirmish import order

TRIES = 21


def seconds(work: Callable[[], object], tries: int) -> list[float]:
    return timeit.repeat(work, "gc.enable()", repeat=tries, number=1)


def milliseconds(work: Callable[[], object]) -> dict[str, float]:
    taken = [1000 * each for each in seconds(work, TRIES)]
    return {"median_ms": round(statistics.median(taken), 2), "worst_ms": round(max(taken), 1)}


def cost(work: Callable[[], object]) -> dict[str, float]:
    """Run twice, since tracing memory slows it."""
    (taken,) = seconds(work, 1)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {"seconds": round(taken, 2), "peak_mb": round(peak / 2**20, 1)}


def play_a_round(draft: Draft) -> None:
    draft.command(decide(draft.state, Resolve("computer"), GM, live_referee(draft.state)))


class LongBattle:
    def __init__(self, events: int) -> None:
        setup = endless_match(40)
        self.battle = start_battle(Campaign.objects.create(name="Long"), setup, begin=True)
        self.access = Access(self.battle, "gm", You("gm", "GM"), GM)
        self.id, self.events, self.tip = self.battle.id, 0, 0
        while self.events < events:
            first, self.tip = self.tip + 1, write_now(self.id, play_a_round).header.sequence
            self.events += sum(len(each.events) for each in records(self.id, first, self.tip))
        self._random, self._head = random.Random(0), load_head(self.id)

    def open(self) -> None:
        """From the disk to what the table is sent: the view, and the log's last round."""
        msgspec.json.encode([view_of(load_head(self.id), GM), log_page(self.access, None, None)])

    def seek(self) -> None:
        """To any moment, with the whole of its round."""
        at = handle_of(self.battle.secret, self._random.randint(1, self.tip))
        msgspec.json.encode(Past(self.access).replay(at))

    def undo_and_redo(self) -> None:
        write_now(self.id, undo_last)
        write_now(self.id, redo)

    def command(self) -> None:
        """Decided and stored, on a head that is held in memory as a table's is."""
        draft = Draft(self.id, self._head)
        prepare(draft, order(Harm((next(iter(draft.state.units)),), 1, "character")), False)
        append([draft])
        self._head = draft.head

    def figures(self) -> dict[str, object]:
        with TemporaryFile() as file:

            def export() -> None:
                file.seek(0)
                export_battle(file, self.battle)

            return {
                "events": self.events,
                "open": milliseconds(self.open),
                "seek": milliseconds(self.seek),
                "command": milliseconds(self.command),
                "export": cost(export),
                "file_mb": round(file.tell() / 2**20, 1),
                "import": cost(lambda: import_archive(Archive(file), self.battle.campaign)),
                "undo_and_redo": milliseconds(self.undo_and_redo),
            }

    def events_folded_a_second(self) -> int:
        Snapshot.objects.filter(battle=self.id).delete()
        taken = seconds(lambda: state_at(self.id, self.tip), 3)
        return round(self.events / statistics.median(taken))
