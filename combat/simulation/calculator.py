"""One unit's attacks on another, read from the menu of a battle made for the question."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.battle import Referee
from combat.engine.commands import Begin, FightSpec, Setup, UnitSpec
from combat.engine.decide import create, decide
from combat.engine.dice import seeded
from combat.engine.display import Option, Preview, Shown, View
from combat.engine.menu import menu
from combat.engine.state import Action, Amount, FightSetup, Id, Name, Side, State, Terrain, Value
from combat.engine.verbs import verbs_of
from combat.engine.views import view
from combat.simulation.referee import referee_for

MAX_STEPS = 10_000
_ATTACKER, _TARGET, _FIGHT = "attacker", "target", "range"


class Contender(Value, frozen=True):
    name: Name
    sheet: dict[str, Any]
    tracks: dict[Id, Amount] = {}


class Matchup(Value, frozen=True):
    attacker: Contender
    target: Contender
    steps: Annotated[int, Meta(ge=0, le=MAX_STEPS)] = 1
    """The squares or zones between them."""
    cover: bool = False
    house: dict[Id, Amount] = {}


class Attack(Shown, frozen=True):
    label: str
    weapon: int | None = None
    first: str = ""
    """What has to be done beforehand, such as locking on."""
    preview: Preview | None = None
    refusal: str = ""


class Calculation(Shown, frozen=True):
    view: View
    """Of a battle with the units "attacker" and "target", in the fight "range"."""
    attacks: tuple[Attack, ...]


def calculate(ruleset: str, matchup: Matchup) -> Calculation:
    referee = referee_for(ruleset, seeded(0))
    # The pair's own grid says how long a step is.
    increment = _stage(matchup, 0, referee).fights[_FIGHT].now.grid.increment
    state = _stage(matchup, matchup.steps * increment, referee)
    return Calculation(view(state, GM, referee.rules), _attacks(state, referee))


def _stage(matchup: Matchup, metres: int, referee: Referee) -> State:
    roles = {_ATTACKER: (matchup.attacker, 0, 90), _TARGET: (matchup.target, metres, 270)}
    cover = (Terrain("cover", (metres, 0), (metres, 0)),) if matchup.cover else ()
    setup = Setup(
        name="Calculator",
        ruleset=referee.rules.key,
        sides=tuple(Side(role, role.capitalize()) for role in roles),
        fights=(FightSpec(_FIGHT, FightSetup("Range", method="live", terrain=cover)),),
        units=tuple(
            UnitSpec(role, who.name, role, who.sheet, _FIGHT, x=x, facing=facing, tracks=who.tracks)
            for role, (who, x, facing) in roles.items()
        ),
        house=matchup.house,
    )
    return decide(create(setup, referee).state, Begin(), GM, referee).state


def _attacks(state: State, referee: Referee) -> tuple[Attack, ...]:
    verbs = verbs_of(referee.rules)

    def offered(*picked: Action) -> dict[Action, tuple[str, Option]]:
        return {
            option.action: (choice.label, option)
            for choice in menu(state, _ATTACKER, picked, GM, referee).choices
            for option in choice.options
        }

    at_once = offered()
    attacks = {
        action: Attack(label, action.weapon, "", option.preview, option.refusal)
        for action, (label, option) in at_once.items()
        if (action.target == _TARGET or action.to is not None)
        and not verbs[action.verb].rehearsed
        and (option.preview or action.weapon is not None)
    }
    for action, (first, option) in at_once.items():
        if verbs[action.verb].rehearsed and action.target == _TARGET and not option.refusal:
            for then, (_, later) in offered(action).items():
                if then in attacks and attacks[then].refusal and later.preview:
                    attacks[then] = replace(
                        attacks[then], first=first, preview=later.preview, refusal=""
                    )
    return tuple(attacks.values())
