"""What the commands that work on files alone have in common. None of them opens a database."""

import io
import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

import msgspec
from django.core.management.base import CommandParser
from msgspec.structs import replace
from rich.console import Console

from combat.engine.errors import Refused
from combat.formats.game_file import GameFile
from combat.formats.maps import universal_vtt
from combat.formats.maps.universal_vtt import MapFile
from combat.formats.scenario import MAX_BYTES, ScenarioFile, read_whole
from combat.management.operations import EchelonCommand, whole_number
from combat.rulesets.games import outline
from combat.rulesets.games.game import FileGame

T = TypeVar("T")

MAX_SEED = 2**53


class FileCommand(EchelonCommand):
    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            super().run_from_argv(argv)
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader, such as `head`, has seen enough. Python would flush again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def console(self) -> Console:
        """Prints names as they are: never as markup."""
        return Console(markup=False, emoji=False, highlight=False)

    def print_json(self, value: object) -> None:
        sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


@contextmanager
def open_input(name: str) -> Iterator[IO[bytes]]:
    """What goes wrong while it is open is reported under its name."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refused(f"cannot read {name}: {error.strerror}") from None
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from None


@contextmanager
def open_seekable(name: str) -> Iterator[IO[bytes]]:
    with open_input(name) as file, TemporaryFile() as copy:
        if not file.seekable():
            shutil.copyfileobj(file, copy)
        yield file if file.seekable() else copy


@contextmanager
def open_output(name: str) -> Iterator[IO[bytes]]:
    """An older file of that name is touched only once the new one is whole."""
    try:
        with TemporaryFile() as draft:
            yield draft
            draft.seek(0)
            with Path(name).open("wb") as file:
                shutil.copyfileobj(draft, file)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refused(f"cannot write {name}: {error.strerror}") from None


def read_file(name: str, limit: int, reader: Callable[[bytes], T]) -> T:
    """Hands over one byte more than `limit` at most, so that the reader can refuse the size."""
    with open_input(name) as file:
        return reader(file.read(limit + 1))


def load_game(name: str) -> FileGame:
    return read_file(name, outline.MAX_BYTES, lambda data: GameFile(data).rules())


def load_scenario(name: str, *, with_pictures: bool = False) -> ScenarioFile:
    """The maps and the game that it names are found from its folder. Nothing else opens them."""
    pictures = {}

    def beside(file: str) -> str:
        return str((Path(name).parent / PureWindowsPath(file).as_posix()).absolute())

    @cache
    def open_map(file: str, square: float) -> MapFile:
        reader = partial(universal_vtt.read_map, square=square, picture=with_pictures)
        read = read_file(beside(file), universal_vtt.MAX_BYTES, reader)
        for remark in read.remarks:
            sys.stderr.write(f"{file}: {remark}\n")
        if read.picture:
            pictures[read.picture.id] = read.picture.data
        return read

    reader = partial(read_whole, open_map=open_map, open_game=lambda file: load_game(beside(file)))
    scenario = read_file(name, MAX_BYTES, reader)
    return replace(scenario, pictures=scenario.pictures | pictures)


def add_scenario_arguments(parser: CommandParser) -> None:
    options: dict[str, dict[str, Any]] = {
        "scenario": {"metavar": "SCENARIO", "help": "a YAML or JSON file, or - for standard input"},
        "--method": {
            "choices": ("simple", "full"),
            "default": "simple",
            "help": "Simple Combat (the default), or the full rules played by the computer",
        },
        "--seed": {
            "type": whole_number(0, MAX_SEED),
            "default": secrets.randbelow(10**6),
            "metavar": "N",
            "help": "the same seed gives the same result (default: a new one, which is printed)",
        },
        "--json": {"action": "store_true", "help": "print JSON"},
    }
    for name, settings in options.items():
        parser.add_argument(name, **settings)
