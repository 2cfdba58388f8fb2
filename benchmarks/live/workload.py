"""The battle that is played: 32 WCRPG riflemen take turns to shoot, and 8 more lie hidden."""

from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.display import Clock
from combat.engine.state import Condition, FightSetup, Part, Side

UNITS = 40
SHOOTERS = 32
SIDES = ("blue", "red")
PLAYERS = tuple(Part(f"p{n}", f"Player {n}", SIDES[n % 2]) for n in range(5))
# Nobody falls and no rifle runs dry, so that a battle lasts as long as it is measured.
RIFLEMAN = {
    "hd": 48,
    "initiative": 4,
    "hp": 1_000_000,
    "armour": 30,
    "marksmanship": 40,
    "attack_bonus": 3,
    "dodge": 25,
    "weapons": [{"name": "Rifle", "damage": 35, "optimal": 5, "maximum": 10}],
}
IN_WAIT = Condition("Lying in wait", helpless=True)


def setup() -> Setup:
    units = tuple(
        UnitSpec(
            id=f"u{n}",
            name=f"Unit {n}",
            side=SIDES[n % 2],
            sheet=RIFLEMAN,
            fight="field",
            x=15 * (n % 2),
            y=5 * (n // 2),
            player=PLAYERS[n].id if n < len(PLAYERS) else None,
            hidden=n >= SHOOTERS,
            conditions=(IN_WAIT,) if n >= SHOOTERS else (),
        )
        for n in range(UNITS)
    )
    fight = FightSpec("field", FightSetup("Field", method="live", turn_by_turn=True))
    sides = tuple(Side(side, side.title()) for side in SIDES)
    return Setup("Benchmark", "wcrpg", sides, (fight,), units, PLAYERS)


def awaits_a_shot(clock: Clock) -> bool:
    """A busy server may send a patch while a hidden unit's turn is still passing."""
    return bool(clock.turn) and int(clock.turn[0][1:]) < SHOOTERS


def attack(unit: str, round_number: int, command_id: int) -> bytes:
    """The unit shoots the one that faces it."""
    orders = f'{{"{unit}":[{{"verb":"attack","target":"u{int(unit[1:]) ^ 1}","weapon":0}}]}}'
    return (
        f'{{"type":"command","id":"{command_id}","round":{round_number},"epoch":0,'
        f'"command":{{"type":"declare","orders":{orders}}}}}'
    ).encode()
