"""One unit's attacks on another, read from the menu of a battle made for the question."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.battle import Referee
from combat.engine.commands import Begin, Declare, FightSpec, Setup, UnitSpec
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.display import Choice, Option, Preview, Shown, View
from combat.engine.errors import Refused
from combat.engine.rounds.verbs import verbs_of
from combat.engine.ruleset import Ruleset
from combat.engine.state import (
    Action,
    Amount,
    FightSetup,
    Id,
    Name,
    Part,
    Side,
    State,
    Terrain,
    Value,
)
from combat.engine.views.menu import menu
from combat.engine.views.patches import view
from combat.simulation.computer import choose_orders

MAX_STEPS = 10_000
_MOST_ROUNDS_OF_PREPARING = 6
ATTACKER, TARGET, _FIGHT, _PLAYER = "attacker", "target", "range", "player"


class Contender(Value, frozen=True):
    name: Name
    sheet: dict[str, Any]
    tracks: dict[Id, Amount] = {}


class Matchup(Value, frozen=True):
    attacker: Contender
    target: Contender
    steps: Annotated[float, Meta(ge=0, le=MAX_STEPS)] = 1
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
    for_a_player: Preview | None = None
    """Where a player's unit rolls by another rule than the GM's, which `preview` is for."""


class Calculation(Shown, frozen=True):
    view: View
    """Of a battle with the units "attacker" and "target", in the fight "range"."""
    attacks: tuple[Attack, ...]


def calculate(rules: Ruleset[Any], matchup: Matchup) -> Calculation:
    referee = Referee(rules, seeded(0), choose_orders)
    # The pair's own grid says how long a step is.
    increment = stage(matchup, 0, referee).fights[_FIGHT].now.grid.increment
    metres = round(matchup.steps * increment)
    state = stage(matchup, metres, referee)
    played = _attacks(stage(matchup, metres, referee, played=True), referee)
    attacks = (
        replace(attack, for_a_player=played[action].preview)
        if action in played and played[action].preview != attack.preview
        else attack
        for action, attack in _attacks(state, referee).items()
    )
    return Calculation(view(state, GM, referee.rules), tuple(attacks))


def stage(matchup: Matchup, metres: int, referee: Referee, *, played: bool = False) -> State:
    """With `played`, the attacker is a player's."""
    roles = {ATTACKER: (matchup.attacker, 0, 90), TARGET: (matchup.target, metres, 270)}
    cover = (Terrain("cover", (metres, 0), (metres, 0)),) if matchup.cover else ()
    attacker, target = (
        UnitSpec(role, who.name, role, who.sheet, _FIGHT, x=x, facing=facing, tracks=who.tracks)
        for role, (who, x, facing) in roles.items()
    )
    setup = Setup(
        name="Calculator",
        ruleset=referee.rules.key,
        sides=tuple(Side(role, role.capitalize()) for role in roles),
        fights=(FightSpec(_FIGHT, FightSetup("Range", method="live", terrain=cover)),),
        units=(replace(attacker, player=_PLAYER) if played else attacker, target),
        players=(Part(_PLAYER, "Player", ATTACKER),) if played else (),
        house=matchup.house,
    )
    state = create(setup, referee).state
    if beaten := next(filter(referee.rules.is_beaten, state.units.values()), None):
        raise Refused(f"{beaten.name} is out of the fight: heal it in the library, or pick another")
    return decide(state, Begin(), GM, referee).state


def _offered(choices: Sequence[Choice]) -> dict[Action, tuple[str, Option]]:
    return {
        option.action: (choice.label, option) for choice in choices for option in choice.options
    }


def _attacks(state: State, referee: Referee) -> dict[Action, Attack]:
    verbs = verbs_of(referee.rules)
    attacks, preparations = {}, []
    for action, (label, option) in _offered(menu(state, ATTACKER, (), GM, referee).choices).items():
        if verbs[action.verb].helps == "ploy" and action.weapon is None:
            continue
        if verbs[action.verb].rehearsed:
            if action.target == TARGET and not option.refusal:
                preparations.append((label, action))
        elif (action.target == TARGET or action.to) and (
            option.preview or action.weapon is not None
        ):
            attacks[action] = Attack(label, action.weapon, "", option.preview, option.refusal)
    for label, preparation in preparations:
        for rounds, choices in enumerate(_preparing(state, preparation, referee), 1):
            first = f"{label}, for {rounds} rounds" if rounds > 1 else label
            for action, (_, option) in _offered(choices).items():
                if action in attacks and attacks[action].refusal and option.preview:
                    attacks[action] = Attack(
                        attacks[action].label, action.weapon, first, option.preview
                    )
            if not any(attack.refusal for attack in attacks.values()):
                break
    return attacks


def _preparing(state: State, action: Action, referee: Referee) -> Iterator[Sequence[Choice]]:
    """What the attacker could do next, in each round that it repeats an action without moving."""
    with suppress(Refused):
        for _ in range(_MOST_ROUNDS_OF_PREPARING):
            after = menu(state, ATTACKER, (action,), GM, referee)
            if after.at != (0, 0):
                return
            yield after.choices
            state = decide(state, Declare({ATTACKER: (action,), TARGET: ()}), GM, referee).state
            while commit := advance(state, referee):
                state = commit.state
