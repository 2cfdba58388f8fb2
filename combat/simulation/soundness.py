"""Tries a game's ready-made units against the promises that every ruleset makes."""

import math
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, product
from typing import Any

from msgspec.structs import replace

from combat.engine.battle import Battle, Referee
from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.dice import seeded
from combat.engine.display import Preview, Shown
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, Commit, evolve
from combat.engine.rounds.turns import check_orders
from combat.engine.ruleset import Ruleset, Template, Verb
from combat.engine.sheets.units import read_stats
from combat.engine.state import Action, FightSetup, Side, State
from combat.simulation.autoplay import AutoMethod, play_out
from combat.simulation.calculator import ATTACKER, TARGET, Contender, Matchup, stage
from combat.simulation.computer import choose_orders

_TRIALS = 300
_SKILLED = {"own_skills": [{"name": "Trial", "value": 1}]}
_MOST_UNITS_A_SIDE = 12
_METHODS: dict[AutoMethod, str] = {"simple": "Simple Combat", "full": "the full rules"}


class Shot(Shown, frozen=True):
    """One attack at the far end of one range."""

    label: str
    metres: int
    preview: Preview | None = None
    refusal: str = ""


def shots(rules: Ruleset[Any], attacker: Template, target: Template) -> Iterator[Shot]:
    """All that one unit can do to another."""
    return (shot for shot, *_ in _tried(_facing(rules, attacker, target)))


def _facing(rules: Ruleset[Any], attacker: Template, target: Template, cover_at: int = 0) -> Battle:
    referee = Referee(rules, seeded(0))
    both = Contender(attacker.name, attacker.sheet), Contender(target.name, target.sheet)
    return Battle(stage(Matchup(*both, cover=bool(cover_at)), cover_at, referee), referee)


def _tried(battle: Battle) -> Iterator[tuple[Shot, Verb, Action]]:
    """The target stands where each shot finds it, until the next is asked for."""
    unit = battle.units[ATTACKER]
    for verb in [each for each in battle.rules.verbs if each.reveals]:
        for choice in list(verb.choices(battle, unit)):
            action = replace(choice.action, target=TARGET)
            for metres in [reach.radius for reach in choice.reach] or [1]:
                battle.state.move(replace(battle.units[TARGET], x=metres))
                try:
                    verb.check(battle, unit, action)
                    shot = Shot(choice.label, metres, verb.preview(battle, unit, action))
                except Impossible:
                    break
                except Refused as refusal:
                    shot = Shot(choice.label, metres, refusal=str(refusal))
                yield shot, verb, action


def findings(rules: Ruleset[Any]) -> list[str]:
    """What is wrong, in a GM's words. A sound game has none."""
    units = rules.templates()
    scales = {rules.profile(read_stats(rules, each.sheet)).scale for each in units}
    found = [
        f"no ready-made unit is of the scale {name}, so it cannot be tried"
        for scale, name in enumerate(rules.scales)
        if scale not in scales
    ]
    found += _slips(rules, math.inf, every_pair=True)
    for unit in units:
        found += _broken_promises(_facing(rules, unit, unit), unit.name)
    if units and not rules.manual:
        found += [fault for method in _METHODS for fault in _in_battle(rules, method)]
    return list(dict.fromkeys(found))


def quick_findings(rules: Ruleset[Any], seconds: float) -> list[str]:
    """Those that a slip in the editor can cause, as far as there is time to look."""
    return list(dict.fromkeys(_slips(rules, time.thread_time() + seconds, every_pair=False)))


def _slips(rules: Ruleset[Any], until: float, *, every_pair: bool) -> Iterator[str]:
    units, armed, hurting, hurt = rules.templates(), set(), set(), set()
    causes: set[str] = set()
    pairs = chain(zip(units, units, strict=True), () if rules.manual else product(units, units))
    for attacker, target in pairs:
        if time.thread_time() >= until:
            yield "it is too large to try here in full: use echelon check-game"
            return
        open_question = target.key not in hurt or attacker.key not in hurting
        if attacker is not target and not (every_pair or (open_question and attacker.key in armed)):
            continue
        tried = list(shots(rules, attacker, target))
        failures = [(f"cannot attack {_a(target.name)}", shot.refusal) for shot in tried]
        if attacker is target:
            failures += _alone(rules, attacker)
        for what, cause in failures:
            if cause and cause not in causes:
                causes.add(cause)
                yield f"{_a(attacker.name)} {what}: {cause}"
        if tried:
            armed.add(attacker.key)
        # An attack that fails has been reported, and may hurt once it is mended.
        if any(shot.preview is None or shot.preview.damage for shot in tried):
            hurting.add(attacker.key)
            hurt.add(target.key)
    for unit in () if rules.manual else units:
        if unit.key not in hurt:
            yield f"nothing can hurt {_a(unit.name)}"
        if unit.key in armed - hurting:
            yield f"{_a(unit.name)} can hurt nothing"


def _alone(rules: Ruleset[Any], template: Template) -> Iterator[tuple[str, str]]:
    """What it cannot do, and why."""
    battle = _facing(rules, replace(template, sheet={**template.sheet, **_SKILLED}), template)
    unit = battle.units[ATTACKER]
    for verb in rules.verbs:
        yield "cannot move", _refusal(verb.pace, battle, unit)
    if (working := rules.roll_initiative(battle, unit)[1]).result == "failed":
        yield "has no initiative", working.notes[0]
    if not rules.checks(battle, unit):
        yield "cannot check a skill", "a formula under checks fails"
    covered = cache(partial(_facing, rules, template, template))
    for shot, verb, action in _tried(battle):
        there = covered(shot.metres)
        cause = _refusal(verb.check, there, there.units[ATTACKER], action)
        yield "cannot attack a target in cover", cause


def _refusal(attempt: Callable[..., object], *arguments: object) -> str:
    try:
        attempt(*arguments)
    except Refused as refusal:
        return "" if isinstance(refusal, Impossible) else str(refusal)
    return ""


def _broken_promises(battle: Battle, name: str) -> Iterator[str]:
    for shot, verb, action in _tried(battle):
        if shot.preview and (chance := shot.preview.chance) is not None:
            hits = sum(_hits(battle, verb, action) for _ in range(_TRIALS)) / _TRIALS
            if abs(hits - chance) > 5 * math.sqrt(chance * (1 - chance) / _TRIALS) + 0.02:
                yield f"{_a(name)} is shown {chance:.0%} to hit, but hits {hits:.0%} of the time"
            break
    scales = battle.rules.damage_scales
    battle.rules.harm(battle, battle.units[ATTACKER], 10**9, max(scales, key=scales.__getitem__))
    if battle.units[ATTACKER].status == "active":
        yield f"no damage puts {_a(name)} out of the fight"


def _hits(battle: Battle, verb: Verb, action: Action) -> bool:
    trial = Battle(battle.state, battle.referee)
    verb.perform(trial, trial.units[ATTACKER], action)
    return any(type(e) is Acted and e.mark in ("hit", "critical") for e in trial.events)


def _in_battle(rules: Ruleset[Any], method: AutoMethod) -> Iterator[str]:
    """The units meet their like, with the computer on both sides."""
    sides, cast = (Side("a", "A"), Side("b", "B")), rules.templates()[:_MOST_UNITS_A_SIDE]
    units = [
        UnitSpec(f"{side.id}{n}", each.name, side.id, each.sheet, "field", x=20 * place, y=2 * n)
        for place, side in enumerate(sides)
        for n, each in enumerate(cast)
    ]
    field = FightSpec("field", FightSetup("Field"))
    setup = Setup("Trial", rules.key, sides, (field,), tuple(units), game=rules.source)
    try:
        commits = list(play_out(setup, method, seed=0))
        _check_opening_orders(Battle(commits[1].state, Referee(rules, seeded(0))))
    except Refused as refusal:
        yield f"a battle by {_METHODS[method]} cannot be played: {refusal}"
    else:
        if not _replays(commits):
            yield f"a battle by {_METHODS[method]} does not replay as it was played"


def _check_opening_orders(battle: Battle) -> None:
    for key, decision in choose_orders(battle, list(battle.units.values())).items():
        check_orders(battle, battle.units[key], decision.actions)


def _replays(commits: list[Commit]) -> bool:
    return evolve(State(), [e for commit in commits for e in commit.events]) == commits[-1].state


def _a(name: str) -> str:
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"
