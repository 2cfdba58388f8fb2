import getpass
import sys
from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand
from combat.ops import schema
from combat.ops.errors import CannotProceed
from combat.play.access.seats import recheck_sockets


class Command(OperatorCommand):
    help = "Manage a server's GM accounts. A password is asked for, or read from standard input."
    server_only = True

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("list", help="show every account")
        for action, text in {
            "add": "make an account",
            "password": "set a new password, and enable the account",
            "disable": "sign an account out and keep it out; its campaigns stay",
        }.items():
            actions.add_parser(action, help=text).add_argument("name")

    def handle(self, *, action: str, name: str = "", **_: Any) -> None:
        if not schema.is_current():
            raise CannotProceed("the database is not up to date. Run `echelon migrate` first.")
        if action == "list":
            for user in User.objects.order_by("username"):
                self.stdout.write(user.username + ("" if user.is_active else " (disabled)"))
        elif action == "disable":
            _disable(_find(name))
            self.stdout.write(f"{name} is disabled.")
        else:
            _set_password(User(username=name) if action == "add" else _find(name))
            self.stdout.write(f"{name} can sign in.")


def _find(name: str) -> User:
    try:
        return User.objects.get(username=name)
    except User.DoesNotExist:
        raise CannotProceed(f"there is no GM called {name}.") from None


def _disable(user: User) -> None:
    user.is_active = False
    user.set_unusable_password()
    user.save()
    recheck_sockets(user.pk)


def _set_password(user: User) -> None:
    try:
        user.full_clean(exclude=["password"])
        password = _read_password()
        validate_password(password, user)
    except ValidationError as error:
        raise CannotProceed(" ".join(error.messages)) from None
    user.is_active = True
    user.set_password(password)
    user.save()
    recheck_sockets(user.pk)


def _read_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass.getpass("Password: ")
    if password != getpass.getpass("Again: "):
        raise CannotProceed("the two passwords differ.")
    return password
