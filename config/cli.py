"""The `echelon` command."""

import os
import sys


def main() -> None:
    from django.core.management import execute_from_command_line  # noqa: PLC0415

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    execute_from_command_line(sys.argv)
