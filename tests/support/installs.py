"""Echelon as users install it: with its declared dependencies alone, away from the checkout."""

import subprocess
import sys
import tempfile
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

from tests.browser.people import HOST, People
from tests.support.cluster import PASSWORD, SIGN_IN, Cluster
from tests.support.laptop import Laptop
from tests.support.processes import ROOT, echelon, environment

NO_CHECKOUT = {"PYTHONPATH": None}


def _pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, env=environment(NO_CHECKOUT), check=True)


def build_wheel(folder):
    _pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


class Install:
    """A virtual environment in `folder` that holds `source`, and not even pip."""

    def __init__(self, source, folder):
        self.folder = folder
        venv.create(folder / "venv", symlinks=True)
        self.program = (folder / "venv" / "bin" / "echelon",)
        self.pip("install", source)

    def pip(self, *arguments):
        _pip("--python", self.folder / "venv", *arguments)

    def run(self, *arguments, env=None):
        env = NO_CHECKOUT | (env or {})
        return echelon(*arguments, env=env, program=self.program, cwd=self._working_folder())

    def laptop(self):
        return Laptop(self._working_folder(), NO_CHECKOUT, self.program)

    def server(self):
        """One web process and one worker, at the address that the tests' browsers use."""
        return Cluster(self._working_folder(), 1, 1, NO_CHECKOUT, self.program, HOST)

    def _working_folder(self):
        """A user's folder may hold any Python file. This one has one for every module's name."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        names = {"config", "combat", *sys.stdlib_module_names, *packages_distributions()}
        for name in filter(str.isidentifier, names):
            (folder / f"{name}.py").write_text("raise RuntimeError('a file of the user was run')")
        return folder


class InstalledPeople(People):
    """On a server, the GM begins by signing in."""

    def visitor(self, path="/", *arguments, **options):
        page = super().visitor(path, *arguments, **options)
        if path == SIGN_IN:
            page.locator("[name=username]").fill("gm")
            page.locator("[name=password]").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url("/")
        return page
