"""Installs a wheel, and the last commit by its git address, as users do, and starts each."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.laptop import Laptop
from tests.support.processes import ROOT

PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
LIST_SAMPLES = (
    "from config import settings; print(*sorted(settings.SAMPLES_DIR.iterdir()), sep='\\n')"
)


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def try_install(source, folder):
    programs = folder / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "python", *PIP, "install", source)

    samples = run(programs / "python", "-c", LIST_SAMPLES, cwd=folder).splitlines()
    assert {Path(s).name for s in samples} == {s.name for s in ROOT.glob("examples/*.yaml")}
    run(programs / "echelon", "resolve", samples[0], "--seed", "1", cwd=folder)

    with Laptop(folder, program=[programs / "echelon"]) as laptop, laptop.gm_client() as gm:
        page = gm.get("/").raise_for_status().text
        assert re.search(r'src="/static/app/[^"]+\.js"', page), page
        bundle = ROOT / "combat" / "static" / "app"
        for file in filter(Path.is_file, bundle.rglob("*")):
            served = gm.get(f"/static/app/{file.relative_to(bundle)}").raise_for_status()
            assert served.content == file.read_bytes(), file
    assert laptop.popen.returncode == 0, laptop.output
    assert "Traceback" not in laptop.output, laptop.output
    print(f"{source} installs and plays.")


def main():
    os.environ.pop("PYTHONPATH", None)  # the installed copy must not see the checkout
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        try_install(next(folder.glob("*.whl")), folder / "from-wheel")
        try_install(f"git+{ROOT.as_uri()}", folder / "from-git")


if __name__ == "__main__":
    main()
