"""The line that each kind of event gets in the log, or `None` if the reader may not know of it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from combat.engine import events
from combat.engine.audience import Sight
from combat.engine.dice import Working
from combat.engine.display import Entry, EntryKind
from combat.engine.geometry import bearing, compass_point, length_text, path_length
from combat.engine.state import LOST, Fight, Outcome, State, Unit
from combat.engine.terrain.ground import has_routes
from combat.engine.terrain.rooms import ROOM_WORDS

BY_THE_GM = "by the GM's ruling"
IN_THE_ADVENTURE = "in the side adventure"
_MOST_NAMED = 4


class Reader(Struct, frozen=True, gc=False):
    """An audience looking at the state that a commit led to."""

    state: State
    sight: Sight

    def unit(self, unit_id: str | None) -> Unit | None:
        unit = self.state.units.get(unit_id or "")
        return unit if unit and (self.sight.gm or self.sight.sees(self.state, unit)) else None

    def fight(self, fight_id: str | None) -> Fight | None:
        fight = self.state.fights.get(fight_id or "")
        return fight if fight is not None and self.sight.sees_fight(self.state, fight) else None

    def knows(self, unit: Unit) -> bool:
        return self.sight.detail(self.state, unit) == "exact"

    def working(self, working: Working | None, roller: Unit, other: Unit | None = None) -> str:
        if working is None:
            return ""
        secret = self.state.options.secret_rolls and roller.player is None and not self.sight.gm
        shown = not secret and self.knows(roller) and (other is None or self.knows(other))
        return str(working) if shown else ""

    def about(self, unit_id: str, text: str, kind: EntryKind = "", **more: Any) -> Entry | None:
        """ "<unit> <text>", if the unit is seen."""
        unit = self.unit(unit_id)
        if unit is None:
            return None
        return Entry(f"{unit.name} {text}", kind, self.place_of(unit), unit.id, **more)

    def place_of(self, unit: Unit) -> str | None:
        return unit.fight or (self.state.body(unit).fight if self.unit(unit.aboard) else None)


def outcome_text(state: State, outcome: Outcome) -> str:
    if outcome.winner is not None:
        return f"Won by {state.sides[outcome.winner].name}: {outcome.reason}"
    if outcome.met:
        names = " and ".join(state.sides[side].name for side in outcome.met)
        return f"{names} meet their goals: {outcome.reason}"
    return f"No winner: {outcome.reason}"


def _acted(reader: Reader, event: events.Acted) -> Entry | None:
    actor, target = reader.unit(event.actor), reader.unit(event.target)
    if actor is None or (event.target is not None and target is None):
        return None
    text = f"{actor.name} {event.deed} {target.name}" if target else f"{actor.name} {event.deed}"
    working = reader.working(event.working, actor, target)
    if event.working and event.working.result:
        # A result with no figure in it, such as "hit", gives no stat away.
        result = event.working.result
        text += f": {result}" if working or not any(map(str.isdigit, result)) else ""
        text += " (real dice)" if any(r.source == "typed" for r in event.working.rolls) else ""
    place = reader.place_of(actor)
    entry = Entry(text, event.mark, place, actor.id, event.target, working, area=event.area)
    return replace(entry, source="gm") if event.deed.endswith(BY_THE_GM) else entry


def _damaged(reader: Reader, event: events.Damaged) -> Entry | None:
    unit, attacker = reader.unit(event.unit), reader.unit(event.by)
    if unit is None:
        return None
    known = reader.knows(unit)
    unseen_attacker = event.by is not None and attacker is None
    harm = event.text if known else "damage" if event.amount else "no damage"
    return Entry(
        f"{unit.name} takes {harm}",
        "damage",
        reader.place_of(unit),
        attacker.id if attacker else None,
        unit.id,
        "" if unseen_attacker else reader.working(event.working, attacker or unit, unit),
        amount=event.amount if known else 0,
        per_point=event.measure[1] if known and event.measure else 1,
        vague=not known and event.amount > 0,
    )


def _healed(reader: Reader, event: events.Healed) -> Entry | None:
    known = reader.knows(reader.state.units[event.unit])
    return reader.about(event.unit, f"recovers {event.text}", "heal") if known else None


_STATUS_WORDS = {
    "active": "is back in the fight",
    "down": "is down",
    "dead": "is dead",
    "destroyed": "is destroyed",
    "withdrawn": "withdraws",
    "surrendered": "surrenders",
    "spent": "is spent",
    "removed": "is taken off the table",
}


def _status_changed(reader: Reader, event: events.StatusChanged) -> Entry | None:
    if event.status == "away" or (event.status == "spent" and not event.why):
        return None
    text = _STATUS_WORDS[event.status] + (f" ({event.why})" if event.why else "")
    kind: EntryKind = "loss" if event.status in LOST else ""
    source = {BY_THE_GM: "gm", IN_THE_ADVENTURE: "adventure"}.get(event.why, "")
    return reader.about(event.unit, text, kind, status=event.status, source=source)


def _side_changed(reader: Reader, event: events.SideChanged) -> Entry | None:
    words = "is captured by" if event.captured else "goes over to"
    text = f"{words} {reader.state.sides[event.side].name}"
    return reader.about(event.unit, text, "capture", source="" if event.captured else "gm")


def _arrived(reader: Reader, event: events.UnitArrived) -> Entry | None:
    if reader.state.phase == "setup":
        return None
    if event.unit.arrival is not None:
        # The unit may have arrived within the same commit, which then says only that.
        waits = event.unit.fight and reader.state.units[event.unit.id].arrival
        return reader.about(event.unit.id, "is on its way", secret=True) if waits else None
    if event.unit.form == "ordnance":
        return reader.about(event.unit.id, "is in flight")
    joins_at_once = not event.unit.fight and reader.state.units[event.unit.id].fight
    return None if joins_at_once else reader.about(event.unit.id, "arrives")


_TRANSFER_WORDS = {
    "boards": "boards",
    "disembarks": "disembarks from",
    "launches": "launches from",
    "escapes": "escapes from",
}


def _transferred(reader: Reader, event: events.UnitTransferred) -> Entry | None:
    if event.how == "placed":
        return None
    if event.how == "joins":
        fight = reader.fight(event.fight)
        return reader.about(event.unit, f"joins the fight: {fight.setup.name}") if fight else None
    craft = reader.unit(event.via)
    if craft is None:
        return reader.about(event.unit, "arrives")
    kind: EntryKind = "boarding" if event.how == "boards" else "move"
    text = f"{_TRANSFER_WORDS[event.how]} {craft.name}"
    return reader.about(event.unit, text, kind, target=craft.id)


def _moved(reader: Reader, event: events.UnitMoved) -> Entry | None:
    unit = reader.state.units[event.unit]
    fight = reader.state.fights.get(unit.fight or "")
    text, end = "flies" if unit.form == "ordnance" else "moves", (event.x, event.y)
    if fight is not None and fight.now.grid.layout == "zones":
        text += f" to zone {round(event.x / fight.now.grid.increment)}"
    elif event.start == end:
        text = f"turns to face {compass_point(event.facing)}"
    elif event.start is not None:
        way = compass_point(bearing(event.start, end))
        corners = event.start, *event.via, end
        text += f" {length_text(path_length(corners))} {way}"
        if fight is not None and has_routes(fight):
            return reader.about(event.unit, text, "move", path=corners)
    return reader.about(event.unit, text, "move")


def _sighted(reader: Reader, event: events.Sighted) -> Entry | None:
    state, sight = reader.state, reader.sight
    if event.fight is None or state.phase == "setup":
        return None
    found = (reader.unit(key) for key, was in event.was.items() if sight.misses(state, was))
    names = [unit.name for unit in found if unit and unit.form != "ordnance"]
    if not names:
        return None
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    return Entry(f"{listed} {'come' if len(names) > 1 else 'comes'} into view", "", event.fight)


def _rooms_held(reader: Reader, event: events.RoomsHeld) -> Entry | None:
    fight, state = reader.fight(event.fight), reader.state
    if fight is None or (fight.status != "open" and not any(event.by.values())):
        return None
    changes = [
        f"{ROOM_WORDS[kind]} is taken by {state.sides[side].name}"
        if side
        else f"{ROOM_WORDS[kind]} is retaken"
        for kind, side in event.by.items()
    ]
    return Entry(f"{fight.setup.name}: {', '.join(changes)}", "system", fight.id)


def _plan_changed(reader: Reader, event: events.PlanLaid | events.PlanEdited) -> Entry | None:
    state = reader.state
    if state.phase == "setup":
        return None
    name = (
        state.fights[event.fight].setup.name if event.fight else state.units[event.craft or ""].name
    )
    deed = "Edited" if type(event) is events.PlanEdited else "Laid" if event.key else "Removed"
    return _for_the_gm(reader, f"{deed} the plan of {name}")


def _door_set(reader: Reader, event: events.DoorSet) -> Entry | None:
    return _for_the_gm(reader, f"A door is now {event.state}") if event.by_the_gm else None


def _post_taken(reader: Reader, event: events.PostTaken) -> Entry | None:
    return reader.about(
        event.unit, f"takes the {event.post} post" if event.post else "gives up the post"
    )


def _revealed(reader: Reader, event: events.UnitRevealed) -> Entry | None:
    return reader.about(event.unit, "is revealed")


def _conditions_set(reader: Reader, event: events.ConditionsSet) -> Entry | None:
    changes = [f"is {name.lower()}" for name in event.gained]
    changes += [f"is no longer {name.lower()}" for name in event.lost]
    return reader.about(event.unit, " and ".join(changes)) if changes else None


def _initiative_rolled(reader: Reader, event: events.InitiativeRolled) -> Entry | None:
    unit = next(filter(None, map(reader.unit, event.units)), None)
    if unit is None or unit.form == "ordnance":
        return None
    working = reader.working(event.working, unit)
    text = f"{unit.group or unit.name}: initiative {event.total}"
    return Entry(text, "initiative", reader.place_of(unit), unit.id, working=working)


def _for_the_gm(reader: Reader, text: str) -> Entry | None:
    return Entry(text, "gm", secret=True) if reader.sight.gm else None


def _edited(reader: Reader, event: events.UnitEdited) -> Entry | None:
    return _for_the_gm(reader, f"Edited {event.unit.name}: {event.what}") if event.what else None


def _roll_forced(reader: Reader, event: events.RollForced) -> Entry | None:
    name, faces = reader.state.units[event.unit].name, ", ".join(map(str, event.faces))
    return _for_the_gm(reader, f"The next roll of {name} is set to {faces}") if faces else None


def _configured(reader: Reader, event: events.BattleConfigured) -> Entry | None:
    begun = reader.state.phase != "setup"
    return _changed(reader, "the battle's settings", event.what) if begun else None


def _fight_configured(reader: Reader, event: events.FightConfigured) -> Entry | None:
    return _changed(reader, f"the set-up of {event.setup.name}", event.what)


def _changed(reader: Reader, thing: str, what: str) -> Entry | None:
    return _for_the_gm(reader, f"Changed {thing}: {what}" if what else f"Changed {thing}")


def _orders_given(reader: Reader, event: events.OrdersGiven) -> Entry | None:
    if not event.why or not reader.sight.is_with(reader.state.units[event.unit].side):
        return None
    return reader.about(event.unit, f"needs new orders: {event.why}", "orders")


def _noted(reader: Reader, event: events.Noted) -> Entry | None:
    if event.secret and not reader.sight.gm:
        return None
    if event.working is None:
        return Entry(event.text, "note", secret=event.secret)
    who = reader.state.players[event.by].name if event.by else "The GM"
    mark = " (real dice)" if event.working.rolls[0].source == "typed" else ""
    text = f"{who} {event.text}: {event.working.result}{mark}"
    return Entry(text, "note", working=str(event.working), secret=event.secret)


def _fight_line(reader: Reader, fight_id: str, text: str) -> Entry | None:
    fight = reader.fight(fight_id)
    return Entry(f"{fight.setup.name}{text}", "fight", fight.id) if fight else None


def _fight_opened(reader: Reader, event: events.FightOpened) -> Entry | None:
    begun = reader.state.phase != "setup"
    return _fight_line(reader, event.fight, ": a new fight") if begun else None


def _fight_ended(reader: Reader, event: events.FightEnded) -> Entry | None:
    return _fight_line(reader, event.fight, f" ends. {outcome_text(reader.state, event.outcome)}")


def _sides_clashed(reader: Reader, event: events.SidesClashed) -> Entry | None:
    state, sight = reader.state, reader.sight
    if reader.fight(event.fight) is None:
        return None
    sides = [state.sides[side] for side in event.sides]
    if event.secret and not sight.gm:
        return Entry("A round of fighting", "fight", event.fight)
    others = " and ".join(side.name for side in sides if side.id != event.winner)
    if event.winner:
        text = f"Exchange won by {state.sides[event.winner].name} against {others}"
    else:
        text = f"Even exchange between {others}" if event.fired else "Nobody has a shot"
    exact = all(side.shown == "exact" or sight.is_with(side.id) for side in sides)
    shown = exact and (not state.options.secret_rolls or sight.gm)
    working = str(event.working) if shown else ""
    return Entry(text, "fight", event.fight, working=working)


def _group_acted(reader: Reader, event: events.GroupActed) -> Entry | None:
    seen = any(
        u.group == event.group and reader.unit(u.id) for u in reader.state.members(event.fight)
    )
    return Entry(event.group, "", event.fight) if seen else None


LINES: dict[type, Callable[[Reader, Any], Entry | None]] = {
    events.Acted: _acted,
    events.Damaged: _damaged,
    events.Healed: _healed,
    events.StatusChanged: _status_changed,
    events.SideChanged: _side_changed,
    events.UnitArrived: _arrived,
    events.UnitTransferred: _transferred,
    events.UnitMoved: _moved,
    events.UnitRevealed: _revealed,
    events.PostTaken: _post_taken,
    events.Sighted: _sighted,
    events.RoomsHeld: _rooms_held,
    events.PlanLaid: _plan_changed,
    events.PlanEdited: _plan_changed,
    events.DoorSet: _door_set,
    events.UnitEdited: _edited,
    events.ConditionsSet: _conditions_set,
    events.InitiativeRolled: _initiative_rolled,
    events.OrdersGiven: _orders_given,
    events.RollForced: _roll_forced,
    events.GroupActed: _group_acted,
    events.SurpriseSet: lambda r, e: (
        _fight_line(r, e.fight, ": one side is surprised") if e.side else None
    ),
    events.SidesClashed: _sides_clashed,
    events.Noted: _noted,
    events.BattleConfigured: _configured,
    events.FightConfigured: _fight_configured,
    events.SideSet: lambda r, e: _changed(r, e.side.name, e.what) if e.what else None,
    events.FightOpened: _fight_opened,
    events.FightEnded: _fight_ended,
    events.FightSentAway: lambda r, e: _fight_line(r, e.fight, " goes on as a side adventure"),
    events.FightResumed: lambda r, e: _fight_line(r, e.fight, " is back on the clock"),
    events.RoundBegan: lambda _, event: Entry(
        f"Round {event.round}" if event.round else "Surprise round", "round"
    ),
    events.BattleEnded: lambda *_: Entry("The battle is over", "round"),
}
