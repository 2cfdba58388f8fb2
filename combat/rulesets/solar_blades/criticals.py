"""Critical hits and fumbles, as each player has chosen them, and what a critical does to a ship."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Term, Working, parse_dice
from combat.engine.display import Choice, Option
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, TracksSet
from combat.engine.nesting import damage_crew, people_inside
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Condition, Unit
from combat.rulesets.shared.conditions import give_condition, has_condition
from combat.rulesets.solar_blades.rolls import ON_FIRE, luck_test
from combat.rulesets.solar_blades.scale import Blow
from combat.rulesets.solar_blades.stats import DESTRUCTION

D6 = parse_dice("1d6")
ON_CRITICAL, ON_FUMBLE = "on a critical", "on a fumble"
STANDING_CHOICES = {
    ON_CRITICAL: (
        "maximum damage plus a roll",
        "a Positive Die against the target",
        "a Negative Die on the target",
    ),
    ON_FUMBLE: ("a Negative Die on you", "you hit yourself", "a Positive Die to the target"),
}
"""A unit's tracks hold the number of each."""
WIDE_OPEN, SHAKEN, EMBOLDENED = "Wide open", "Shaken", "Emboldened"
CUT_OFF, ARCING, IRRADIATED = "Cut off from communications", "Arcing", "Irradiated"
TROUBLES = CUT_OFF, ARCING, ON_FIRE, IRRADIATED
"""On a d6 of 1 to 4. A 5 or a 6 knocks out a system."""


def extra_dice(unit: Unit, body: Unit, target: Unit) -> tuple[Term, ...]:
    """The Positive and Negative Dice that earlier criticals and fumbles have left."""
    bearers = {
        WIDE_OPEN: (+1, [target]),
        SHAKEN: (-1, [unit, body]),
        EMBOLDENED: (+1, [unit, body]),
    }
    return tuple(
        (name.lower(), sign)
        for name, (sign, units) in bearers.items()
        if any(has_condition(each, name) for each in units)
    )


def does_damage(unit: Unit) -> bool:
    """Whether its criticals go into damage."""
    return not unit.tracks[ON_CRITICAL]


def land_critical(battle: Battle, by: Unit, target: Unit, hit: Blow) -> None:
    hit.land(battle, by, target, critical=does_damage(by))
    if (target := battle.units[target.id]).status != "active":
        return
    if not does_damage(by):
        for_some_rounds(battle, by, target, (WIDE_OPEN, SHAKEN)[by.tracks[ON_CRITICAL] - 1])
    if target.form == "craft":
        _add_destruction(battle, by, battle.units[target.id])


def fumble(battle: Battle, unit: Unit, target: Unit, on_itself: Blow) -> None:
    choice = unit.tracks[ON_FUMBLE]
    if choice == 1:
        on_itself.land(battle, unit, battle.state.body(battle.units[unit.id]))
    else:
        for_some_rounds(battle, unit, *((target, EMBOLDENED) if choice else (unit, SHAKEN)))


def for_some_rounds(battle: Battle, by: Unit, bearer: Unit, name: str) -> None:
    """This round does not count."""
    roll = battle.roll(D6, by, "rounds")
    working = Working(rolls=(roll,), result=f"{roll.total} rounds")
    with battle.causing(Acted(by.id, "rolls for how long it lasts", working=working)):
        give_condition(battle, bearer, Condition(name, roll.total + 1))


def _add_destruction(battle: Battle, by: Unit, craft: Unit) -> None:
    destruction, roll = craft.tracks[DESTRUCTION] + 1, battle.roll(D6, by, "ship critical")
    working = Working(rolls=(roll,), result=f"Destruction {destruction}")
    with battle.causing(Acted(by.id, "hits something vital in", craft.id, working, "system")):
        battle.emit(TracksSet(craft.id, {DESTRUCTION: destruction}))
        trouble = (*TROUBLES, *battle.rules.systems)[roll.total - 1]
        if trouble == ON_FIRE or has_condition(craft, ON_FIRE):
            give_condition(battle, craft, Condition(ON_FIRE, attack=-destruction))
        if trouble not in TROUBLES:
            battle.rules.disable(battle, craft, trouble)
        elif trouble != ON_FIRE:
            give_condition(battle, craft, Condition(trouble))


def suffer_troubles(battle: Battle, craft: Unit) -> None:
    """As a round ends, for everyone inside, boarders too."""
    damage = craft.tracks[DESTRUCTION]
    for trouble in [each for each in (ARCING, ON_FIRE) if damage and has_condition(craft, each)]:
        for person in people_inside(battle, craft):
            check = luck_test(person)
            roll = battle.roll(check.dice, person, "Luck")
            deed = f"tests Luck against the {'fire' if trouble == ON_FIRE else 'discharge'}"
            with battle.causing(Acted(person.id, deed, None, check.working(roll), "crew")):
                if not check.is_passed_by(roll.total):
                    battle.rules.harm(battle, battle.units[person.id], damage, "points")
    if has_condition(craft, IRRADIATED):
        damage_crew(battle, craft)


class ChooseAhead(Verb):
    """It takes no time. `text` is the track, and `amount` the choice."""

    name, label = "choose_ahead", "Criticals and fumbles"
    rehearsed = rare = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if unit.player:
            options = [
                Option(action, self.describe(battle, unit, action))
                for track, ways in STANDING_CHOICES.items()
                for action in [Action(self.name, text=track, amount=n) for n in range(len(ways))]
                if action.amount != unit.tracks[track]
            ]
            now = [
                f"{track}, {ways[unit.tracks[track]]}" for track, ways in STANDING_CHOICES.items()
            ]
            hint = f"Choosing takes no time, and the choice stands. Now: {'; '.join(now)}."
            yield Choice(self.label, Action(self.name), hint=hint, options=tuple(options))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.player is None:
            raise Impossible("only a player's unit chooses its criticals and fumbles")
        self.describe(battle, unit, action)

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        ways = STANDING_CHOICES.get(action.text or "", ())
        if action.amount not in range(len(ways)):
            raise Refused("there is no such choice")
        return f"{(action.text or '').capitalize()}: {ways[action.amount or 0]}"

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        with battle.causing(Acted(unit.id, f"chooses “{self.describe(battle, unit, action)}”")):
            battle.emit(TracksSet(unit.id, {action.text or "": action.amount or 0}))
