"""What a player does with a unit's sheet outside its turn: roll a check, or spend a counter."""

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.battle import Battle, Referee
from combat.engine.dice import Working
from combat.engine.display import CheckView
from combat.engine.errors import Refused
from combat.engine.events import Acted, TracksSet
from combat.engine.rounds.real_dice import check_real_dice_allowed, roll_or_read
from combat.engine.state import State, Unit


def _own_unit(state: State, unit_id: str, by: Audience) -> Unit:
    unit = by.commanded_unit(state, unit_id)
    if any(each.status == "away" for each in (unit, *state.hosts(unit))):
        raise Refused(f"{unit.name} is away on a side adventure")
    return unit


def list_checks(
    state: State, unit_id: str, modifier: int, by: Audience, referee: Referee
) -> list[CheckView]:
    unit = by.commanded_unit(state, unit_id)
    return [
        CheckView(check.name, check.dice.text, str(check.working()), check.chance)
        for check in referee.rules.checks(Battle(state, referee), unit, modifier)
    ]


def roll_check(battle: Battle, command: commands.RollCheck, by: Audience) -> None:
    unit = _own_unit(battle.state, command.unit, by)
    if command.faces and not by.gm:
        check_real_dice_allowed(battle.state)
    check = battle.rules.check_named(battle, unit, command.skill, command.modifier)
    roll = roll_or_read(battle, check.dice, command.faces)
    eased = f" at {command.modifier:+}" if command.modifier else ""
    battle.emit(Acted(unit.id, f"checks {check.name}{eased}", working=check.working(roll)))


def spend_counter(battle: Battle, command: commands.SpendCounter, by: Audience) -> None:
    unit, amount = _own_unit(battle.state, command.unit, by), command.amount
    counters = {each.name: each for each in battle.rules.stats(unit).own_counters}
    if (counter := counters.get(command.counter)) is None:
        raise Refused(f"{unit.name} has no counter {command.counter!r} to spend")
    now = unit.tracks[counter.track]
    if not amount or not 0 <= now - amount <= counter.maximum:
        change = f"spend {amount}" if amount >= 0 else f"regain {-amount}"
        raise Refused(
            f"{unit.name} has {now} of {counter.maximum} {counter.name}, so cannot {change}"
        )
    # The figures are in the result, which the log keeps from those who may not see its stats.
    working = Working(result=f"from {now} to {now - amount}")
    deed = f"{'spends' if amount > 0 else 'regains'} {counter.name}"
    with battle.causing(Acted(unit.id, deed, working=working)):
        battle.emit(TracksSet(unit.id, {counter.track: now - amount}))
