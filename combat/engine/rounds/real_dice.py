"""Rolls made at the table. A step that needs one stops, and runs again once it is typed in."""

from collections.abc import Callable

from msgspec.structs import replace

from combat.engine.battle import Battle, Referee
from combat.engine.dice import Dice, Roll, parse_dice
from combat.engine.errors import Refused
from combat.engine.events import Commit, RollRequested
from combat.engine.state import RollRequest, State, Unit


class _RollWantedError(Exception):
    def __init__(self, request: RollRequest) -> None:
        self.request = request


class _AskingBattle(Battle):
    """Repeats the rolls of earlier tries at the same step, so that it takes the same course."""

    __slots__ = ("_drawn", "_earlier_draws", "_earlier_rolls", "_present", "_typed")

    def __init__(self, state: State, referee: Referee) -> None:
        super().__init__(state, referee)
        request = state.roll_request
        self._present = state.units.keys()
        """A unit that the step itself makes would not be there to be asked."""
        self._earlier_draws = iter(request.drawn if request else ())
        self._earlier_rolls = iter(request.typed if request else ())
        self._drawn: list[float] = []
        self._typed: list[Roll] = []
        self.chance = self._draw

    def _draw(self) -> float:
        earlier = next(self._earlier_draws, None)
        self._drawn.append(self.referee.chance() if earlier is None else earlier)
        return self._drawn[-1]

    def _given_roll(self, dice: Dice, by: Unit, purpose: str) -> Roll | None:
        forced = super()._given_roll(dice, by, purpose)
        if forced is not None or by.id not in self._present or not _uses_real_dice(self.state, by):
            return forced
        roll = next(self._earlier_rolls, None)
        if roll is None or roll.dice != dice.text:
            known = tuple(self._drawn), tuple(self._typed)
            raise _RollWantedError(RollRequest(by.id, dice.text, purpose, dice.each, *known))
        self._typed.append(roll)
        return roll


def _uses_real_dice(state: State, unit: Unit) -> bool:
    if not state.options.allow_real_dice:
        return False
    if unit.player is None:
        return state.options.gm_real_dice
    player = state.players[unit.player]
    return player.real_dice and not player.stand_in


def run_step(state: State, referee: Referee, step: Callable[[Battle], None]) -> Commit | None:
    """The step's commit; or one that asks for a roll; or `None` while that roll is awaited."""
    asks = state.options.allow_real_dice or state.roll_request is not None
    battle = (_AskingBattle if asks else Battle)(state, referee)
    try:
        step(battle)
    except _RollWantedError as wanted:
        if wanted.request == state.roll_request:
            return None
        battle = Battle(state, referee)
        battle.emit(RollRequested(wanted.request))
    else:
        if battle.state.roll_request is not None:
            battle.emit(RollRequested(None))
    return battle.commit() if battle.events else None


def check_real_dice_allowed(state: State) -> None:
    if not state.options.allow_real_dice:
        raise Refused("the GM has not allowed real dice in this battle")


def roll_or_read(battle: Battle, dice: Dice, faces: tuple[int, ...]) -> Roll:
    """The faces that someone typed in or, with none, a roll by the server."""
    if not faces:
        return battle.roll(dice)
    dice.check_faces(faces)
    return Roll(dice.text, faces, dice.total(faces), "typed")


def answer(battle: Battle, faces: tuple[int, ...]) -> None:
    request = battle.state.roll_request
    if request is None:
        raise Refused("no roll is being waited for")
    dice = parse_dice(request.dice, d10_from_zero=(0, 10) in request.each)
    roll = roll_or_read(battle, dice, faces)
    battle.emit(RollRequested(replace(request, typed=(*request.typed, roll))))
