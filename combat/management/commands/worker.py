from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand
from combat.ops import workers
from config.celery import QUEUES


class Command(OperatorCommand):
    help = "Run a server's Celery worker. It does one job at a time: start one for each core."
    server_only = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--queue", choices=QUEUES, help="take only these jobs (default: all)")
        parser.add_argument(
            "--heartbeat", type=Path, metavar="FILE", help="touch this between jobs, for a probe"
        )

    def handle(self, *, queue: str | None, heartbeat: Path | None, **_: Any) -> None:
        workers.work([queue] if queue else QUEUES, heartbeat)
