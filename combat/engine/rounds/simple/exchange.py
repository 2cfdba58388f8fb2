"""A round of Simple Combat as the GM reads it: each side's roll, and what came of it."""

from collections import Counter
from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import Acted, SidesClashed
from combat.engine.rounds.simple.luck import count_hits, draw_hits, rank_of
from combat.engine.state import Unit
from combat.engine.tactics.forces import Forces
from combat.engine.tactics.matchups import Shot


class Exchange:
    def __init__(self, battle: Battle, forces: Forces) -> None:
        self._battle, self._forces = battle, forces
        self._before, self.sides = forces.strength, tuple(forces.standing)
        self._notes: dict[str, str] = {}
        self._counted: dict[str, int] = {}
        self.landed: Counter[str] = Counter()
        """By side, the hits of its roll that have landed."""
        self.strays: Counter[str] = Counter()
        """And those that its roll did not give."""

    def roll(self, side: str, chances: Sequence[float]) -> list[bool]:
        """Which of the side's shots hit."""
        battle = self._battle
        name = f"{battle.state.sides[side].name}, at strength {self._before[side]:.0f},"
        if not chances:
            self._notes[side] = f"{name} has no shot."
            return []
        dice = battle.rules.dice("2d10")
        roll = battle.roll(dice)
        rank = rank_of(roll.faces, dice.each[0][0])
        hits = self._counted[side] = count_hits(chances, rank)
        self._notes[side] = (
            f"{name} fires {len(chances)} and can expect {sum(chances):.1f} to hit.\n"
            f"Its 2d10 shows {roll.faces[0]} + {roll.faces[1]}, which beats {rank} rolls in 100: "
            f"{hits} {'hit' if hits == 1 else 'hits'}."
        )
        return draw_hits(chances, hits, battle.chance)

    def land(
        self, seat: Unit, target: Unit, shot: Shot, off_bow: float, others: Sequence[Unit]
    ) -> None:
        battle, first = self._battle, len(self._battle.events)
        with battle.causing(acted := Acted(seat.id, "attacks", target.id, shot.working, "hit")):
            shot.land(battle, seat, target, off_bow, others)
        if any(type(each) is Acted and each.mark == "launch" for each in battle.events[first:]):
            acted.mark = ""  # Ordnance has hit only when it arrives.

    def miss(self, seat: Unit, target: str, shot: Shot) -> None:
        working = Working(result="miss", notes=shot.working.notes)
        self._battle.emit(Acted(seat.id, "attacks", target, working, "miss"))

    def finish(self, clash: SidesClashed, *, others_fired: bool = False) -> None:
        """Its line heads all that follows from it, so it is finished last."""
        self._forces.refresh()
        after = self._forces.strength
        kept = {side: after.get(side, 0) / self._before[side] for side in self.sides}
        clash.fired = others_fired or bool(self._counted)
        if clash.fired and min(kept.values()) < max(kept.values()):
            clash.winner = max(kept, key=kept.__getitem__)
        lines = [f"{note}{self._outcome(side)}" for side, note in self._notes.items()]
        if others_fired:
            lines.append("Shots at the first enemy seen are rolled one by one.")
        clash.working = Working(notes=("\n".join(lines),))

    def _outcome(self, side: str) -> str:
        lost, strays = self._counted.get(side, 0) - self.landed[side], self.strays[side]
        text = f" Less {lost}, stopped by what came earlier in the round." if lost else ""
        return text + (f" Plus {strays}, at a new target or new odds." if strays else "")
