"""Windows's branches, against imitations of how Windows behaves."""

import asyncio
import os
import select
import socket
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from selectors import SelectSelector
from unittest.mock import patch

import pytest

from combat.ops import web, windows_loop
from config import cli, environment


class Proactor(asyncio.SelectorEventLoop):
    """Like Windows's usual loop, it closes the listener after any error in accepting."""

    def _accept_connection(self, factory, listener, *options):
        try:
            super()._accept_connection(factory, listener, *options)
        except OSError:
            self._stop_serving(listener)


class ResetOnce(socket.socket):
    was_reset = False

    def accept(self):
        if not self.was_reset:
            self.was_reset = True
            raise ConnectionResetError
        return super().accept()


@pytest.fixture
def loop(monkeypatch):
    """The one that our web server takes on Windows, which has no uvloop."""
    monkeypatch.setitem(sys.modules, "uvloop", None)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    with patch("sys.platform", "win32"):
        new_loop = web._config(processes=1).get_loop_factory()
    with closing(new_loop()) as loop:
        yield loop


async def greet(listener, clients):
    """What each of so many clients hears, once they are all connected."""
    served = []

    def serve(_, writer):
        served.append(writer)
        if len(served) == clients:
            for each in served:
                each.write(b"hello")
                each.close()

    async with asyncio.timeout(60), await asyncio.start_server(serve, sock=listener):
        address = listener.getsockname()
        streams = [await asyncio.open_connection(*address) for _ in range(clients)]
        heard = [await reader.read() for reader, _ in streams]
        for _, writer in streams:
            writer.close()
            await writer.wait_closed()
    return heard


def test_the_port_stays_open_when_a_phone_resets_while_being_accepted(loop):
    listener = ResetOnce(fileno=web.listen("127.0.0.1", 0).detach())
    assert loop.run_until_complete(greet(listener, 1)) == [b"hello"]
    assert listener.was_reset


def test_more_sockets_are_served_than_select_takes(loop, monkeypatch):
    most = 8

    def limited(_, readers, writers, errors, timeout):
        if max(len(readers), len(writers)) > most:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, errors, timeout)

    monkeypatch.setattr(SelectSelector, "_select", limited)
    monkeypatch.setattr(windows_loop, "MOST_SOCKETS", most)
    assert loop.run_until_complete(greet(web.listen("127.0.0.1", 0), 20)) == [b"hello"] * 20


@pytest.fixture
def appdata(tmp_path):
    """`%LOCALAPPDATA%` of a user whose home is `tmp_path`."""
    local = tmp_path / "AppData" / "Local"
    local.mkdir(parents=True)
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, HOME=str(tmp_path), ECHELON_DATA=""))
        stack.enter_context(
            patch.object(environment, "_application_data", lambda: local / "echelon")
        )
        yield local


def start(*arguments):
    """The data folder that a command would use."""
    with patch("sys.platform", "win32"):
        cli._choose_environment(arguments[0], list(arguments[1:]))
        return environment.data_folder()


def keep(folder, campaigns, changed=0):
    folder.mkdir(parents=True)
    (folder / "echelon.sqlite3").write_text(campaigns)
    (folder / "echelon.sqlite3-wal").write_text("the last commits")
    os.utime(folder / "echelon.sqlite3", (changed, changed))
    return folder


def private(appdata, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return appdata / "Packages" / package / "LocalCache" / "Local" / "echelon"


def assert_holds(folder, campaigns):
    assert "AppData" not in folder.parts
    assert (folder / "echelon.sqlite3").read_text() == campaigns
    assert (folder / "echelon.sqlite3-wal").exists()


def test_new_data_is_kept_where_no_uninstall_reaches(appdata):
    assert start("play") == Path.home().resolve() / ".echelon"
    assert list(appdata.iterdir()) == []


@pytest.mark.parametrize("command", ["play", "backup"])
def test_earlier_data_moves_there(appdata, command):
    keep(appdata / "echelon", "mine")
    assert_holds(start(command), "mine")


def test_the_stores_python_moves_the_data_that_it_sees(appdata):
    (appdata / "echelon").symlink_to(keep(private(appdata, "3.11"), "mine"))
    keep(private(appdata, "3.12"), "another Python's", changed=1)
    folder = start("play")
    assert_holds(folder, "mine")
    assert not private(appdata, "3.11").exists()


def test_another_python_finds_what_the_stores_kept_last(appdata):
    keep(private(appdata, "3.11"), "latest", changed=1)
    keep(private(appdata, "3.12"), "older")
    assert_holds(start("play"), "latest")
    assert_holds(start("play"), "latest")


def test_a_chosen_folder_moves_nothing(appdata, tmp_path):
    earlier = keep(appdata / "echelon", "mine")
    assert start("play", "--data", str(tmp_path / "chosen")).name == "chosen"
    assert earlier.exists()


def test_data_that_is_open_stays_and_is_not_hidden_by_a_new_folder(appdata):
    keep(appdata / "echelon", "mine")
    in_use = patch.object(Path, "rename", side_effect=PermissionError(13, "Access is denied"))
    with in_use, pytest.raises(environment.BadEnvironment, match="Stop any Echelon"):
        start("play")
    assert_holds(start("play"), "mine")
