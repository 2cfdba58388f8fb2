"""The peers' own drivers: Node programs that each print one JSON line."""

import json
import shutil
import subprocess
from pathlib import Path


class Peers:
    def __init__(self, folder: Path, scratch: Path) -> None:
        """A folder whose packages are not installed is copied, and installed in the copy."""
        drivers = [*folder.glob("drive.js"), *folder.glob("*/drive.js")]
        if not drivers:
            raise FileNotFoundError(f"there is no drive.js in {folder}")
        self.folder = drivers[0].parent
        if not (self.folder / "node_modules").exists():
            for file in filter(Path.is_file, self.folder.iterdir()):
                shutil.copyfile(file, scratch / file.name)
            self.folder = scratch
            self._run("npm", "install", "--silent", "--no-audit", "--no-fund")

    def commands_a_second(self, battles: int, spectators: int, seconds: int, mode: str) -> float:
        options = {"battles": battles, "spectators": spectators, "seconds": seconds, "mode": mode}
        flags = [f"--{name}={value}" for name, value in options.items()]
        return float(json.loads(self._run("node", "drive.js", *flags))["commands_per_s"])

    def attacks_a_second(self, seconds: int) -> float:
        return float(json.loads(self._run("node", "simulate.js", str(seconds)))["attacks_per_s"])

    def _run(self, *command: str) -> str:
        return subprocess.run(
            command, cwd=self.folder, stdout=subprocess.PIPE, check=True
        ).stdout.decode()
