"""Reads and writes the export file's JSON lines and checksum, as in docs/export-format.md."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from hashlib import sha256
from typing import IO, Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from combat.engine.display import Patch, View
from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION
from combat.engine.state import MAX_COORDINATE, Amount, DeckPlan, Id, Name, Point
from combat.formats.roster.game_columns import RosterUnit

FILE_VERSION = 1
SUFFIX = ".echelon"
MAX_LINE_BYTES = 64 * 2**20
_OPENING = b'{"type":"echelon"'
_JSON_ERRORS = (msgspec.DecodeError, UnicodeError, RecursionError)

Number = Annotated[int, Meta(ge=0, lt=2**31)]
RowId = Annotated[str, Meta(pattern=r"^[0-9a-z]{0,16}$")]
Contents = Literal["battle", "campaign", "views"]


class Line(Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True):
    pass


class Label(Line, frozen=True, tag="echelon"):
    version: int
    event_version: Annotated[int, Meta(ge=1)]
    holds: Contents
    name: Name


class GameLine(Line, frozen=True, tag="game"):
    """One of the campaign's own games. These come first."""

    key: Id
    text: str


class HouseLine(Line, frozen=True, tag="house_rules"):
    ruleset: Id
    numbers: dict[Id, Amount]


class LibraryLine(Line, frozen=True, tag="library_unit"):
    id: RowId
    ruleset: Id
    unit: RosterUnit
    last_battle: RowId = ""
    fallen: bool = False
    """These two are a veteran's, in a file from before records."""


class PlanLine(Line, frozen=True, tag="library_plan"):
    id: Id
    plan: DeckPlan


class PlanPictureLine(Line, frozen=True, tag="plan_picture"):
    """These come before the first battle, each once."""

    id: Id
    data: bytes


class SideAdventureLink(Struct, frozen=True):
    """How a side adventure is tied to the battle that it left."""

    parent: RowId
    fight: Id
    seen_by: list[str]
    sent_at: Number
    merged_at: Number | None
    merged_from: Number | None


class ForkLink(Struct, frozen=True):
    """Where a fork left its source."""

    source: RowId
    round: Number


class BattleLine(Line, frozen=True, tag="battle"):
    """The commits that follow are this battle's, numbered from 1."""

    id: RowId
    created: Annotated[datetime, Meta(tz=True)] | None = None
    side_adventure: SideAdventureLink | None = None
    fork: ForkLink | None = None
    copies: bool = False
    """Its results do not reach the campaign's records."""
    archived: bool = False


class WarLine(Line, frozen=True, tag="war"):
    """The commits that follow are those of the campaign's own stream."""


class Unreadable(Struct, frozen=True):
    """A commit's events as they were stored, where the exporter could not read them."""

    event_version: Number
    text: str


class CommitLine(Line, frozen=True, tag="commit"):
    kind: Literal["start", "command", "step", "undo", "redo", "mark", "link"]
    time: Annotated[int, Meta(ge=0, lt=2**53)] = 0
    hold: Literal["", "paused", "merged", "undone"] = ""
    to: Number = 0
    """The commit that an undo or a redo returns to."""
    events: Raw = Raw(b"[]")
    unreadable: Unreadable | None = None


class SurvivorsLine(Line, frozen=True, tag="homecoming"):
    """Only in a file from before records."""

    sequence: Number
    changes: Raw


class HouseChangeLine(Line, frozen=True, tag="house_change"):
    after: Number
    numbers: dict[Id, Amount]


class PictureLine(Line, frozen=True, tag="picture"):
    kind: Literal["portrait", "backdrop"]
    subjects: list[Id]
    data: bytes
    width: Annotated[int, Meta(ge=1, le=MAX_COORDINATE)] | None = None
    centre: Point | None = None


class ViewLine(Line, frozen=True, tag="view"):
    view: View
    same_plans: dict[str, int] = {}
    """As in a `Reel`."""


class PatchLine(Line, frozen=True, tag="patch"):
    patch: Patch


class ChecksumLine(Line, frozen=True, tag="end"):
    sha256: str


class _Versions(Struct):
    """All that every later version promises about its first line."""

    version: int
    event_version: int = 0


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(
    GameLine
    | HouseLine
    | LibraryLine
    | PlanLine
    | PlanPictureLine
    | BattleLine
    | WarLine
    | CommitLine
    | SurvivorsLine
    | HouseChangeLine
    | PictureLine
    | ViewLine
    | PatchLine
).decode


def write_archive(file: IO[bytes], holds: Contents, name: str, lines: Iterable[Line]) -> None:
    digest = sha256()

    def write(line: Line) -> None:
        text = _encode(line) + b"\n"
        digest.update(text)
        file.write(text)

    write(Label(FILE_VERSION, FORMAT_VERSION, holds, name))
    for line in lines:
        write(line)
    write(ChecksumLine(digest.hexdigest()))


class Archive:
    """A file that has been checked from end to end, and can be read any number of times."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.label = self._read_label()
        self._length = self._verify_checksum()

    def lines(self) -> Iterator[tuple[int, Line]]:
        """Those between the label and the checksum, with their numbers in the file."""
        for number, text in enumerate(self._texts(), 1):
            if 1 < number < self._length:
                try:
                    yield number, _decode(text)
                except _JSON_ERRORS as error:
                    raise Refused(f"line {number} cannot be read: {error}") from None

    def _texts(self) -> Iterator[bytes]:
        """An editor's byte-order mark, line ends and blank lines do not count as changes."""
        self._file.seek(0)
        while text := self._file.readline(MAX_LINE_BYTES + 1):
            if len(text) > MAX_LINE_BYTES:
                raise Refused(f"it has a line longer than {MAX_LINE_BYTES // 2**20} MB")
            if text := text.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n"):
                yield text

    def _read_label(self) -> Label:
        first = next(self._texts(), b"")
        if not first:
            raise Refused("the file is empty")
        if not first.startswith(_OPENING[: len(first)]):
            raise Refused(f"this is not a file that Echelon exported (their names end in {SUFFIX})")
        try:
            versions = msgspec.json.decode(first, type=_Versions)
            if versions.version > FILE_VERSION or versions.event_version > FORMAT_VERSION:
                raise Refused("this file comes from a newer Echelon: upgrade Echelon to open it")
            return msgspec.json.decode(first, type=Label)
        except _JSON_ERRORS as error:
            raise Refused(f"the file is cut off or altered in its first line: {error}") from None

    def _verify_checksum(self) -> int:
        digest, last, length = sha256(), b"", 0
        for text in self._texts():
            if last:
                digest.update(last + b"\n")
            last, length = text, length + 1
        try:
            closing = msgspec.json.decode(last, type=ChecksumLine)
        except _JSON_ERRORS:
            raise Refused("the file is cut off: its closing line is missing or damaged") from None
        if closing.sha256 != digest.hexdigest():
            raise Refused("the file has been altered since its export: its checksum does not match")
        return length
