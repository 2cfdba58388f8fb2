"""What the environment says about where and how to run. Needs no Django."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

SERVER_VARIABLES = ("DATABASE_URL", "REDIS_URL")


def server_mode() -> bool:
    return any(os.environ.get(name) for name in SERVER_VARIABLES)


def data_folder() -> Path:
    chosen = os.environ.get("ECHELON_DATA")
    folder = Path(chosen) if chosen else user_data_path("echelon", appauthor=False)
    return folder.expanduser().resolve()


def laptop_secret_key() -> str:
    """Empty until the data folder is made; Django complains only if the key is then used."""
    key_file = data_folder() / "secret-key"
    return key_file.read_text() if key_file.exists() else ""


def make_data_folder() -> None:
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not laptop_secret_key():
        key_file = folder / "secret-key"
        key_file.touch(mode=0o600)
        key_file.write_text(secrets.token_urlsafe(50))
