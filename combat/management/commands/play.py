import os
import threading
import webbrowser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from combat.management.operations import OperatorCommand, add_address_arguments
from combat.ops import data_folder, schema, web
from combat.ops.workers import laptop_workers
from combat.play.access.seats import laptop_gm_link
from combat.store.threads import tune_interpreter
from config.network import EVERYWHERE, LISTENING_ON, lan_addresses


class Command(OperatorCommand):
    help = "Start Echelon on this computer and open the GM's page."

    def add_arguments(self, parser: CommandParser) -> None:
        add_address_arguments(parser, host=EVERYWHERE)
        parser.add_argument("--no-browser", action="store_true", help="only print the link")
        parser.add_argument(  # `config.cli` acts on it
            "--public-url", metavar="URL", help="the address of your tunnel or proxy, for links"
        )

    def handle(self, *, host: str, port: int, no_browser: bool, **_: Any) -> None:
        tune_interpreter(long_work=False)  # fewer garbage collections, from the start
        with data_folder.exclusive_use(), web.listen(host, port) as listener:
            schema.upgrade()
            os.environ[LISTENING_ON] = host
            port = listener.getsockname()[1]
            link = f"http://{'localhost' if host == EVERYWHERE else host}:{port}{laptop_gm_link()}"
            server = web.load()
            self._announce(link, port, lan_addresses() if host == EVERYWHERE else [])
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            with laptop_workers():
                web.run(server, listener)

    def _announce(self, link: str, port: int, addresses: list[str]) -> None:
        network = ", ".join(f"http://{address}:{port}" for address in addresses)
        public = f"  Links for players lead to:       {settings.PUBLIC_URL}\n"
        self.stdout.write(
            f"Echelon is running. Ctrl+C stops it.\n\n"
            f"  GM's link (keep it to yourself): {link}\n"
            f"  Players on your network reach:   {network or 'nothing; this computer only'}\n"
            f"{public if settings.PUBLIC_URL else ''}"
            f"  Your campaigns are saved in:     {settings.DATA_DIR}\n\n"
        )
        self.stdout.flush()
