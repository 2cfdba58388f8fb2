"""Games that are one file each: those that ship, and the ruleset that plays any such file."""

from functools import lru_cache
from importlib.resources import files

import msgspec

from combat.engine.errors import Refused
from combat.engine.sheets.validation import in_words
from combat.rulesets.games.game import FileGame
from combat.rulesets.games.outline import MAX_BYTES, Game

SHIPPED = ("twenty_moons", "cold_margin", "handful_of_stars", "manual")


def shipped_text(key: str) -> str:
    return files(__name__).joinpath(f"{key}.yaml").read_text("utf-8")


def shipped_games() -> list[FileGame]:
    games = {key: msgspec.yaml.decode(shipped_text(key), type=Game) for key in SHIPPED}
    return [game_from(key, msgspec.json.encode(game).decode()) for key, game in games.items()]


@lru_cache(maxsize=64)
def game_from(key: str, source: str) -> FileGame:
    """It goes by the whole `source`, so no two versions, and no two campaigns' games, are mixed."""
    if len(source) > MAX_BYTES:
        raise Refused(f"a game is at most {MAX_BYTES // 1024} KB")
    try:
        return FileGame(key, msgspec.json.decode(source, type=Game))
    except msgspec.ValidationError as error:
        raise Refused(f"its game cannot be read: {in_words(error, Game)}") from None
    except (msgspec.DecodeError, RecursionError):
        raise Refused("its game cannot be read: it is not JSON") from None
