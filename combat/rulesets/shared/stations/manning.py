"""Changing posts, leaving one to fight boarders, and ejecting."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import UnitSpec
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, StatusChanged, TracksSet, UnitTransferred
from combat.engine.geometry import distance
from combat.engine.posts import TAKE_POST, take_post
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.transfers import join_the_defence
from combat.engine.ruleset import Ploy, Verb
from combat.engine.sheets.extras import full_toughness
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


def _flies_alone(battle: Battle, unit: Unit, craft: Unit) -> bool:
    is_alone = craft.tracks.get(CREW, 0) <= 1 and len(battle.state.aboard(craft.id)) == 1
    return is_alone and unit.post == battle.rules.posts[0]


class TakePost(Verb):
    name, label = TAKE_POST, "Take a post"
    for_riders = rare = True
    helps = "ploy"

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post is not None

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        craft = _own_craft(battle, unit)
        if craft and not _flies_alone(battle, unit, craft):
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
            raise Refused(f"it has the {unit.post} post already")
        if craft.player not in (None, unit.player):
            raise Refused(f"another player works {craft.name}")
        holder = battle.posted(craft, action.text or "")
        if holder and holder.player not in (None, unit.player) and not unit.post:
            raise Refused(f"{holder.name} is there, and it has no post to give in exchange")
        if battle.state.body(unit) is unit:
            near = max(_PINNED_WITHIN, battle.fight_of(unit).now.grid.increment)
            for enemy in battle.enemies(unit):
                if distance(unit, enemy) <= near and has_line(battle, unit, enemy):
                    raise Refused(f"it must first get away from {enemy.name}")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Take the {action.text} post"

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        holder = battle.posted(battle.state.unit(unit.aboard), action.text or "")
        swap = f"takes the {unit.post} post" if unit.post else "gives it up"
        return Preview(effect=f"{holder.name} {swap}" if holder else "it is free")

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
        """As many go as it takes to outnumber the boarders seen, the helm and the guns last."""
        if (fight := _boarding(battle, unit)) is None:
            return
        craft, posts = battle.state.body(unit), battle.rules.posts
        known = [u for u in battle.state.active(fight.id) if not u.is_hidden_from(unit.side)]
        boarders = sum(each.side != unit.side for each in known)
        order = *posts[3:], *posts[2::-1]
        crew = [rider for rider in battle.state.riders(craft.id) if rider.post]
        sooner = sum(order.index(r.post or "") < order.index(unit.post or "") for r in crew)
        if len(known) - boarders + sooner <= boarders > 0:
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
                # The craft may be a secret, so the pilot is not named after it.
                part, sheet = battle.state.players.get(unit.player), rules.defender.sheet
                name = part.name if part else "Pilot"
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
        if (left := rules.toughness(craft)) < _EJECTS_BELOW * full_toughness(rules, craft):
            yield Ploy(Action(self.name), wounds=((craft, -left),))


CREW_VERBS = FightBoarders(), TakePost(), Eject()
WHOLE_TURN = frozenset([verb.name for verb in CREW_VERBS])
