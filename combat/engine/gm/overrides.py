"""The GM's commands to edit, move, harm, heal and revive units, force rolls and give rulings."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from combat.engine import commands, events
from combat.engine.abilities.terms import check_abilities_of, check_for, dice_in, scale_named
from combat.engine.battle import Battle
from combat.engine.conditions import add_condition, imposed, lift_condition
from combat.engine.dice import Working
from combat.engine.errors import Refused, concerning
from combat.engine.gm.change_texts import unit_changes
from combat.engine.gm.conduct import amended_conduct, check_conduct
from combat.engine.nesting import defeat
from combat.engine.rounds.goals import reopen_if_contested
from combat.engine.rounds.real_dice import roll_or_read
from combat.engine.sheets.amending import merged
from combat.engine.sheets.counters import checked_tracks, fitted_tracks
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.sheets.units import check_unit, read_stats, sheet_of
from combat.engine.state import LIVING, Outcome, Status, Unit
from combat.engine.terrain.laying import bring_in_strays
from combat.engine.views.log_lines import BY_THE_GM


def _present_unit(battle: Battle, unit_id: str) -> Unit:
    unit = battle.state.unit(unit_id)
    if any(each.status == "away" for each in (unit, *battle.state.hosts(unit))):
        raise Refused(f"{unit.name} is away on a side adventure")
    return unit


def reopen_fight_of(battle: Battle, unit_id: str) -> None:
    """An ended fight goes on if this unit has brought an enemy back into it."""
    if fight_id := battle.units[unit_id].fight:
        reopen_if_contested(battle, battle.state.fights[fight_id])


def edit_units(battle: Battle, command: commands.EditUnits) -> None:
    given = {key: value for key, value in asdict(command).items() if value is not UNSET}
    del given["units"]
    for unit_id in command.units:
        unit = _present_unit(battle, unit_id)
        with concerning(unit.name):
            _edit(battle, unit, dict(given))


def _edit(battle: Battle, unit: Unit, changes: dict[str, Any]) -> None:
    rules, was = battle.rules, unit
    if unit.arrival is not None and "hidden" in changes:
        changes["arrival"] = replace(unit.arrival, hidden=changes.pop("hidden"))
    if unit.hidden and changes.get("hidden") is False:
        battle.emit(events.UnitRevealed(unit.id))
    if changes.get("side", unit.side) != unit.side:
        battle.emit(events.SideChanged(unit.id, battle.state.side(changes["side"]).id))
    unit = battle.units[unit.id]
    if "sheet" in changes or "stats" in changes:
        sheet = merged(changes.pop("sheet", unit.sheet.values), changes.pop("stats", {}))
        unit = _with_sheet(battle, unit, sheet)
    tracks = unit.tracks | checked_tracks(rules, rules.stats(unit), changes.pop("tracks", {}))
    kept = unit.conduct
    conduct = amended_conduct(kept, changes.pop("conduct")) if "conduct" in changes else kept
    standing = was.standing_orders if changes.get("player", was.player) == was.player else None
    unit = replace(unit, tracks=tracks, conduct=conduct, standing_orders=standing, **changes)
    check_conduct(battle.state, unit, kept)
    if unit.abilities != was.abilities:
        names = {ability.name for ability in unit.abilities}
        unit = replace(unit, used=tuple([name for name in unit.used if name in names]))
    check_abilities_of(battle, unit)
    if unit.sheet != was.sheet or unit.player != was.player or unit.post != was.post:
        unit = replace(unit, previous_orders=())
    if unit.status == "active":
        check_unit(battle, unit)
    elif unit.player is not None:
        battle.state.player(unit.player)
    with battle.causing(events.UnitEdited(unit, unit_changes(battle.state, was, unit, rules))):
        if rules.is_beaten(unit):
            defeat(battle, unit, BY_THE_GM)
        elif rules.is_beaten(was) and unit.status == "down":
            _revive(battle, unit)
        if unit.side != was.side:
            reopen_fight_of(battle, unit.id)


def _with_sheet(battle: Battle, unit: Unit, values: dict[str, Any]) -> Unit:
    """Counters that have moved from their fresh value stay, within the new bounds."""
    rules = battle.rules
    stats = read_stats(rules, values)
    profile, fresh = rules.profile(stats), fresh_tracks_of(rules, stats)
    if profile.form != unit.form:
        raise Refused(f"a {unit.form} cannot become a {profile.form}: add a new unit instead")
    old = fresh_tracks_of(rules, rules.stats(unit))
    changed = {key: n for key, n in unit.tracks.items() if n != old.get(key)}
    tracks = fresh | fitted_tracks(rules, stats, changed)
    appearance = {"scale": profile.scale, "symbol": profile.symbol}
    return replace(unit, sheet=sheet_of(stats, rules.version), tracks=tracks, **appearance)


def place_unit(battle: Battle, command: commands.PlaceUnit) -> None:
    unit = _present_unit(battle, command.unit)
    x, y = command.to or (unit.x, unit.y)
    with concerning(unit.name):
        if command.fight is not None and command.aboard is not None:
            raise Refused("give a fight or a craft to ride, not both")
        if command.aboard is not None:
            _present_unit(battle, command.aboard)
            battle.emit(
                events.UnitTransferred(
                    unit.id, "boards", None, command.aboard, x, y, command.aboard
                )
            )
        elif command.fight not in (None, unit.fight):
            fight = battle.state.fight(command.fight)
            battle.emit(events.UnitTransferred(unit.id, "joins", fight.id, fight.aboard, x, y))
        if command.aboard is not None or command.fight is not None:
            check_unit(battle, battle.units[unit.id])
            reopen_fight_of(battle, unit.id)
    facing = unit.facing if command.facing is None else command.facing
    moved = battle.units[unit.id]
    if (x, y, facing) != (moved.x, moved.y, moved.facing):
        battle.emit(events.UnitMoved(unit.id, x, y, facing))
    if moved.fight not in (None, unit.fight):
        bring_in_strays(battle, [battle.units[unit.id]])


def set_status(battle: Battle, command: commands.SetStatus) -> None:
    if command.status in ("away", "spent", "coming"):
        raise Refused(f"only the rules can make a unit {command.status}")
    for unit in [_present_unit(battle, unit_id) for unit_id in command.units]:
        if battle.units[unit.id].status not in (command.status, "removed"):
            with concerning(unit.name):
                _set_status(battle, battle.units[unit.id], command.status)


def _set_status(battle: Battle, unit: Unit, status: Status) -> None:
    if unit.status == "coming" and status != "removed":
        raise Refused("it has not arrived yet")
    if status == "active":
        _revive(battle, unit)
    elif status == "removed":
        _remove(battle, unit)
    elif status in ("withdrawn", "surrendered"):
        if unit.form == "ordnance":
            raise Refused("ordnance flies until it is spent")
        _give_least_health(battle, unit)
        battle.emit(events.StatusChanged(unit.id, status, BY_THE_GM))
    elif unit.form == "person":
        battle.emit(
            events.StatusChanged(unit.id, "down" if status == "down" else "dead", BY_THE_GM)
        )
    else:
        defeat(battle, unit, BY_THE_GM)


def _give_least_health(battle: Battle, unit: Unit) -> None:
    """One that had fallen gets the least health, and keeps its other wounds."""
    rules = battle.rules
    if not rules.is_beaten(unit):
        return
    if (tracks := rules.revived_tracks(unit)) is not None:
        battle.emit(events.TracksSet(unit.id, tracks))
    else:
        rules.heal(battle, unit, 1, scale_named(rules, None))


def _revive(battle: Battle, unit: Unit) -> None:
    with battle.causing(events.StatusChanged(unit.id, "active", BY_THE_GM)):
        _give_least_health(battle, unit)
        wrecks = [host for host in battle.state.hosts(unit) if host.status == "destroyed"]
        if wrecks:
            wreck = wrecks[-1]
            outside = wreck.fight, wreck.aboard, wreck.x, wreck.y
            battle.emit(events.UnitTransferred(unit.id, "escapes", *outside, via=unit.aboard))
        check_unit(battle, battle.units[unit.id])
        reopen_fight_of(battle, unit.id)


def _remove(battle: Battle, unit: Unit) -> None:
    """A craft takes all that is in it along."""
    state = battle.state
    inner = state.fight_aboard(unit.id) if unit.form == "craft" else None
    if inner is not None and inner.status == "away":
        raise Refused(f"{inner.setup.name} is away on a side adventure: bring it back first")
    with battle.causing(events.StatusChanged(unit.id, "removed")):
        if inner is not None:
            battle.emit(events.FightEnded(inner.id, Outcome(None, (), "its craft is gone")))
        for unit_id in state.index.aboard.get(unit.id, ()):
            if state.units[unit_id].status != "removed":
                _remove(battle, state.units[unit_id])


def harm(battle: Battle, command: commands.Harm) -> None:
    rules = battle.rules
    scale_named(rules, command.scale)
    for named in [_present_unit(battle, unit_id) for unit_id in command.units]:
        if named.status not in LIVING:
            first = "bring it in" if named.status == "coming" else "revive it"
            raise Refused(f"{named.name} is {named.status}: {first} first")
        unit = battle.units[named.id]
        if unit.status in ("dead", "destroyed", "spent"):
            continue  # Lost with a craft that this same command destroyed.
        if command.amount >= 0:
            with battle.causing(events.Acted(unit.id, f"is harmed {BY_THE_GM}")):
                rules.harm(battle, unit, command.amount, command.scale)
            continue
        rules.heal(battle, unit, -command.amount, command.scale)
        unit = battle.units[unit.id]
        if unit.status == "down" and not rules.is_beaten(unit):
            _revive(battle, unit)


def set_condition(battle: Battle, command: commands.SetCondition) -> None:
    for unit_id in command.units:
        add_condition(battle, _present_unit(battle, unit_id), imposed(command.condition))


def remove_condition(battle: Battle, command: commands.LiftCondition) -> None:
    for unit_id in command.units:
        lift_condition(battle, _present_unit(battle, unit_id), command.name)


def force_roll(battle: Battle, command: commands.ForceRoll) -> None:
    unit, rules = _present_unit(battle, command.unit), battle.rules
    own = rules.dice_rolled_by(battle, unit)
    if command.faces and own is not None:
        # Aboard a craft one rolls to escape it, or against its crew damage; on a plan, at a door.
        among_others = unit.aboard or battle.fight_of(unit).plan
        rolled = [
            *own,
            *dice_in(battle, unit),
            *map(rules.dice, ("d%", "1d10") if among_others else ()),
        ]
        if not any(dice.can_show(command.faces) for dice in rolled):
            faces = ", ".join(map(str, command.faces))
            kinds = "; ".join(dict.fromkeys(dice.faces_text for dice in rolled if dice.each))
            raise Refused(f"no roll of {unit.name} can show {faces}. Its rolls are {kinds}")
    battle.emit(events.RollForced(unit.id, command.faces))


def note(battle: Battle, command: commands.Note) -> None:
    if not command.text.strip():
        raise Refused("the note is empty")
    battle.emit(events.Noted(command.text, command.secret))


def rule_on(battle: Battle, command: commands.RuleOn) -> None:
    unit = _present_unit(battle, command.unit)
    waiting = list(unit.attempts)
    attempt = unit.attempt if command.attempt is None else command.attempt
    if attempt in waiting:
        waiting.remove(attempt)
    elif attempt is not None:
        raise Refused("that attempt has had its ruling already")
    passed, working = not command.fails, Working(result="failure" if command.fails else "success")
    text = "makes a check"
    if check := check_for(battle, unit, command):
        roll = roll_or_read(battle, check.dice, command.faces)
        passed, working = check.is_passed_by(roll.total), check.working(roll)
        text += f" of {check.name}" if check.name else ""
    text += f" for “{attempt}”" if attempt else ""
    with battle.causing(events.Acted(unit.id, text, working=working)):
        battle.emit(events.AttemptSet.of(unit.id, waiting))
        for effect in command.success if passed else command.failure:
            match effect:
                case commands.Harm():
                    harm(battle, effect)
                case commands.SetCondition():
                    set_condition(battle, effect)
                case commands.SetStatus():
                    set_status(battle, effect)
                case commands.Note():
                    note(battle, effect)
