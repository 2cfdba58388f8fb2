"""A turn played again with one roll changed, and the others as they fell."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import takewhile

from combat.engine.audience import Sight
from combat.engine.battle import Battle, Referee
from combat.engine.dice import Dice, Roll
from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.events import Commit, Event, OrdersGiven, RollRequested
from combat.engine.lines import LINES, Reader
from combat.engine.rounds import begin_round, resolve_next
from combat.engine.state import State, Unit


class PastRoll(Shown, frozen=True):
    text: str
    working: str
    """These two are those of its line in the log."""
    dice: str
    faces: tuple[int, ...]


class _RepeatingBattle(Battle):
    """Each kind of dice falls as it is told, for as long as there are rolls to repeat."""

    __slots__ = ("_script",)

    def __init__(self, state: State, referee: Referee, rolls: Sequence[Roll]) -> None:
        super().__init__(state, referee)
        self._script: dict[str, deque[Roll]] = defaultdict(deque)
        for roll in rolls:
            self._script[roll.dice].append(roll)

    def roll(self, dice: Dice, by: Unit | None = None, purpose: str = "") -> Roll:
        fresh = super().roll(dice, by, purpose)  # uses up a forced roll, as it did before
        script = self._script[dice.text]
        return script.popleft() if script else fresh


def past_rolls(commit: Commit) -> list[PastRoll]:
    reader = Reader(commit.state, Sight(gm=True, side=None))
    return [
        PastRoll(line.text if line else "", line.working if line else "", roll.dice, roll.faces)
        for event, roll in _rolls(commit.events)
        for line in [LINES[type(event)](reader, event)]
    ]


def play_again(
    before: State, commit: Commit, number: int, faces: tuple[int, ...], referee: Referee
) -> Commit:
    """What `commit` would have been, had the roll at this place in `past_rolls` shown `faces`."""
    rolls = [roll for _, roll in _rolls(commit.events)]
    if number >= len(rolls):
        raise Refused("that turn has no such roll")
    dice = referee.rules.dice(rolls[number].dice)
    dice.check_faces(faces)
    rolls[number] = Roll(dice.text, faces, dice.total(faces), "forced")
    battle = _RepeatingBattle(before, referee, rolls)
    for orders in takewhile(lambda event: type(event) is OrdersGiven, commit.events):
        battle.emit(orders)
    if before.roll_request is not None:
        battle.emit(RollRequested(None))
    (begin_round if before.phase == "setup" else resolve_next)(battle)
    again = [roll for _, roll in _rolls(battle.events)]
    if again[: number + 1] != rolls[: number + 1]:
        raise Refused("that turn takes another course when played again: undo it instead")
    return battle.commit()


def _rolls(events: Sequence[Event]) -> Iterator[tuple[Event, Roll]]:
    """Those that threw dice."""
    for event in events:
        if working := getattr(event, "working", None):
            yield from ((event, roll) for roll in working.rolls if roll.faces)
