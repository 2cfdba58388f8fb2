"""Changing posts, leaving one to fight boarders, and ejecting."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import UnitSpec
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, StatusChanged, TracksSet, UnitTransferred
from combat.engine.geometry import distance
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.posts import TAKE_POST, take_post
from combat.engine.rounds.transfers import join_the_defence
from combat.engine.ruleset import Ploy, Verb
from combat.engine.sheets.units import bring_in
from combat.engine.state import Action, Fight, Point, Unit
from combat.engine.terrain.walking import has_line
from combat.rulesets.shared.crews import CrewedRuleset
from combat.rulesets.shared.posts import CREW, is_at_the_helm
from combat.rulesets.shared.targets import plain_choice

_PINNED_WITHIN = 10
"""Metres, or one square if that is more."""
_EJECTS_BELOW = 0.35
"""The share of its toughness at which the computer leaves a craft that cannot move."""


def _own_craft(battle: Battle, unit: Unit) -> Unit | None:
    craft = battle.units.get(unit.aboard or "") if unit.form == "person" else None
    return craft if craft and craft.side == unit.side and craft.status == "active" else None


class TakePost(Verb):
    name, label = TAKE_POST, "Take a post"
    for_riders = rare = True
    helps = "ploy"

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post is not None

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if _own_craft(battle, unit):
            posts = [post for post in battle.rules.posts if post != unit.post]
            options = [Option(Action(self.name, text=post), post.capitalize()) for post in posts]
            hint = "It takes the whole turn."
            yield Choice(self.label, Action(self.name), hint=hint, options=tuple(options))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if (craft := _own_craft(battle, unit)) is None:
            raise Impossible("a post is for a person aboard a craft of their own side")
        if action.text not in battle.rules.posts:
            raise Refused(f"a post is one of: {', '.join(battle.rules.posts)}")
        if action.text == unit.post:
            raise Refused(f"it is the {unit.post} already")
        holder = battle.posted(craft, action.text or "")
        if holder and holder.player not in (None, unit.player) and not unit.post:
            raise Refused(f"{holder.name} is there, and it has no post to give in exchange")
        if battle.state.body(unit) is unit:
            near = max(_PINNED_WITHIN, battle.fight_of(unit).now.grid.increment)
            for enemy in battle.enemies(unit):
                if distance(unit, enemy) <= near and has_line(battle, unit, enemy):
                    raise Refused(f"it must first get away from {enemy.name}")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Become the {action.text}"

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        holder = battle.posted(battle.state.unit(unit.aboard), action.text or "")
        swap = f"{holder.name} becomes the {unit.post or 'passenger'}" if holder else "it is free"
        return Preview(effect=swap)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        take_post(battle, unit, action.text or "")

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """An officer takes over the helm or the guns, when nobody is left to work them."""
        craft, rules = battle.state.body(unit), battle.rules
        if isinstance(rules, CrewedRuleset) and unit.post not in rules.posts[:2]:
            for post in rules.posts[:2]:
                if rules.manning.worker(battle, craft, post) is None:
                    yield Ploy(Action(self.name, text=post), silences=(craft, -1))


def _boarding(battle: Battle, unit: Unit) -> Fight | None:
    """The fight aboard the craft that a person rides."""
    craft = _own_craft(battle, unit) if battle.state.body(unit) is not unit else None
    fight = battle.state.fight_aboard(craft.id) if craft else None
    return fight if fight and fight.status == "open" else None


class FightBoarders(Verb):
    name, label = "fight_boarders", "Fight the boarders"
    for_riders = True
    helps = "ploy"
    hint = "Leave your post for the fight aboard. You go back to it when they are beaten."

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post is not None

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if _boarding(battle, unit):
            yield plain_choice(self, self.hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if _boarding(battle, unit) is None:
            raise Refused("it rides no craft of its own side with a fight aboard")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        if fight := _boarding(battle, unit):
            join_the_defence(battle, [unit], fight)
            assess(battle, [fight])

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """While the defenders are no more than the boarders seen, it does its share."""
        if fight := _boarding(battle, unit):
            known = [u for u in battle.state.active(fight.id) if not u.is_hidden_from(unit.side)]
            defenders = sum(each.side == unit.side for each in known)
            if 2 * defenders <= len(known) > defenders:
                craft = battle.state.body(unit)
                saved = battle.rules.toughness(craft) / (len(known) + 1)
                yield Ploy(Action(self.name), wounds=((craft, -saved),))


class Eject(Verb):
    name, label = "eject", "Eject"
    rare = True
    helps = "ploy"
    hint = "All aboard get out safely, and the craft is lost. A friend can pick them up."

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return battle.rules.dogfights(battle.state.body(unit)) and is_at_the_helm(battle, unit)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            yield plain_choice(self, self.hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not self.is_for(battle, unit):
            raise Impossible("only whoever flies a small craft can eject")
        if battle.state.fight_aboard(battle.state.body(unit).id):
            raise Refused("there is a fight aboard")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(effect=self.hint)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, rules = battle.state.body(unit), battle.rules
        with battle.causing(Acted(unit.id, "ejects", mark="crew")):
            if unit.player and unit.id == craft.id and isinstance(rules, CrewedRuleset):
                name, sheet = f"Pilot of {craft.name}"[:120], rules.defender.sheet
                pilot = UnitSpec(battle.new_id(), name, craft.side, sheet, aboard=craft.id)
                bring_in(battle, replace(pilot, player=unit.player))
            outside = craft.fight, craft.aboard, craft.x, craft.y
            for person in [each for each in battle.state.aboard(craft.id) if each.form == "person"]:
                battle.emit(UnitTransferred(person.id, "escapes", *outside, via=craft.id))
            battle.emit(TracksSet(craft.id, {CREW: 0}))
            battle.emit(StatusChanged(craft.id, "down", "abandoned"))

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft, rules = battle.state.body(unit), battle.rules
        if not any("engines" in flag for flag in rules.flags(craft)):
            return
        whole = replace(craft, tracks=rules.fresh_tracks(rules.stats(craft)))
        if (left := rules.toughness(craft)) < _EJECTS_BELOW * rules.toughness(whole):
            yield Ploy(Action(self.name), wounds=((craft, -left),))


CREW_VERBS = FightBoarders(), TakePost(), Eject()
WHOLE_TURN = frozenset([verb.name for verb in CREW_VERBS])
