"""A game in Python needs only its units and its attack."""

from msgspec import Struct

from combat import rulesets
from combat.engine.display import Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.geometry import distance
from combat.engine.ruleset import Profile, Template, Verb
from combat.engine.state import Action
from combat.rulesets.shared.basic import MOVE, BasicRuleset
from combat.rulesets.shared.targets import choice_among
from combat.simulation.autoplay import play_out
from combat.simulation.soundness import findings
from tests.support.battles import setup_of, spec


class Stats(Struct, frozen=True, forbid_unknown_fields=True):
    blood: int = 5


class Lunge(Verb):
    name, label, retargets, reveals = "lunge", "Lunge", True, True

    def choices(self, battle, unit):
        yield choice_among(battle.enemies(unit), self.label, Action(self.name))

    def check(self, battle, unit, action):
        if distance(unit, battle.target(unit, action)) > 2:
            raise Refused("too far")

    def preview(self, battle, unit, action):
        return Preview(0.5, damage=1)

    def perform(self, battle, unit, action):
        hit = battle.roll(battle.rules.dice("d6"), unit).total > 3
        with battle.causing(Acted(unit.id, "lunges", mark="hit" if hit else "miss")):
            battle.rules.harm(battle, battle.target(unit, action), 2 * hit, by=unit.id)


class Duellists(BasicRuleset[Stats]):
    key, name, stats_type, scales = "duellists", "Duellists", Stats, ("Person",)
    verbs = (Lunge(), MOVE)

    def profile(self, stats):
        return Profile("person", 0, "infantry")

    def fresh_tracks(self, stats):
        return {"blood": stats.blood}

    def templates(self):
        return [Template("duellist", "Duellist", "", {})]


def test_two_methods_and_a_verb_make_a_sound_game(monkeypatch):
    monkeypatch.setitem(rulesets.all_rulesets(), "duellists", Duellists())
    assert findings(Duellists()) == []
    units = [spec("blue", "blue", {"blood": 99}), spec("red", "red", {"blood": 2}, x=9)]
    *_, last = play_out(setup_of("duellists", units), "full", 1)
    assert last.state.fights["main"].outcome.winner == "blue"
