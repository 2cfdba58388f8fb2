"""Whatever comes in is taken or refused. `FUZZ=20 pytest tests/limits` tries 20 times as much."""

import csv
import io
import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import islice

import msgspec
import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from combat.api.urls import routes
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.commands import AnyCommand, Begin, Resolve
from combat.engine.decide import advance, create, decide
from combat.engine.dice import parse_dice, seeded
from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, evolve
from combat.engine.views.menu import record
from combat.engine.views.patches import patches
from combat.formats.archive.battles import lines_of_play
from combat.formats.archive.lines import Archive, write_archive
from combat.formats.roster.reading import read_roster
from combat.formats.roster.writing import roster_template
from combat.formats.scenario import read_scenario
from combat.formats.stored_events import decode_events, encode_events
from combat.play.history.importing import import_archive
from combat.play.socket_protocol import ClientMessage
from combat.rulesets import find_ruleset
from combat.simulation.autoplay import play_out
from combat.simulation.referee import referee_for
from combat.store.tables.battles import Campaign, StoredBattle
from tests.limits.junk import ANYTHING, NUMBERS, WORDS, altered, shaped_like, splice, spliced
from tests.support.processes import ROOT
from tests.support.seats import Watch, new_battle, ok
from tests.support.skirmish import skirmish

SAMPLES = {
    "wcrpg": "boarding-action",
    "solar_blades": "corsairs-at-the-toll",
    "altered_realms": "convoy-under-shellfire",
}
each_game = pytest.mark.parametrize("game", SAMPLES)


def tries(number):
    return settings(
        max_examples=number * int(os.environ.get("FUZZ", "1")),
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )


def sample(game):
    return (ROOT / "examples" / f"{SAMPLES[game]}.yaml").read_bytes()


@cache
def begun(game):
    setup = read_scenario(sample(game))
    referee = referee_for(setup.ruleset, seeded(0))
    return decide(create(setup, referee).state, Begin(), GM, referee).state


def play_on(state, command, by=GM):
    """As a server does: decides, resolves, stores, and shows it to everyone."""
    referee = referee_for(state.ruleset, seeded(0))
    try:
        commits = [decide(state, command, by, referee)]
    except Refused:
        return state
    while len(commits) < 40 and (step := advance(commits[-1].state, referee)):
        commits.append(step)
    events = [event for commit in commits for event in commit.events]
    assert evolve(state, decode_events(encode_events(events), FORMAT_VERSION)) == commits[-1].state
    audiences = [GM, SPECTATOR, *(Audience(player=each) for each in state.players)]
    msgspec.json.encode(list(patches(state, commits, audiences, referee.rules).values()))
    return commits[-1].state


@tries(300)
@given(st.text("0123456789d%khl+- D٣", max_size=14) | st.text(max_size=90))
def test_dice(text):
    with suppress(Refused):
        dice = parse_dice(text)
        dice.check_faces(dice.throw(seeded(0)))


@each_game
@tries(40)
@given(data=st.data())
def test_scenarios(game, data):
    damaged = altered(yaml.safe_load(sample(game))).map(lambda d: yaml.safe_dump(d).encode())
    try:
        setup = read_scenario(data.draw(damaged | spliced(sample(game))))
        state = create(setup, referee_for(setup.ruleset, seeded(0))).state
    except Refused:
        return
    play_on(play_on(state, Begin()), Resolve("computer"))


@each_game
@tries(40)
@given(data=st.data())
def test_rosters(game, data):
    rules = find_ruleset(begun(game).ruleset)
    text, workbook = (template(rules.key, form) for form in ("csv", "xlsx"))
    rows = list(csv.reader(io.StringIO(text.decode("utf-8-sig"))))[:4]
    random = data.draw(st.randoms(use_true_random=True))
    for _ in range(3):
        row = random.choice(rows)
        row[random.randrange(len(row))] = random.choice([*NUMBERS, *WORDS, *rows[0]])
    csv.writer(changed := io.StringIO()).writerows(rows)
    for file in (changed.getvalue().encode(), *(splice(each, random) for each in (text, workbook))):
        with suppress(Refused):
            msgspec.json.encode(read_roster(file, rules).units)


@cache
def template(ruleset, form):
    return roster_template(find_ruleset(ruleset), form)


@cache
def exported():
    commits = islice(play_out(skirmish(), "full", seed=0), 8)
    write_archive(file := io.BytesIO(), "battle", "Test", lines_of_play(commits))
    return [json.loads(line) for line in file.getvalue().splitlines()[:-1]]


@tries(30)
@given(data=st.data())
def test_imports(database, data):
    """The seal is made anew, so that the damage reaches the importer."""
    lines = data.draw(altered(exported()))
    body = b"".join(msgspec.json.encode(line) + b"\n" for line in lines)
    whole = body + msgspec.json.encode({"type": "end", "sha256": sha256(body).hexdigest()})
    for file in (whole, data.draw(spliced(whole))):
        with suppress(Refused):
            import_archive(Archive(io.BytesIO(file)), Campaign(name="Test"))
        assert not StoredBattle.with_hidden.filter(hidden=True).exists()


@cache
def commands_for(game):
    state = begun(game)
    rules = find_ruleset(state.ruleset)
    records = [record(state, key) for key in state.units]
    by_field = {
        **dict.fromkeys(["unit", "units", "target", "aboard", "orders"], state.units),
        **dict.fromkeys(["side", "winner"], state.sides),
        "fight": state.fights,
        "player": state.players,
        "scale": rules.damage_scales,
        "verb": [verb.name for verb in rules.verbs],
        "house": state.house,
        "dice": ["d%", "2d6", "200d10000"],
        "tracks": {name for each in records for name in each.tracks},
        "sheet": st.sampled_from([each.sheet for each in records]).flatmap(altered),
    }
    return shaped_like(AnyCommand, {"new", *state.fights, *rules.posts}, by_field)


@each_game
@tries(100)
@given(data=st.data())
def test_commands(game, data):
    state = begun(game)
    for sent in data.draw(st.lists(commands_for(game), min_size=4, max_size=4)):
        with suppress(msgspec.ValidationError):
            state = play_on(state, msgspec.json.decode(msgspec.json.encode(sent), type=AnyCommand))
    if state is not begun(game):
        play_on(state, Resolve("computer"))


WORDS_OF_A_SKIRMISH = {"ann", "bob", "main", "blue", "wcrpg", "attack", "character"}


def test_socket_messages(host):
    message = shaped_like(ClientMessage, WORDS_OF_A_SKIRMISH)
    encoded = (message | ANYTHING | message.flatmap(altered)).map(msgspec.json.encode)

    @tries(150)
    @given(encoded | encoded.flatmap(spliced), st.booleans())
    def sends(data, in_time):
        if in_time:
            with suppress(ValueError, TypeError):
                now = {"round": gm.view.clock.round, "epoch": gm.history["epoch"]}
                data = json.dumps(json.loads(data) | now)
        gm.socket.send(data)
        gm.post({"type": "undo_line", "at": "none"}, "probe")
        while (answer := gm.answer()).get("id") != "probe":
            assert answer.get("code") != "fault"

    with Watch(host, new_battle(host, skirmish())["id"]) as gm:
        sends()


@pytest.fixture(scope="module")
def parts(shared_laptop):
    with shared_laptop.gm_client() as host:
        made = new_battle(host, skirmish())
        yield {"battle": made["id"], "campaign": made["campaign"], "ruleset": "wcrpg"}
        ok(host.delete(f"/api/campaigns/{made['campaign']}"))


@pytest.mark.parametrize(
    "route",
    [route for route in routes if {"body", "query"} & set(route.types)],
    ids=lambda route: route.handler.__name__,
)
def test_routes(host, parts, route):
    words = WORDS_OF_A_SKIRMISH | set(parts.values())
    path = route.address.format_map(dict.fromkeys(route.parts, "none") | parts)
    query, body = (
        shaped_like(route.types[name], words) if name in route.types else st.just({})
        for name in ("query", "body")
    )

    @tries(12)
    @given(query, body)
    def sends(query, body):
        answer = host.request(route.method, path, params=query, content=msgspec.json.encode(body))
        assert answer.status_code < 500

    sends()
