"""What the environment says about where and how to run."""

import os
import re
import secrets
import sys
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

SERVER_VARIABLES = ("DATABASE_URL", "REDIS_URL")
LOG_LEVELS = ("INFO", "WARNING", "ERROR")
LAPTOP_URL = "ECHELON_LAPTOP_URL"  # set from `--public-url`, so that workers have it too
DEFAULT_PORTS = {"http": ":80", "https": ":443"}
KEY_FILE = "secret-key"
DATABASE_FILE = "echelon.sqlite3"


class BadEnvironment(Exception):
    """A variable is missing or wrong."""


def server_mode() -> bool:
    return any(os.environ.get(name) for name in SERVER_VARIABLES)


def leave_server_mode() -> None:
    """Celery reads variables of its own too, which would send our jobs to another's broker."""
    for name in list(os.environ):
        if name in SERVER_VARIABLES or name.startswith("CELERY_"):
            del os.environ[name]


def required(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise BadEnvironment(
        f"{name} is not set. DATABASE_URL or REDIS_URL chose server mode, which needs it."
    )


def service_url(name: str, *schemes: str) -> str:
    url = required(name)
    if url.partition("://")[0] not in schemes:
        raise BadEnvironment(f"{name} must begin with {schemes[0]}://")
    return url


def log_level() -> str:
    level = os.environ.get("ECHELON_LOG_LEVEL", "INFO" if server_mode() else "WARNING").upper()
    if level not in LOG_LEVELS:
        raise BadEnvironment(f"ECHELON_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return level


def commands_per_second() -> int:
    rate = os.environ.get("ECHELON_COMMANDS_PER_SECOND") or "30"
    if not rate.isdecimal():
        raise BadEnvironment("ECHELON_COMMANDS_PER_SECOND must be a whole number; 0 lifts it.")
    return int(rate)


def origin_of(address: str) -> str:
    """Exactly as a browser sends it: lower case, with no default port."""
    url = urlsplit(address.lower())
    return f"{url.scheme}://{url.netloc.removesuffix(DEFAULT_PORTS[url.scheme])}"


def checked_origin(address: str, name: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d+)?/*", address, re.IGNORECASE):
        raise BadEnvironment(f"{name} must look like https://table.example.org, with no path.")
    return origin_of(address)


def public_url() -> str:
    if server_mode():
        return checked_origin(required("ECHELON_URL"), "ECHELON_URL")
    address = os.environ.get(LAPTOP_URL)
    return checked_origin(address, "--public-url") if address else ""


def notify_origins() -> list[str]:
    listed = os.environ.get("ECHELON_NOTIFY_ORIGINS", "").replace(",", " ").split()
    return [checked_origin(each, "Each of ECHELON_NOTIFY_ORIGINS") for each in listed]


def server_secret_key() -> str:
    key = required("ECHELON_SECRET_KEY")
    if len(key) < 50:
        raise BadEnvironment("ECHELON_SECRET_KEY must be at least 50 random characters.")
    return key


def data_folder() -> Path:
    return Path(os.environ.get("ECHELON_DATA") or _usual_folder()).expanduser().resolve()


def _usual_folder() -> Path:
    """What the Microsoft Store's Python writes under AppData is deleted along with that Python."""
    return Path.home() / ".echelon" if sys.platform == "win32" else _application_data()


def _application_data() -> Path:
    return user_data_path("echelon", appauthor=False)


def move_data_out_of_appdata() -> None:
    """Release 0.1.0 kept it there on Windows."""
    target = _usual_folder()
    if os.environ.get("ECHELON_DATA") or target.exists() or not (source := _earlier_folder()):
        return
    try:
        source.rename(target)
    except OSError as error:
        raise BadEnvironment(
            f"your data must move from {source} to {target}, and could not: {error.strerror}. "
            "Stop any Echelon that is running and try again, or move the folder yourself."
        ) from error


def _earlier_folder() -> Path | None:
    """The one that this Python sees, or else the latest that a Python from the Store has kept."""
    seen = _application_data() / DATABASE_FILE
    private = f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/echelon/{DATABASE_FILE}"
    files = [seen] if seen.exists() else seen.parents[1].glob(private)
    latest = max(files, key=lambda file: file.stat().st_mtime, default=None)
    return latest.resolve().parent if latest else None  # resolving sees through the redirection


def laptop_secret_key() -> str:
    """Empty until the data folder is made; Django complains only if the key is then used."""
    try:
        return (data_folder() / KEY_FILE).read_text()
    except OSError:
        return ""


def make_data_folder() -> None:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not laptop_secret_key():
            (folder / KEY_FILE).touch(mode=0o600)
            (folder / KEY_FILE).write_text(secrets.token_urlsafe(50))
    except OSError as error:
        raise BadEnvironment(f"{folder} cannot be the data folder: {error.strerror}.") from error
