"""Who may see and command what. Every route out of the server asks here."""

from msgspec import Struct

from combat.engine.errors import Refused
from combat.engine.state import Detail, Fight, State, Unit


class Audience(Struct, frozen=True):
    """The GM, one player, or (with neither) a spectator."""

    gm: bool = False
    player: str | None = None

    def commands(self, unit: Unit) -> bool:
        return self.gm or (self.player is not None and unit.player == self.player)

    def known_unit(self, state: State, unit_id: str) -> Unit:
        """A hidden unit gets the same refusal as one that does not exist."""
        unit = state.unit(unit_id)
        if not self.commands(unit) and not self.sight(state).sees(state, unit):
            raise Refused(f"there is no unit {unit_id!r}")
        return unit

    def commanded_unit(self, state: State, unit_id: str) -> Unit:
        unit = self.known_unit(state, unit_id)
        if not self.commands(unit):
            raise Refused(f"you do not command {unit.name}")
        return unit

    def sight(self, state: State) -> "Sight":
        player = state.players.get(self.player or "")
        return Sight(self.gm, player.side if player else None)


GM = Audience(gm=True)
SPECTATOR = Audience()


class Sight(Struct, frozen=True, gc=False):
    """What a whole side sees. Its players differ only in whose orders they know."""

    gm: bool = False
    side: str | None = None

    def is_with(self, side: str) -> bool:
        """Whether it shares that side's secrets."""
        return self.gm or self.side == side

    def limited_to(self, state: State) -> tuple[str, ...]:
        """The sides that must all see something among walls, for it to be seen."""
        if self.side is not None or self.gm:
            return () if self.gm else (self.side or "",)
        return tuple(dict.fromkeys([part.side for part in state.players.values()]))

    def misses(self, state: State, unseen_by: tuple[str, ...]) -> bool:
        return any(side in unseen_by for side in self.limited_to(state))

    def sees_fight(self, state: State, fight: Fight) -> bool:
        host_is_seen = fight.aboard is None or self.sees(state, state.units[fight.aboard])
        if host_is_seen and not fight.setup.hidden:
            return True
        return self.gm or self.side in fight.now.watchers

    def sees(self, state: State, unit: Unit) -> bool:
        if unit.hidden and not self.is_with(unit.side):
            return False
        if unit.unseen_by and self.misses(state, unit.unseen_by):
            return False
        if unit.fight is not None:
            fight = state.fights[unit.fight]
            return not (fight.aboard or fight.setup.hidden) or self.sees_fight(state, fight)
        return unit.aboard is None or self.sees(state, state.units[unit.aboard])

    def detail(self, state: State, unit: Unit) -> Detail:
        shown = state.sides[unit.side].shown
        return "exact" if shown == "exact" or self.is_with(unit.side) else shown
