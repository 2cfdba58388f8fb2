"""The `echelon` command: chooses the mode and the data folder, then hands over to Django.

It imports little, so that help and mistakes are answered at once.
"""

import argparse
import os
import sys
from typing import NoReturn

from config import __version__, environment

COMMANDS = {
    "At the table": {
        "play": "start Echelon on this computer and open the GM's page",
    },
    "With files alone": {
        "resolve": "play a scenario file to its end",
        "odds": "the chance of each outcome of a scenario",
        "replay": "check an exported battle and print its story",
        "check-game": "check a game's file, and try its units",
    },
    "Looking after your data": {
        "backup": "copy everything to one file, while play goes on",
        "restore": "go back to a backup",
    },
    "On a server": {
        "migrate": "create or upgrade the database",
        "gm": "add, list and disable GM accounts",
        "serve": "run the web processes",
        "worker": "run a Celery worker",
    },
}
# These ignore DATABASE_URL and REDIS_URL, which a shell may hold for another program.
NEVER_ON_A_SERVER = {"play", *COMMANDS["With files alone"]}
TAKE_A_DATA_FOLDER = {"play", "backup", "restore", "migrate"}


def main() -> None:
    command, *arguments = sys.argv[1:] or ["--help"]
    if command in ("-h", "--help", "help") and not arguments:
        sys.stdout.write(usage())
    elif command == "--version":
        sys.stdout.write(f"echelon {__version__}\n")
    else:
        try:
            _run(command, _choose_environment(command, arguments))
        except environment.BadEnvironment as error:
            _fail(str(error))
        except KeyboardInterrupt:
            sys.exit(130)


def usage() -> str:
    lines = ["usage: echelon COMMAND [options]", "", "The table for mixed-scale tabletop combat."]
    for heading, commands in COMMANDS.items():
        lines += ["", f"{heading}:", *(f"  {name:<12}{text}" for name, text in commands.items())]
    return "\n".join([*lines, "", "`echelon COMMAND --help` lists a command's options.", ""])


def _choose_environment(command: str, arguments: list[str]) -> list[str]:
    """Acts on `--data` and `--public-url` before Django reads its settings. Returns the rest."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    os.environ["PYTHONSAFEPATH"] = "1"  # child processes import nothing from the working folder
    if command in TAKE_A_DATA_FOLDER:
        parser = argparse.ArgumentParser(f"echelon {command}", add_help=False, allow_abbrev=False)
        parser.add_argument("--data", metavar="DIR")
        if command == "play":
            parser.add_argument("--public-url", metavar="URL")
        chosen, arguments = parser.parse_known_args(arguments)
        os.environ[environment.LAPTOP_URL] = getattr(chosen, "public_url", None) or ""
        if chosen.data:
            os.environ["ECHELON_DATA"] = chosen.data
            environment.leave_server_mode()
    if command in NEVER_ON_A_SERVER:
        environment.leave_server_mode()
    uses_data = command in TAKE_A_DATA_FOLDER and {"-h", "--help"}.isdisjoint(arguments)
    if uses_data and not environment.server_mode():
        environment.move_data_out_of_appdata()
        if command != "backup":
            environment.make_data_folder()
    return arguments


def _run(command: str, arguments: list[str]) -> None:
    import django  # noqa: PLC0415
    from django.core.management import ManagementUtility, get_commands  # noqa: PLC0415
    from django.db import DatabaseError  # noqa: PLC0415

    django.setup()
    module = command.replace("-", "_")
    if command != "help" and module not in get_commands():
        _fail(f"there is no command {command!r}. `echelon --help` lists them.")
    try:
        ManagementUtility(["echelon", module, *arguments]).execute()
    except DatabaseError as error:
        _fail(f"the database cannot be used: {error}", status=1)


def _fail(message: str, status: int = 2) -> NoReturn:
    sys.stderr.write(f"echelon: {message}\n")
    sys.exit(status)
