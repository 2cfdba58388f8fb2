"""What each of a side's units means to do this round, under the full rules and Simple Combat."""

import math
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.geometry import in_square, line_between, toward
from combat.engine.state import Action, Conduct, Fight, Point, Stance, Terrain
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.ground import shelter, way_round
from combat.engine.tactics.matchups import FIGHT_LENGTH, Matchup, Volley
from combat.engine.tactics.probe import is_allowed
from combat.engine.tactics.ranges import best_range
from combat.engine.tactics.targeting import Aim, Squad, Targets

_STANCES: dict[str, Stance] = {
    "escape": "flee",
    "hold": "hold",
    "protect": "guard",
    "eliminate": "hunt",
}
_FAR = 1000
"""Turns of moving to a point that stands for "away"."""
_TOO_FAR = 100
"""Turns of moving after which nobody sets out."""
_HUNTED = 1000
_SPARED = 0.001


class Manner(Struct, frozen=True):
    """The choices that an ace varies."""

    overkill: float = 1.0
    """How many times a target's health is aimed at it."""
    waits: bool = False
    first: float = 1.0
    """It lets an enemy that has to close in come to it."""


class Intent(Struct, gc=False):
    """One unit's turn, with its crew's."""

    piece: Piece
    reason: str
    target: Piece | None = None
    matchup: Matchup | None = None
    volley: Volley | None = None
    goal: Point | None = None
    moves: int = 0
    """1 for one move toward the goal, 2 for a whole turn of them."""
    fires_first: bool = False
    chases: bool = False
    """It makes for wherever the target is by then."""
    area_under: float = math.inf
    deeds: tuple[tuple[int, Action], ...] = ()
    """What its seats do besides."""
    reach: float = math.inf
    """How near the target it must be for the deeds."""


class Plan:
    """One side's, for one round of one fight."""

    def __init__(
        self,
        battle: Battle,
        fight: Fight,
        forces: Forces,
        side: str,
        terrain: tuple[Terrain, ...] = (),
        manner: Manner = Manner(),  # noqa: B008 (it is frozen)
    ) -> None:
        self._battle, self._fight, self._forces, self._side = battle, fight, forces, side
        self._terrain, self._manner, self._grid = terrain, manner, fight.now.grid
        self._goal = fight.goal_of(side)
        self.friends = forces.standing.get(side, [])
        self.enemies = [
            piece
            for other, pieces in forces.standing.items()
            if other != side
            for piece in pieces
            if not piece.unit.hidden
        ]
        self._incoming = [
            piece
            for piece in forces.ordnance
            if piece.side != side and not piece.unit.hidden and self._friend(piece.unit.target)
        ]
        for piece in self.enemies + self._incoming:
            piece.aimed = 0
        self._prize = self._enemy(self._goal.unit) if self._goal.kind == "capture" else None
        self._fallen = [
            piece
            for piece in (forces.pieces.values() if forces.table.has_aid else ())
            if piece.unit.status == "down" and piece.side == side and piece.host is None
        ]
        self._targets: dict[Conduct, Targets] = {}
        self._usual = self._filled(battle.state.sides[side].conduct or Conduct())
        self.broken = False
        """All of it flees, if it can."""

    def _friend(self, unit_id: str | None) -> Piece | None:
        piece = self._forces.pieces.get(unit_id or "")
        return piece if piece and piece.side == self._side and piece.health else None

    def _enemy(self, unit_id: str | None) -> Piece | None:
        piece = self._forces.pieces.get(unit_id or "")
        return piece if piece in self.enemies else None

    def _filled(self, conduct: Conduct) -> Conduct:
        """What is left out follows the goal."""
        by_goal = _STANCES.get(self._goal.kind, "advance")
        stance = conduct.stance or by_goal
        named = conduct.unit or (self._goal.unit if stance == by_goal else None)
        return Conduct(conduct.skill or "regular", stance, named)

    def conduct_of(self, piece: Piece) -> Conduct:
        own, usual = piece.unit.conduct, self._usual
        if own is None:
            return usual
        skill = own.skill or usual.skill
        return (
            self._filled(replace(own, skill=skill)) if own.stance else replace(usual, skill=skill)
        )

    def intents(self, pieces: Iterable[Piece]) -> list[Intent]:
        """Units that are alike and stand together follow the first of them."""
        found, led = [], dict[object, tuple[Intent, Squad]]()
        for piece in pieces:
            unit = piece.unit
            if unit.conditions and not unit.can_act:
                continue
            plain = not (piece.carries or piece.locked_on or unit.conduct or self._prize)
            key = (piece.kind, piece.x, piece.y, piece.covered) if plain else None
            lead, squad = led.get(key, (None, None))
            if (
                lead is None
                or squad is None
                or squad.left <= 0
                or (not lead.volley.damage and (piece.turn < squad.front.turn) != (lead.piece.turn < lead.target.turn))
            ):
                intent, squad = self._intent(piece)
                if key and squad and not intent.deeds and piece.id != self._usual.unit:
                    led[key] = intent, squad
            else:
                intent = replace(lead, piece=piece, target=squad.front)
            if squad and intent.volley:
                squad.take(intent.volley.damage)
            found.append(intent)
        return found

    def _intent(self, piece: Piece) -> tuple[Intent, Squad | None]:
        if not self.enemies:
            return Intent(piece, "sees no enemy"), None
        conduct, kind = self.conduct_of(piece), piece.kind
        targets, green = self._targets_for(conduct), conduct.skill == "green"
        if (self.broken or conduct.stance == "flee") and (flight := self._flee(piece, targets)):
            return flight, None
        if self._prize and (boarding := self._board(piece, self._prize)):
            return boarding, None
        ward = self._friend(conduct.unit) if conduct.stance == "guard" else None
        stays = conduct.stance == "hold" or (conduct.stance == "guard" and ward in (None, piece))
        step, dash = (0, 0) if stays else (kind.step, kind.dash)
        aim = targets.choose(piece, step, dash, nearest=green)
        intent = self._engage(piece, aim, stays, green, ward, targets) if aim else None
        if piece.carries and (launch := self._launch(piece, intent, targets)):
            return launch, None
        if self._fallen and not green and (aid := self._aid(piece, intent)):
            return aid, None
        if intent is None or aim is None:
            return self._without_a_target(piece, targets, stays=stays), None
        if intent.volley and intent.volley.spare:
            self._mend(intent)
        return intent, aim[0] if intent.target is aim[0].front else None

    # Targets

    def _targets_for(self, conduct: Conduct) -> Targets:
        targets = self._targets.get(conduct)
        if targets is None:
            sides, grid = self._battle.state.sides, self._grid
            priorities, overkill = self._priorities(conduct), self._manner.overkill
            weighed = [
                (
                    piece,
                    priorities.get(piece, piece.fire),
                    overkill
                    * (piece.health if sides[piece.side].shown == "exact" else self._guess(piece)),
                )
                for piece in self.enemies + self._incoming
            ]
            increment = grid.increment if grid.fine else None
            targets = self._targets[conduct] = Targets(weighed, self._terrain, increment, self._manner.first)
        return targets

    def _guess(self, enemy: Piece) -> float:
        """Its health, as nearly as its side shows it."""
        full = enemy.design.toughness
        rough = self._battle.state.sides[enemy.side].shown == "rough"
        return math.ceil(4 * enemy.health / full) * full / 4 if rough else full

    def _priorities(self, conduct: Conduct) -> dict[Piece, float]:
        """Those that are worth more or less than their fire."""
        rules, found = self._battle.rules, dict[Piece, float]()
        ward = self._friend(conduct.unit) if conduct.stance == "guard" else None
        # Losing the ward is as bad as losing the whole side.
        stake = sum(friend.health for friend in self.friends) / ward.health if ward else 0
        for enemy in self.enemies if ward else ():
            assert ward
            found[enemy] = enemy.fire + stake * enemy.kind.against(ward.as_target).sustained
        for missile in self._incoming:
            victim = self._forces.pieces[missile.unit.target or ""]
            blow = min(victim.health, rules.threat(missile.unit, victim.unit))
            found[missile] = blow * (1 + (stake if victim is ward else 0)) / (FIGHT_LENGTH / 2)
        if conduct.stance == "hunt":
            strongest = max(self.enemies, key=lambda enemy: enemy.strength)
            quarry = self._enemy(conduct.unit) or strongest
            # Its loss wins the fight, so it is worth all the rest. An order outweighs even that.
            by_goal = conduct == self._filled(Conduct(conduct.skill))
            all_of_them = sum(enemy.fire for enemy in self.enemies)
            found[quarry] = all_of_them * (2 if by_goal else _HUNTED)
        if self._prize:
            stormed = self._battle.state.fight_aboard(self._prize.id) or any(
                self._boarding_reach(friend, self._prize) is not None for friend in self.friends
            )
            found[self._prize] = 0 if stormed else _SPARED * self._prize.fire
        return found

    # Attacking

    def _engage(
        self, piece: Piece, aim: Aim, stays: bool, green: bool, ward: Piece | None, targets: Targets
    ) -> Intent:
        squad, matchup, metres = aim
        target, kind = squad.front, piece.kind
        standing = matchup.volley(metres)
        intent = Intent(piece, _why(target, piece), target, matchup, standing)
        if self._terrain and self._use_terrain(intent, matchup, target, stays=stays, green=green):
            pass
        elif kind.dash and not (standing.damage and (stays or green or piece.covered)):
            self._manoeuvre(intent, matchup, target, metres, ward)
        assert intent.volley
        if not intent.volley.damage and intent.moves:
            self._fire_on_the_way(intent, targets)
        if intent.volley.area:
            self._keep_friends_clear(intent)
        return intent

    def _use_terrain(
        self, intent: Intent, matchup: Matchup, target: Piece, *, stays: bool, green: bool
    ) -> bool:
        """Whether a wall or cover settles where it goes."""
        piece, kind, terrain, grid = intent.piece, intent.piece.kind, self._terrain, self._grid
        here, there = (piece.x, piece.y), (target.x, target.y)
        line = line_between(there, here, terrain)
        if "wall" in (line, line_between(here, there, terrain)):
            corner = None if stays else way_round(here, there, terrain, grid.fine or grid.increment)
            intent.goal, intent.moves = corner, 2 if corner and kind.dash else 0
            intent.volley = matchup.volley(math.inf, intent.moves, 0)
            intent.reason = "goes round a wall" if intent.moves else "has no line of fire"
            return True
        metres = math.dist(here, there)
        if green or metres > matchup.reach:
            return False
        if line == "cover":
            return True
        under_fire = metres <= target.kind.against(piece.as_target).reach + target.kind.step
        spot = shelter(here, there, kind.step, terrain, grid) if under_fire else None
        if spot is None or math.dist(spot, there) > matchup.reach:
            return False
        intent.goal, intent.moves, intent.reason = spot, 1, "takes cover"
        intent.volley = matchup.volley(math.dist(spot, there), 1)
        return True

    def _manoeuvre(
        self, intent: Intent, matchup: Matchup, target: Piece, metres: float, ward: Piece | None
    ) -> None:
        piece, kind = intent.piece, intent.piece.kind
        here, there = (piece.x, piece.y), (target.x, target.y)
        reply = target.kind.against(piece.as_target, matchup.together)
        best = best_range(matchup, reply)
        if metres <= best.far:
            pressed = metres <= best.near or (best.outranges and metres < best.aim - kind.step / 2)
            if pressed and kind.backs_off and best.pays(metres, best.aim):
                intent.goal = toward(here, there, metres - best.aim)
                intent.moves, intent.fires_first = 1, True
                intent.volley, intent.reason = matchup.volley(metres, 1), "keeps its distance"
            return
        nearer = max(best.aim, metres - kind.step)
        if metres <= matchup.reach and not best.pays(metres, nearer):
            return
        if metres > matchup.reach:
            if ward and not _threatens(target, ward):
                intent.reason = "stays by the unit that it guards"
                if math.dist(here, (ward.x, ward.y)) > kind.dash:
                    intent.goal, intent.moves = toward((ward.x, ward.y), here, kind.step), 2
                    intent.volley = matchup.volley(metres, 2)
                return
            comes = 0 <= reply.reach <= matchup.reach and target.kind.dash
            if metres - matchup.reach > _TOO_FAR * kind.dash or (
                self._manner.waits and comes and nearer > matchup.reach
            ):
                intent.reason = "waits for the enemy to come in range"
                return
        if target.turn < piece.turn and not kind.chases and not self._fight.is_turn_by_turn:
            # It moves first. Two that each make for the other's old place would pass in the night.
            coming = _approach(reply, matchup, metres)
            if metres - coming <= best.far and metres - kind.step > matchup.reach:
                intent.reason = "lets the enemy come to it"
                return
            there = toward(there, here, coming) if metres - kind.step > matchup.reach else there
        volley = matchup.volley(nearer, 1)
        intent.moves = 1 if volley.damage or nearer == best.aim else 2
        if intent.moves == 2:
            volley = matchup.volley(max(best.aim, metres - kind.dash), 2)
        intent.goal, intent.volley = toward(there, here, best.aim), volley
        intent.chases = kind.chases and (best.aim < kind.step or self._grid.layout == "zones")
        intent.reason = "closes to its best range"

    def _fire_on_the_way(self, intent: Intent, targets: Targets) -> None:
        """At whatever is in range now, if its moves leave it the time."""
        assert intent.matchup
        piece, terrain = intent.piece, self._terrain
        aim = intent.matchup.volley(0, intent.moves).damage and targets.choose(piece, 0, 0)
        if aim and line_between((piece.x, piece.y), (aim[0].x, aim[0].y), terrain) != "wall":
            squad, intent.matchup, metres = aim
            intent.target, intent.volley = squad.front, intent.matchup.volley(metres, intent.moves)
            intent.fires_first, intent.chases = True, False
            squad.take(intent.volley.damage)

    def _keep_friends_clear(self, intent: Intent) -> None:
        """Gives up blasts that would catch a friend, or itself once the target has come for it."""
        piece, target, matchup = intent.piece, intent.target, intent.matchup
        assert target and matchup and intent.volley
        metres = math.hypot(piece.x - target.x, piece.y - target.y)
        if intent.goal and not intent.fires_first:
            end = toward((piece.x, piece.y), intent.goal, piece.kind.paces[intent.moves])
            metres = math.dist(end, (target.x, target.y))
        strikes_at = target.kind.against(piece.as_target).reach
        rush = target.kind.dash if 0 <= strikes_at < intent.volley.area else 0
        while (area := intent.volley.area) and (
            catches_friend(self._battle, self.friends, target, area)
            or (metres - rush <= area and self._battle.rules.is_caught_by(piece.unit, area))
        ):
            intent.area_under, intent.reason = area, "keeps its blast off its own side"
            intent.volley = matchup.volley(metres, intent.moves, area)

    # All else

    def _mend(self, intent: Intent) -> None:
        """With time to spare: when it has lost a weapon or a system, or cannot defend itself."""
        piece, matchup, battle = intent.piece, intent.matchup, self._battle
        assert matchup and intent.volley
        fresh = piece.design.fresh
        crippled = piece.kind is not fresh and (
            piece.kind.dash < fresh.dash
            or len(matchup.attacks) < len(fresh.against(matchup.target).attacks)
        )
        for seat, defence in intent.volley.spare:
            if not crippled and (defence or piece.health >= piece.design.toughness):
                continue
            for verb in battle.rules.verbs:
                action = Action(verb.name)
                if verb.helps == "mends" and is_allowed(
                    verb.check, battle, piece.seats[seat], action
                ):
                    intent.deeds += ((seat, action),)
                    break

    def _without_a_target(self, piece: Piece, targets: Targets, *, stays: bool) -> Intent:
        matchup = piece.kind.against(self.enemies[0].as_target)
        intent = Intent(piece, "has nothing in range", None, matchup, matchup.volley(math.inf))
        if matchup.reach == math.inf:
            intent.volley = matchup.volley(math.inf, 0, 0)
        self._mend(intent)
        if intent.deeds:
            intent.reason = "makes repairs"
        elif not stays and not any(piece.kind.against(s.as_target).peak for s in targets.squads):
            return self._flee(piece, targets, "can hurt nobody, and leaves") or intent
        return intent

    def _flee(self, piece: Piece, targets: Targets, reason: str = "gets away") -> Intent | None:
        """One that cannot outrun an enemy that keeps firing does better to fight."""
        if self._fight.aboard is not None:
            return None
        kind, here = piece.kind, (piece.x, piece.y)
        squads = [squad for squad in targets.near(piece) if squad.front.unit.form != "ordnance"]
        nearest = min(squads, key=lambda squad: math.dist(here, (squad.x, squad.y))).front
        gap, chaser = math.dist(here, (nearest.x, nearest.y)), nearest.kind
        # The enemy may move first, and the turn be lost.
        if gap >= kind.getaway + (chaser.dash if kind.dash > chaser.dash else 0):
            return Intent(piece, reason, deeds=((kind.steerer, Action("withdraw")),))
        matchup = kind.against(nearest.as_target)
        fires_too = matchup.volley(0, 2).damage == matchup.peak
        if not kind.dash or (kind.dash <= chaser.step and not fires_too):
            return None
        away = toward(here, (nearest.x, nearest.y), -_FAR * kind.dash)
        intent = Intent(piece, reason, None, matchup, matchup.volley(math.inf, 2, 0), away, 2)
        self._fire_on_the_way(intent, targets)
        if intent.volley and intent.volley.area:
            self._keep_friends_clear(intent)
        return intent

    def _boarding_reach(self, piece: Piece, prize: Piece) -> float | None:
        """For a person, or a craft with people to send across."""
        riders = self._battle.state.riders(piece.id)
        people = any(rider.form == "person" and rider.post is None for rider in riders)
        if not piece.kind.dash or not (people or piece.unit.form == "person"):
            return None
        return piece.kind.boarding_reach(prize.as_target)

    def _board(self, piece: Piece, prize: Piece) -> Intent | None:
        reach, kind = self._boarding_reach(piece, prize), piece.kind
        metres = math.hypot(piece.x - prize.x, piece.y - prize.y)
        if reach is None or metres - reach > FIGHT_LENGTH * kind.dash:
            return None
        intent = Intent(piece, "boards the prize", prize, reach=reach)
        if metres > reach:
            intent.goal, intent.chases = (prize.x, prize.y), kind.chases
            intent.moves = 1 if metres - kind.step <= reach else 2
        board = Action("board", prize.id)
        moves = kind.moves[: intent.moves] if kind.steerer == 0 else ()
        if intent.moves < 2 and self._fits(piece, [*moves, board]):
            intent.deeds = ((0, board),)
        return intent

    def _fits(self, piece: Piece, turn: list[Action], seat: int = 0) -> bool:
        return is_allowed(self._battle.rules.check_turn, self._battle, piece.seats[seat], turn)

    def _launch(self, piece: Piece, own: Intent | None, targets: Targets) -> Intent | None:
        """Those slower than the craft ride on while it is closing in."""
        closing = own is not None and own.moves and not own.fires_first
        seat, turn = piece.kind.steerer, list[Action]()
        for rider in piece.carries:
            if not rider.health or (closing and rider.kind.dash < piece.kind.dash):
                continue
            rider.x, rider.y = piece.x, piece.y
            aim = targets.choose(rider, rider.kind.step, rider.kind.dash)
            if aim is None or aim[2] - aim[1].reach > FIGHT_LENGTH * rider.kind.dash:
                continue
            if not self._fits(piece, [*turn, deploy := Action("deploy", rider.id)], seat):
                break
            turn.append(deploy)
        deeds = tuple([(seat, action) for action in turn])
        return Intent(piece, "launches what it carries", deeds=deeds) if deeds else None

    def _aid(self, piece: Piece, instead: Intent | None) -> Intent | None:
        """If it adds more to its side's strength than its attack would take from the enemy's."""
        best, most = None, 0.0
        if instead and instead.volley and instead.target:
            victim = instead.target
            most = victim.strength * min(1, instead.volley.damage / victim.health)
        unit, kind = piece.unit, piece.kind
        for patient in self._fallen:
            # Simple Combat keeps a squad in one place, so this goes by where they were drawn up.
            metres = math.hypot(unit.x - patient.unit.x, unit.y - patient.unit.y)
            if self._forces.now.method == "simple":
                metres = max(metres, math.hypot(piece.x - patient.x, piece.y - patient.y))
            aid = kind.aid_for(patient.as_target)
            if aid is None or metres > aid.reach + kind.step - 2:
                continue
            moves = int(metres > aid.reach)
            gain = (1 - (1 - aid.chance) ** aid.tries[moves]) * math.sqrt(patient.fire * aid.health)
            if gain > most:
                deeds = ((0, replace(aid.action, target=patient.id)),) * aid.tries[moves]
                goal = (patient.x, patient.y) if moves else None
                best = Intent(
                    piece, "gets a friend up", patient, goal=goal, moves=moves, deeds=deeds
                )
                most = gain
        if best and best.target:
            self._fallen.remove(best.target)
        return best


def _approach(own: Matchup, reply: Matchup, metres: float) -> float:
    """How far an enemy that is out of its range will close this turn."""
    if not own.peak or metres <= own.reach:
        return 0
    return min(own.kind.dash, metres - best_range(own, reply).aim)


def _threatens(enemy: Piece, ward: Piece) -> bool:
    """Whether it could be firing at the ward within two rounds."""
    reach = enemy.kind.against(ward.as_target).reach
    return math.hypot(enemy.x - ward.x, enemy.y - ward.y) <= reach + 2 * enemy.kind.dash


def _why(target: Piece, piece: Piece) -> str:
    if target.unit.form == "ordnance":
        return "shoots down incoming ordnance"
    if target.id == piece.locked_on:
        return "keeps its lock"
    if target.aimed:
        return "joins the fire on one target"
    if target.health < target.design.toughness:
        return "finishes a wounded enemy"
    return "takes the worst threat that it can hurt"


def catches_friend(battle: Battle, friends: list[Piece], target: Piece, area: int) -> bool:
    centre, is_caught = (target.x, target.y), battle.rules.is_caught_by
    return any(in_square(centre, area, f.x, f.y) and is_caught(f.unit, area) for f in friends)
