"""What every installed game must do, ours and anyone else's."""

import math
import random
import statistics
from itertools import product
from pathlib import Path

import pytest
from msgspec import inspect
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.battle import Battle, Referee
from combat.engine.commands import Declare, Harm, Resolve, SetCondition
from combat.engine.decide import decide
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.engine.events import Acted, Damaged, evolve
from combat.engine.rounds.verbs import verbs_of
from combat.engine.sheets.house_numbers import house_rules
from combat.engine.sheets.units import read_stats
from combat.engine.state import MAX_COORDINATE, Action, Condition, Conduct, State
from combat.formats.scenario import read_scenario
from combat.rulesets import all_rulesets
from combat.simulation.autoplay import play_out
from combat.simulation.computer import choose_orders
from tests.rulesets.skirmishes import (
    awaited,
    computer_wins,
    increment,
    mirrored,
    of_form,
    play_at_random,
    skirmish,
)
from tests.support.battles import Table, spec
from tests.support.random_battles import profile_of

EXAMPLES = Path(__file__).parents[2] / "examples"
FAR_AWAY = (MAX_COORDINATE, -MAX_COORDINATE)


@pytest.fixture(params=sorted(key for key, game in all_rulesets().items() if not game.manual))
def rules(request):
    return all_rulesets()[request.param]


def moments(rules, seeds, rounds=3):
    """Tables at the start of each of the first rounds of battles played at random."""
    for seed in seeds:
        table, luck = Table.of(skirmish(rules, seed), seed), random.Random(seed)
        while table.state.phase == "declaring" and table.state.round <= rounds:
            yield table
            play_at_random(table, luck)


def offers(table):
    for unit in awaited(table):
        for choice in table.menu(unit).choices:
            yield from ((unit, option) for option in choice.options)


def refusal_of(table, unit, *actions):
    try:
        decide(table.state, Declare({unit: actions}), GM, table.referee)
    except Refused as refusal:
        return str(refusal)
    return ""


def test_the_example_game_is_found_by_its_entry_point():
    assert type(all_rulesets()["tin_soldiers"]).__module__ == "tin_soldiers"


def test_templates_make_whole_units_of_every_scale(rules):
    templates = rules.templates()
    assert len({each.key for each in templates}) == len(templates)
    assert {profile_of(rules, each).scale for each in templates} == set(range(len(rules.scales)))
    for template in of_form(rules, "person", "craft"):
        table = Table(rules.key, [spec("it", "blue", template.sheet)])
        assert template.name
        assert template.description
        assert rules.card(rules.stats(table["it"])).kind
        assert any(gauge.kind == "vital" for gauge in rules.gauges(table["it"]))
        assert rules.strength(table["it"]) > 0
        assert not rules.is_beaten(table["it"])


def test_a_sheet_refuses_a_field_that_it_does_not_know(rules):
    with pytest.raises(Refused, match="shoe_size"):
        read_stats(rules, {**rules.templates()[0].sheet, "shoe_size": 3})


def test_a_sheet_is_flat_enough_for_a_form_and_a_spreadsheet(rules):
    def bare(kind):
        return bare(kind.type) if isinstance(kind, inspect.Metadata) else kind

    def nested(struct):
        kinds = (bare(field.type) for field in struct.fields)
        containers = inspect.CollectionType | inspect.StructType | inspect.DictType
        return [kind for kind in kinds if isinstance(kind, containers)]

    lists = nested(inspect.type_info(rules.stats_type))
    assert len(lists) <= 1
    assert not any(nested(bare(each.item_type)) for each in lists)


def test_house_rules_have_reasons_and_defaults_within_bounds(rules):
    listed = house_rules(rules)
    assert len({rule.key for rule in listed}) == len(listed)
    for rule in listed:
        assert all((rule.title, rule.ruling, rule.reason))
        assert rule.default is None or rule.minimum <= rule.default <= rule.maximum


def test_the_menu_and_the_referee_agree(rules):
    verdicts = set()
    for table in moments(rules, range(6)):
        for unit, option in offers(table):
            refusal = refusal_of(table, unit, option.action)
            assert bool(refusal) == bool(option.refusal)
            assert refusal.endswith(option.refusal)
            verdicts.add(bool(option.refusal))
        for unit in awaited(table):
            for choice in table.menu(unit).choices:
                for point in choice.points:
                    assert not refusal_of(table, unit, replace(choice.action, to=point))
    assert verdicts == {True, False}


def test_an_offered_action_is_refused_with_a_field_missing_or_absurd(rules):
    absurd = {"target": "nobody", "weapon": 999, "amount": -(10**9)}
    tried = 0
    for table in moments(rules, range(3), rounds=1):
        for unit, option in offers(table):
            action = option.action
            for field, value in absurd.items():
                if getattr(action, field) is not None:
                    assert refusal_of(table, unit, replace(action, **{field: value})), action
                    tried += 1
            if action.target is not None:
                assert refusal_of(table, unit, Action(action.verb)), action
    assert tried


def test_no_mix_of_fields_crashes_a_declaration_or_its_resolution(rules):
    verdicts = set()
    for table in moments(rules, range(3), rounds=1):
        luck, targets = random.Random(0), (None, "nobody", *table.state.units)
        for unit, verb, _ in product(awaited(table), verbs_of(rules), range(12)):
            action = Action(
                verb,
                target=luck.choice(targets),
                weapon=luck.choice((None, 0, 0, 1, 1000)),
                to=luck.choice((None, None, (0, 0), (1, 1), FAR_AWAY)),
                facing=luck.choice((None, None, 0, 315)),
                amount=luck.choice((None, None, 0, 1, -1, 10**9)),
                text=luck.choice((None, "", "x")),
            )
            refused = refusal_of(table, unit, action)
            verdicts.add(bool(refused))
            if not refused:
                kept = len(table.commits)
                table.declare(unit, action)
                table.send(Resolve())
                assert table.state.round == 2 or table.state.phase == "ended"
                del table.commits[kept:]
    assert verdicts == {True, False}


def test_previewed_chances_match_what_happens(rules):
    trials, previewed = 1500, {}
    for table in moments(rules, range(5), rounds=2):
        for unit, option in offers(table):
            if option.action.target and option.preview and option.preview.chance is not None:
                target = table[option.action.target]
                if target.side != table[unit].side:
                    key = option.action.verb, round(option.preview.chance, 1)
                    previewed.setdefault(key, (table.state, table[unit], option))
    assert len(previewed) > 1
    referee = Referee(rules, seeded(1))
    for state, unit, option in previewed.values():
        hits = 0
        for _ in range(trials):
            battle = Battle(state, referee)
            verbs_of(rules)[option.action.verb].perform(battle, unit, option.action)
            own = [e for e in battle.events if isinstance(e, Acted) and e.actor == unit.id]
            hits += any(
                e.mark in ("hit", "critical", "launch")
                or (e.working and e.working.result) == "success"
                for e in own
            )
        chance = option.preview.chance
        tolerance = 4 * math.sqrt(chance * (1 - chance) / trials)
        assert hits / trials == pytest.approx(chance, abs=tolerance), option


def test_previewed_damage_matches_what_the_dice_and_simple_combat_land(rules):
    trials, previewed = 600, {}
    for table in moments(rules, range(4), rounds=1):
        for unit, option in offers(table):
            target = table.state.units.get(option.action.target)
            damage = option.preview and option.preview.damage
            # A target that one turn could finish loses less, and a torpedo has yet to arrive.
            if damage and "on impact" not in option.preview.effect:
                spare = rules.toughness(target) * option.preview.chance > 6 * damage
                if spare and not target.aboard and target.id != table[unit].aboard:
                    key = option.action.verb, option.action.amount
                    previewed.setdefault(key, (table.state, table[unit], option))
    assert previewed or rules.key == "tin_soldiers"
    referee = Referee(rules, seeded(1))
    for state, unit, option in previewed.values():
        action, odds, verb = option.action, option.preview, verbs_of(rules)[option.action.verb]
        land = verb.sure_hit(Battle(state, referee), unit, action)
        rolled, landed = [], []
        for _ in range(trials):
            for losses in (rolled, landed):
                battle = Battle(state, referee)
                if losses is rolled:
                    verb.perform(battle, unit, action)
                elif battle.chance() < odds.chance:
                    land(battle, unit, state.units[action.target], 0, ())
                wounds = (e for e in battle.events if isinstance(e, Damaged))
                losses.append(sum(e.amount for e in wounds if e.unit == action.target))
        for losses in (rolled, landed):
            noise = 4 * statistics.stdev(losses) / math.sqrt(trials)
            assert statistics.mean(losses) == pytest.approx(odds.damage, abs=noise + 0.05), option


def test_the_gms_conditions_change_the_chance_to_hit(rules):
    person = of_form(rules, "person")[0]
    units = mirrored([person], increment(rules, [person]), gap=1)

    def chance(**conditions):
        table = Table(rules.key, units)
        for unit, condition in conditions.items():
            table.send(SetCondition((unit,), condition))
        at_red = [o for u, o in offers(table) if u == "blue0" and o.action.target == "red0"]
        return max(o.preview.chance for o in at_red if o.preview and o.preview.chance is not None)

    assert chance(blue0=Condition("Dazed", attack=-2)) < chance()
    assert chance(red0=Condition("Dug in", defence=2)) < chance()
    assert chance(red0=Condition("Dazed", attack=-2)) == chance()


@pytest.mark.parametrize(("skill", "battles"), [("green", 5), ("regular", 25), ("ace", 6)])
def test_the_computers_turns_are_legal(rules, skill, battles):
    verbs = set()
    for table in moments(rules, range(battles), rounds=4):
        units = [table[key] for key in awaited(table)]
        state = table.state.copy()
        state.sides = {key: replace(s, conduct=Conduct(skill)) for key, s in state.sides.items()}
        for unit, decision in choose_orders(Battle(state, table.referee), units).items():
            assert not refusal_of(table, unit, *decision.actions), (unit, decision)
            assert decision.reason or not decision.actions
            verbs |= {action.verb for action in decision.actions}
    assert len(verbs) > 1


def test_the_computer_beats_random_play_nine_times_in_ten(rules):
    assert sum(computer_wins(rules, seed) for seed in range(30)) >= 27


def test_enough_damage_at_any_scale_beats_anything(rules):
    for template, scale in product(of_form(rules, "person", "craft"), rules.damage_scales):
        table = Table(rules.key, [spec("it", "blue", template.sheet)])
        table.send(Harm(("it",), 10**8, scale))
        assert rules.is_beaten(table["it"])
        assert table["it"].status == ("down" if table["it"].form == "person" else "destroyed")


@pytest.mark.parametrize("method", ["simple", "full"])
def test_battles_end_and_their_events_fold_to_the_same_state(rules, method):
    for seed in range(15):
        commits = list(play_out(skirmish(rules, seed), method, seed))
        end = commits[-1].state
        assert all(fight.outcome for fight in end.fights.values())
        assert evolve(State(), [event for commit in commits for event in commit.events]) == end


@pytest.mark.parametrize("method", ["simple", "full"])
@pytest.mark.parametrize("sample", sorted(EXAMPLES.rglob("*.yaml")), ids=lambda path: path.stem)
def test_each_sample_has_players_and_plays_to_its_end(sample, method):
    setup = read_scenario(sample.read_bytes())
    *_, last = play_out(setup, method, seed=1)
    assert setup.players
    assert all(fight.outcome for fight in last.state.fights.values())
