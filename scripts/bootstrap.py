"""Keeps the checkout's .venv up to date. It uses only the standard library."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(purpose, *packages):
    """Installs Echelon and `packages`, unless that was done since the requirements changed."""
    if not PYTHON.exists():
        _make_venv()
    lists = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))]
    wanted = repr([ROOT, packages, *(file.read_bytes() for file in lists)])
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    stamp = VENV / f"installed-to-{purpose}"
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing what is needed to {purpose} Echelon into {VENV} ...", flush=True)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--editable", ROOT, *packages]):
            sys.exit("The installation failed; pip's messages above say why.")
        # pip compiles the libraries but not a checkout, which Python may be told not to cache.
        subprocess.call([PYTHON, "-m", "compileall", "-q", ROOT / "combat", ROOT / "config"])
        stamp.write_text(digest)


def become_python(*arguments):
    """Replaces this process with the environment's Python, so that signals reach that."""
    command = [str(part) for part in (PYTHON, *arguments)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec: wait, and leave Ctrl+C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _make_venv():
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Echelon needs Python 3.11 or later: https://www.python.org/downloads/")
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment; its message above says why.")
