"""Plays a turn again with one roll changed, and the other rolls as they were."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from combat.engine.audience import Sight
from combat.engine.battle import Battle, Referee
from combat.engine.dice import Dice, Roll, seeded
from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.events import Acted, Commit, Event, OrdersGiven, RollRequested
from combat.engine.rounds.clock import begin_round, resolve_next
from combat.engine.state import State, Unit
from combat.engine.views.log_lines import LINES, Reader

TRIES = 200
"""A pick, such as a victim among the crew, leaves no roll to repeat: it must come up again."""


class PastRoll(Shown, frozen=True):
    text: str
    working: str
    """These two are those of its line in the log."""
    dice: str
    faces: tuple[int, ...]


class _RepeatingBattle(Battle):
    """Its dice fall so that its events show the rolls of a script, for as long as that lasts."""

    __slots__ = ("_script", "_unshown")

    def __init__(
        self, state: State, referee: Referee, script: Sequence[tuple[Event, Roll]]
    ) -> None:
        super().__init__(state, referee)
        self._script: dict[str, list[tuple[Event, Roll]]] = defaultdict(list)
        for event, roll in script:
            self._script[roll.dice].append((event, roll))
        self._unshown: dict[int, Roll] = {}

    def roll(self, dice: Dice, by: Unit | None = None, purpose: str = "") -> Roll:
        roll = super().roll(dice, by, purpose)  # uses up a forced roll, as it did before
        if script := self._script[dice.text]:
            # A volley tells its last hit after its misses, so a weapon's roll is found by name.
            own = (n for n, (event, _) in enumerate(script) if _names(event, by, purpose))
            _, roll = script.pop(next(own, 0))
        self._unshown[id(roll)] = roll
        return roll

    def emit(self, event: Event) -> None:
        super().emit(event)
        for roll in _rolls_of(event):
            # A blast's one roll shows on the line of each victim, so the script has it as often.
            if self._unshown.pop(id(roll), None) is None:
                del self._script[roll.dice][:1]


def _names(event: Event, by: Unit | None, purpose: str) -> bool:
    if by is None or type(event) is not Acted or event.actor != by.id:
        return False
    return event.deed.endswith(f" {purpose} at")


def past_rolls(commit: Commit) -> list[PastRoll]:
    reader = Reader(commit.state, Sight(gm=True))
    return [
        PastRoll(line.text if line else "", line.working if line else "", roll.dice, roll.faces)
        for event in commit.events
        for roll in _rolls_of(event)
        for line in [LINES[type(event)](reader, event)]
    ]


def play_again(
    before: State, commit: Commit, number: int, faces: tuple[int, ...], referee: Referee
) -> Commit:
    """What `commit` would have been, had the roll at this place in `past_rolls` shown `faces`."""
    script = [(event, roll) for event in commit.events for roll in _rolls_of(event)]
    expected = past_rolls(commit)[: number + 1]
    if number >= len(script):
        raise Refused("that turn has no such roll")
    dice = referee.rules.dice(script[number][1].dice)
    dice.check_faces(faces)

    def play(seed: int) -> Commit:
        battle = _RepeatingBattle(before, replace(referee, chance=seeded(seed)), script)
        for orders in takewhile(lambda event: type(event) is OrdersGiven, commit.events):
            battle.emit(orders)
        if before.roll_request is not None:
            battle.emit(RollRequested(None))
        (begin_round if before.phase == "setup" else resolve_next)(battle)
        return battle.commit()

    for _ in range(TRIES):
        seed = int(referee.chance() * 2**53)
        if past_rolls(trial := play(seed))[: number + 1] == expected:
            shown = _rolls_in(trial)
            first = next(place for place, roll in enumerate(shown) if roll is shown[number])
            script[first] = script[first][0], Roll(dice.text, faces, dice.total(faces), "forced")
            return play(seed)
    raise Refused("that turn takes another course when played again: undo it instead")


def _rolls_in(commit: Commit) -> list[Roll]:
    return [roll for event in commit.events for roll in _rolls_of(event)]


def _rolls_of(event: Event) -> Iterator[Roll]:
    if working := getattr(event, "working", None):
        yield from (roll for roll in working.rolls if roll.faces)
