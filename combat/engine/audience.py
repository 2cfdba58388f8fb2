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

    def sight(self, state: State) -> "Sight":
        player = state.players.get(self.player or "")
        return Sight(self.gm, player.side if player else None)


GM = Audience(gm=True)
SPECTATOR = Audience()


class Sight(Struct, frozen=True):
    """What a whole side sees. Its players differ only in whose orders they know."""

    gm: bool
    side: str | None

    def sees_fight(self, state: State, fight: Fight) -> bool:
        if self.gm or self.side in fight.now.watchers:
            return True
        if fight.setup.hidden:
            return False
        return fight.aboard is None or self.sees(state, state.units[fight.aboard])

    def sees(self, state: State, unit: Unit) -> bool:
        if self.gm:
            return True
        if unit.hidden and unit.side != self.side:
            return False
        if unit.fight is not None:
            return self.sees_fight(state, state.fights[unit.fight])
        return unit.aboard is None or self.sees(state, state.units[unit.aboard])

    def detail(self, state: State, unit: Unit) -> Detail:
        return "exact" if self.gm or unit.side == self.side else state.sides[unit.side].shown
