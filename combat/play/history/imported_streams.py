"""Stores the commits of an export in batches, and of them those of a campaign's war."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.formats.archive import lines
from combat.formats.archive.battles import JUMPS
from combat.play.bookkeeping.records import follow_battle
from combat.store.appending import append
from combat.store.heads import Header, Outcome, StreamDraft, StreamHead, empty_head
from combat.store.reading import head_at, read_header
from combat.store.wars import WARS, WarDraft, give_games, open_stream, stream_of
from combat.war.events import Change
from combat.war.state import War
from combat.war.views import THE_GM, record_views, theatre_view

S = TypeVar("S")

COMMITS_A_BATCH = 200
BYTES_A_BATCH = 2**20
_ID = re.compile(rb'(?<=[:,\[]")[0-9a-z]{1,16}(?=")')


class ImportedStream(ABC, Generic[S]):
    draft: StreamDraft[S]
    hidden = True
    batch_bytes = 0

    @abstractmethod
    def outcome_of(self, line: lines.CommitLine) -> Outcome[S]: ...

    def add_commit(self, line: lines.CommitLine) -> None:
        """Is stored as play is, so that what follows from a commit is made anew."""
        is_full = len(self.draft.records) >= COMMITS_A_BATCH or self.batch_bytes >= BYTES_A_BATCH
        if is_full or line.kind in JUMPS:
            self.flush()
        self.batch_bytes += len(line.events)
        draft = self.draft
        match line.kind:
            case "undo":
                draft.undo(self._head_at(line.to), line.hold)
            case "redo":
                draft.redo(self._head_at(line.to))
            case "mark" | "link":
                draft.mark(line.hold, line.kind)
            case _:
                draft.add(line.kind, self.outcome_of(line))
                draft.commits.clear()  # each holds a whole state
        if line.time:
            record = draft.records[-1]
            draft.records[-1] = replace(record, header=replace(record.header, time=line.time))

    def flush(self) -> None:
        append([draft := self.draft])
        self.draft, self.batch_bytes = type(draft)(draft.battle, draft.head), 0

    def _head_at(self, sequence: int) -> StreamHead[S]:
        stream = self.draft.battle
        return head_at(stream, read_header(stream, sequence, hidden=self.hidden), self.draft.format)


class ImportedWar(ImportedStream[War]):
    """Its campaign hides it until all is in."""

    draft: WarDraft
    hidden = False

    def __init__(self, campaign: str, version: int, battles: Mapping[str, str]) -> None:
        """`battles` are the new ids of the file's."""
        self.campaign, self.version = campaign, version
        self.ids = {old.encode(): new.encode() for old, new in battles.items()}
        open_stream(campaign)
        self.draft = WarDraft(stream_of(campaign), StreamHead(Header(), War()))

    def take(self, line: lines.Line) -> None:
        if isinstance(line, lines.CommitLine):
            self.add_commit(line)
        elif not isinstance(line, lines.WarLine):
            raise Refused("this kind of line does not belong here")

    def outcome_of(self, line: lines.CommitLine) -> Change:
        text = _ID.sub(lambda found: self.ids.get(found[0], found[0]), bytes(line.events))
        change = Change(self.draft.state)
        for event in WARS.decode(text, self.version):
            change.emit(event)
        return change

    def close(self, battles: set[str]) -> None:
        """Records are let go by any battle that is not among those imported."""
        self.flush()
        give_games(self.draft.state, self.campaign)
        for key in sorted(self.draft.state.battles.keys() - battles):
            follow_battle(self.draft, self.campaign, key, empty_head(), {})
        self.flush()
        # These fail now if this installation lacks a game, or the events do not fit together.
        theatre_view(self.draft.state, THE_GM)
        record_views(self.draft.state, self.draft.state.records.values(), THE_GM)
