"""What lists and the dashboard show of a battle without loading it. It is the GM's view."""

from combat.engine.display import Shown
from combat.engine.state import Phase
from combat.store.heads import Hold


class Summary(Shown, frozen=True):
    name: str
    round: int
    phase: Phase
    hold: Hold = ""
    waiting_for: tuple[str, ...] = ()
    """The names of the players."""
    waiting_for_gm: bool = False
    open_fights: int = 0
    standing: dict[str, int] = {}
    """By side's name, the units that hold their ground."""
