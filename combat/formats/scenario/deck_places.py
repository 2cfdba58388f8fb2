"""Finds places on a deck plan for a scenario's units, and refuses those where none can stand."""

from collections.abc import Iterator, Sequence

from combat.engine.commands import FightSpec
from combat.engine.errors import BadField, Refused, at
from combat.engine.sheets.scalars import hint, plain, quoted
from combat.engine.state import DeckPlan, FinePoint, Point
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.rooms import arrival_places, free_place, is_shut_out, places_around
from combat.formats.scenario.placement import UnitToPlace


def place_on_plan(
    fight: FightSpec, plan: DeckPlan, here: Sequence[UnitToPlace], defenders: str
) -> None:
    deck = _Deck(fight, plan)
    for unit in here:
        if unit.zone is not None:
            raise BadField((*unit.path, "zone"), "on a deck plan, give a room or a place")
        if unit.at and unit.exact:
            with at(*unit.path, "at"):
                deck.put(unit, unit.at)
    for unit in here:
        if unit.room is not None:
            with at(*unit.path, "room"):
                deck.put_near(unit, deck.room(unit.room))
        elif unit.at and not unit.exact:
            deck.put_near(unit, unit.at)
    _place_the_rest(deck, here, defenders)


def _place_the_rest(deck: "_Deck", here: Sequence[UnitToPlace], defenders: str) -> None:
    """On open ground, they are left to form up as usual."""
    plan, unplaced = deck.plan, [unit for unit in here if unit.at is None]
    friends = {} if plan.rooms else {each.spec.side: each.at for each in reversed(here) if each.at}
    for unit in unplaced:
        if friend := friends.get(unit.spec.side):
            deck.put_near(unit, friend)
        elif plan.picture and not deck.has_rooms:
            (west, north), (east, south) = plan.picture.top_left, plan.picture.bottom_right
            share = 0.25 if unit.spec.side == defenders else 0.75
            deck.put_near(unit, (west + share * (east - west), (north + south) / 2))
    if not (plan.rooms or (deck.has_rooms and (plan.square or deck.fight.aboard))):
        return
    for from_outside in (False, True):
        party = [u for u in unplaced if u.at is None and (u.spec.side != defenders) == from_outside]
        forms = [unit.profile.form for unit in party]
        places = arrival_places(deck.ground, forms, from_outside=from_outside, taken=deck.taken)
        for unit, place in zip(party, places, strict=True):
            deck.take(unit, place)


class _Deck:
    def __init__(self, fight: FightSpec, plan: DeckPlan) -> None:
        self.fight, self.plan = fight, plan
        self.ground = Ground.of_plan(plan, fight.setup.terrain)
        self.has_rooms = self.ground.layout is not None and len(self.ground.layout.rooms) > 0
        self.taken: set[Point] = set()
        self._crowds: dict[FinePoint, Iterator[Point]] = {}

    def take(self, unit: UnitToPlace, place: Point) -> None:
        unit.at, unit.exact = place, True
        self.taken.add(place)

    def put(self, unit: UnitToPlace, point: FinePoint) -> None:
        """On a whole metre, on the same side of every wall as the point."""
        where = f"{unit.spec.name} is at [{point[0]:g}, {point[1]:g}], which is"
        if not self.ground.can_stand(point):  # type: ignore[arg-type]
            x, y = self.ground.nearest_place(point)
            raise Refused(f"{where} in a wall or a doorway; [{x}, {y}] is free")
        if is_shut_out(self.ground, point, aboard=self.fight.aboard is not None):
            raise Refused(f"{where} off the plan")
        self.take(unit, self.ground.nearest_place(point))

    def put_near(self, unit: UnitToPlace, point: FinePoint) -> None:
        if self.ground.room_at(point) is None:
            unit.at = point  # There is space to form up around it.
            return
        if point not in self._crowds:
            self._crowds[point] = places_around(self.ground, point)
        self.take(unit, free_place(self._crowds[point], self.taken))

    def room(self, wanted: str) -> FinePoint:
        """By its name, or else its kind."""
        rooms = {room.kind: room.at for room in reversed(self.plan.rooms)} | {
            plain(room.label): room.at for room in reversed(self.plan.rooms)
        }
        if plain(wanted) not in rooms:
            advice = hint(wanted, dict.fromkeys(room.label for room in self.plan.rooms))
            raise Refused(f"{quoted(wanted)} is not one of the plan's named rooms; {advice}")
        return rooms[plain(wanted)]
