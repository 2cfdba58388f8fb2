"""What a unit may do and its odds, asked for by unit and apart from the view."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from combat.engine.abilities.verb import USE_ABILITY
from combat.engine.audience import Audience, Sight
from combat.engine.battle import Battle, Referee
from combat.engine.conditions import check_not_stopped
from combat.engine.display import Choice, Menu, Option, Preview, Proposal, UnitRecord
from combat.engine.errors import Impossible, Refused
from combat.engine.gm.battle_commands import gm_units_without_orders
from combat.engine.rounds.turns import (
    check_action,
    check_orders,
    is_on_stage,
    rehearse,
    routed_pace,
    verb_for,
)
from combat.engine.rounds.verbs import verbs_of
from combat.engine.ruleset import Verb
from combat.engine.state import Action, State, Unit
from combat.engine.views.deck_menu import choices_among_walls, destination, with_route
from combat.engine.views.decks import plan_view

MAX_REFUSED_OPTIONS = 24


def menu(
    state: State, unit_id: str, picked: Sequence[Action], by: Audience, referee: Referee
) -> Menu:
    unit, sight = by.known_unit(state, unit_id), by.sight(state)
    battle = Battle(state, referee).as_known_to(unit)
    stage = state.stage(unit)
    on_stage = stage is not None and is_on_stage(state, unit, stage.id)
    so_far: list[Option] = []
    choices: list[Choice] = []
    previous = ""
    if on_stage and by.commands(unit) and unit.form != "ordnance":
        check_orders(battle, unit, picked)
        previous = _repeatable(battle, unit, sight) if unit.previous_orders and not picked else ""
        for action in picked:
            option = Option(action, action_text(battle, unit, action, sight))
            option = _weighed(battle, unit, option, sight) or option
            so_far.append(with_route(battle, unit, option, picked, len(so_far)))
            battle = rehearse(battle, unit, action)
            unit = battle.units[unit_id]
        has_got_out = unit.escapee and unit.form == "person"
        is_adrift = has_got_out and not _can_fare_outside(battle, unit)
        for verb in verbs_of(battle.rules).values():
            if not (is_adrift and verb.moves):
                choices += _ranked(battle, unit, verb, _choices(battle, unit, verb, picked, sight))
        if has_got_out:
            choices = [each for each in choices if not _is_barred(each)]
        if rolled := next((each for each in so_far if _is_rolled_ahead(battle, each)), None):
            choices = [_assuming(choice, rolled) for choice in choices]
    known = on_stage and sight.detail(state, unit) == "exact"
    body = battle.state.body(unit)
    reach = battle.rules.reach(battle, unit) if known else ()
    if any(condition.stops == "moves" for condition in body.conditions):
        reach = tuple([each for each in reach if each.kind != "move"])
    return Menu(
        unit=unit_id,
        at=(body.x, body.y),
        facing=body.facing,
        picked=tuple(so_far),
        choices=tuple(choices),
        reach=reach,
        previous=previous,
    )


def _can_fare_outside(battle: Battle, person: Unit) -> bool:
    """A tank's crew can walk away, but a pilot in space can only wait."""
    members = battle.state.members(battle.fight_of(person).id)
    craft = [u for u in members if u.form == "craft" and not u.is_hidden_from(person.side)]
    return not craft or any(battle.rules.can_leave(person, each) for each in craft)


def _is_barred(choice: Choice) -> bool:
    return choice.needs == "option" and all(option.refusal for option in choice.options)


def _is_rolled_ahead(battle: Battle, picked: Option) -> bool:
    """Whether what follows is previewed as if this roll had passed."""
    verb, odds = verbs_of(battle.rules)[picked.action.verb], picked.preview
    return verb.paid_ahead and verb.moves and odds is not None and odds.chance is not None


def _assuming(choice: Choice, picked: Option) -> Choice:
    return replace(
        choice, hint=f"{choice.hint} (Odds are for when “{picked.label}” works.)".strip()
    )


def _ranked(battle: Battle, unit: Unit, verb: Verb, choices: list[Choice]) -> list[Choice]:
    if not (choices and (unit.post or battle.rules.dogfights(unit))):
        return choices
    if verb.rare:
        return [replace(choice, rank="rare") for choice in choices]
    is_work = verb.reveals or verb.retargets or verb.moves or verb is USE_ABILITY
    is_own = is_work or verb.is_for(battle, unit)
    return [replace(choice, rank="station") for choice in choices] if is_own else choices


def _repeatable(battle: Battle, unit: Unit, sight: Sight) -> str:
    orders = unit.previous_orders
    for action in orders:
        target = battle.units.get(action.target or "")
        if target is None:
            continue
        # An attack on someone who has fallen would go to another target than the one named.
        fallen = target.status != "active" and verbs_of(battle.rules)[action.verb].retargets
        if fallen or not sight.sees(battle.state, target):
            return ""
    try:
        check_orders(battle, unit, orders)
    except Refused:
        return ""
    return orders_text(battle, unit, orders, sight)


def _choices(
    battle: Battle, unit: Unit, verb: Verb, picked: Sequence[Action], sight: Sight
) -> list[Choice]:
    def fits(action: Action) -> bool:
        if action.target and not sight.sees(battle.state, battle.units[action.target]):
            return False
        try:
            verb_for(battle, unit, verb.name)
            battle.rules.check_turn(battle, unit, [*picked, action])
        except Refused:
            return False
        return True

    choices = []
    for choice in choices_among_walls(battle, unit, verb):
        if not fits(choice.action):
            continue
        if stopped := _why_stopped(battle, unit, verb, choice.action):
            refused = [Option(choice.action, choice.label, refusal=stopped)]
            choices.append(Choice(choice.label, choice.action, options=tuple(refused)))
            continue
        weighed = (_weighed(battle, unit, o, sight) for o in choice.options if fits(o.action))
        options = [option for option in weighed if option is not None]
        legal = [option for option in options if not option.refusal]
        refused = [option for option in options if option.refusal]
        if options or choice.needs != "option":
            shown = (*legal, *refused[:MAX_REFUSED_OPTIONS])
            choices.append(replace(choice, options=shown, left_out=len(options) - len(shown)))
    return choices


def _why_stopped(battle: Battle, unit: Unit, verb: Verb, action: Action) -> str:
    body = battle.state.body(unit)
    try:
        if body.conditions:
            check_not_stopped(body, verb, action)
    except Refused as refusal:
        return str(refusal)
    return ""


def _weighed(battle: Battle, unit: Unit, option: Option, sight: Sight) -> Option | None:
    """The option with its odds, or with the reason why it cannot be declared, if it ever can."""
    verb = verb_for(battle, unit, option.action.verb)
    try:
        check_action(battle, unit, verb, option.action)
    except Impossible:
        return None
    except Refused as refusal:
        return replace(option, refusal=str(refusal))
    if option.action.on_sight or routed_pace(battle, unit, verb, option.action) is not None:
        return option
    preview = verb.preview(battle, unit, option.action)
    target = battle.units.get(option.action.target or "")
    if preview and target and sight.detail(battle.state, target) != "exact":
        # The working would give away the target's stats, and so would an exact chance.
        chance = None if preview.chance is None else round(preview.chance, 1)
        preview = Preview(chance, band=preview.band)
    return replace(option, preview=preview)


def action_text(battle: Battle, unit: Unit, action: Action, sight: Sight) -> str:
    verb = verbs_of(battle.rules)[action.verb]
    try:
        text = verb.describe(battle, unit, action)
    except Refused:
        text = verb.label  # Since the order was given, its weapon or its craft has changed.
    if action.target is None and (aim := destination(battle, unit, verb, action)):
        return f"{text} → {aim}"
    target = battle.units.get(action.target or "")
    return f"{text} → {target.name}" if target and sight.sees(battle.state, target) else text


def orders_text(battle: Battle, unit: Unit, orders: Sequence[Action], sight: Sight) -> str:
    texts = groupby(action_text(battle, unit, action, sight) for action in orders)
    runs = [(text, len(list(repeats))) for text, repeats in texts]
    return "; ".join([f"{text} ×{n}" if n > 1 else text for text, n in runs]) or "Hold"


def proposals(state: State, referee: Referee) -> list[Proposal]:
    """What the computer would declare for the GM's units that lack orders."""
    battle, sight = Battle(state, referee), Sight(gm=True, side=None)
    chosen = referee.commander(battle, gm_units_without_orders(state))
    return [
        Proposal(key, d.actions, orders_text(battle, state.units[key], d.actions, sight), d.reason)
        for key, d in chosen.items()
    ]


def record(state: State, unit_id: str) -> UnitRecord:
    unit = state.unit(unit_id)
    plan = plan_view(state.plans[unit.plan], gm=True) if unit.plan else None
    return UnitRecord(unit.sheet.values, unit.tracks, unit.initiative, plan, unit.abilities)
