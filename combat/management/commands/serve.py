from typing import Any

from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand, add_address_arguments
from combat.ops import web


class Command(OperatorCommand):
    help = "Run a server's web processes."
    server_only = True

    def add_arguments(self, parser: CommandParser) -> None:
        add_address_arguments(parser, host="127.0.0.1")
        parser.add_argument(
            "--processes", type=int, choices=range(1, 65), default=1, metavar="N", help="default: 1"
        )

    def handle(self, *, host: str, port: int, processes: int, **_: Any) -> None:
        with web.listen(host, port) as listener:
            if processes == 1:
                web.run(web.load(), listener)
            else:
                web.run_many(listener, processes)
