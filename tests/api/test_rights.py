"""Every route, socket and command, tried by every kind of caller, on a laptop and on a server.

Any that is missing from its table fails.
"""

import json
import re
from contextlib import ExitStack, contextmanager, suppress
from typing import get_args

import pytest
from django.urls import URLResolver, get_resolver
from websockets.exceptions import ConnectionClosed, InvalidStatus

from combat.api.urls import routes
from combat.engine.commands import Configure, UseRealDice
from combat.engine.state import Options
from combat.live.routing import websocket_urlpatterns
from combat.play.messages.requests import Submission
from combat.play.socket_protocol import ClientMessage
from tests.support.cluster import Cluster
from tests.support.processes import Client, wait_until
from tests.support.seats import (
    Watch,
    invite_path,
    join,
    new_battle,
    ok,
    open_socket,
    send,
    submission,
)
from tests.support.skirmish import shoots, skirmish

HOST = {"host"}
CAMPAIGN_OWNER = {"host"}
GM = HOST | {"second gm"}
ANY_GM = GM | {"other gm"}
OWNER = GM | {"player"}
PLAYERS = OWNER | {"other player"}
SEATED = PLAYERS | {"spectator"}
SEAT_HOLDERS = SEATED - HOST | {"not invited"}
ANYONE = SEATED | {"not invited", "revoked", "other gm", "nobody"}

ALLOWED = {
    "GET /api/me": ANYONE,
    "GET /api/openapi.json": ANYONE,
    "GET /api/rulesets": ANYONE,
    "GET /api/sample-war": ANYONE,
    "POST /api/sample-war": HOST,
    "GET /api/games": ANYONE,
    "GET /api/games/schema": ANYONE,
    "POST /api/games/draft": ANY_GM,
    "GET /api/campaigns/{campaign}/games": GM,
    "POST /api/campaigns/{campaign}/games": GM,
    "GET /api/campaigns/{campaign}/games/{game}": GM,
    "PUT /api/campaigns/{campaign}/games/{game}": GM,
    "DELETE /api/campaigns/{campaign}/games/{game}": GM,
    "GET /api/samples": ANYONE,
    "POST /api/samples/{sample}": HOST,
    "POST /api/campaigns": HOST,
    "PATCH /api/campaigns/{campaign}": GM,
    "DELETE /api/campaigns/{campaign}": GM,
    "POST /api/campaigns/{campaign}/battles": GM,
    "GET /api/campaigns/{campaign}/seats": GM,
    "POST /api/campaigns/{campaign}/seats": GM,
    "GET /api/campaigns/{campaign}/seats/{seat}": GM,
    "DELETE /api/campaigns/{campaign}/seats/{seat}": GM,
    "GET /api/campaigns/{campaign}/my-seat": SEAT_HOLDERS,
    "POST /api/campaigns/{campaign}/seats/{seat}/link": GM,
    "GET /api/campaigns/{campaign}/players": GM,
    "POST /api/campaigns/{campaign}/players": GM,
    "PUT /api/campaigns/{campaign}/players": GM,
    "GET /api/campaigns/{campaign}/home": SEAT_HOLDERS,
    "GET /api/campaigns/{campaign}/home/pictures/{picture}": SEAT_HOLDERS,
    "GET /api/campaigns/{campaign}/reminders": GM,
    "PUT /api/campaigns/{campaign}/reminders": CAMPAIGN_OWNER,
    "DELETE /api/campaigns/{campaign}/reminders": GM,
    "POST /api/campaigns/{campaign}/reminders/test": GM,
    "GET /api/battles/{battle}/missed": SEATED,
    "DELETE /api/battles/{battle}/missed": SEATED,
    "GET /api/battles": ANYONE,
    "GET /api/battles/{battle}": SEATED,
    "DELETE /api/battles/{battle}": GM,
    "POST /api/battles/{battle}/commands": SEATED,
    "POST /api/battles/{battle}/menu": SEATED,
    "GET /api/battles/{battle}/log": SEATED,
    "GET /api/battles/{battle}/proposals": GM,
    "GET /api/battles/{battle}/checks": SEATED,
    "GET /api/battles/{battle}/record": GM,
    "GET /api/battles/{battle}/jobs": GM,
    "POST /api/battles/{battle}/jobs/{job}/preview": GM,
    "GET /api/battles/{battle}/timer": SEATED,
    "POST /api/battles/{battle}/join-code": GM,
    "GET /api/battles/{battle}/rolls": GM,
    "GET /api/battles/{battle}/chat": SEATED,
    "POST /api/battles/{battle}/chat": SEATED,
    "GET /api/battles/{battle}/pictures": SEATED,
    "POST /api/battles/{battle}/pictures": GM,
    "GET /api/battles/{battle}/pictures/{picture}": SEATED,
    "PUT /api/battles/{battle}/pictures/{picture}": GM,
    "POST /api/battles/{battle}/odds": GM,
    "GET /api/battles/{battle}/odds": GM,
    "GET /api/battles/{battle}/odds/{study}": GM,
    "GET /api/battles/{battle}/odds/{study}/freshness": GM,
    "DELETE /api/battles/{battle}/odds/{study}": GM,
    "GET /api/campaigns/{campaign}/dashboard": GM,
    "PUT /api/battles/{battle}/archived": GM,
    "GET /api/battles/{battle}/invite": GM,
    "POST /api/battles/{battle}/invite": GM,
    "GET /api/battles/{battle}/invites": GM,
    "GET /api/battles/{battle}/seating": GM,
    "POST /api/battles/{battle}/seating": GM,
    "GET /api/invites/{invite}": ANYONE,
    "POST /api/invites/{invite}": ANYONE,
    "GET /api/rulesets/{ruleset}/units": ANYONE,
    "POST /api/rulesets/{ruleset}/likeness": ANY_GM,
    "GET /api/rulesets/{ruleset}/roster": ANYONE,
    "POST /api/rulesets/{ruleset}/roster": ANY_GM,
    "GET /api/campaigns/{campaign}/library/{ruleset}": GM,
    "POST /api/campaigns/{campaign}/library/{ruleset}": GM,
    "PUT /api/campaigns/{campaign}/library/{ruleset}/{unit}": GM,
    "PATCH /api/campaigns/{campaign}/library/{ruleset}/{unit}": GM,
    "DELETE /api/campaigns/{campaign}/library/{ruleset}/{unit}": GM,
    "GET /api/campaigns/{campaign}/roster/{ruleset}": GM,
    "GET /api/battles/{battle}/aftermath": GM,
    "GET /api/battles/{battle}/survivors": GM,
    "PUT /api/battles/{battle}/survivors": GM,
    "POST /api/battles/{battle}/next": GM,
    "POST /api/battles/{battle}/adoption": GM,
    "GET /api/campaigns/{campaign}/records": GM,
    "GET /api/campaigns/{campaign}/roll-call": GM,
    "GET /api/campaigns/{campaign}/records/{record}": GM,
    "GET /api/campaigns/{campaign}/theatre": GM,
    "POST /api/campaigns/{campaign}/theatre/commands": GM,
    "POST /api/campaigns/{campaign}/theatre/file": GM,
    "GET /api/campaigns/{campaign}/theatre/picture": GM,
    "GET /api/stock-plans": ANY_GM,
    "POST /api/plans/change": ANY_GM,
    "POST /api/campaigns/{campaign}/plans": GM,
    "GET /api/campaigns/{campaign}/plans/{plan}": GM,
    "POST /api/campaigns/{campaign}/maps": GM,
    "POST /api/campaigns/{campaign}/plan-pictures": GM,
    "GET /api/campaigns/{campaign}/plan-pictures/{picture}": GM,
    "GET /api/battles/{battle}/plan-pictures/{picture}": SEATED,
    "GET /api/scenarios/schema": ANYONE,
    "POST /api/scenarios/read": ANY_GM,
    "POST /api/scenarios/write": ANY_GM,
    "POST /api/scenarios/preview": ANY_GM,
    "POST /api/rulesets/{ruleset}/calculation": ANYONE,
    "GET /api/battles/{battle}/replay": SEATED,
    "GET /api/battles/{battle}/replay/reel": SEATED,
    "GET /api/battles/{battle}/replay/timeline": SEATED,
    "PUT /api/battles/{battle}/replay/openness": GM,
    "GET /api/battles/{battle}/why": SEATED,
    "GET /api/battles/{battle}/report": SEATED,
    "GET /api/battles/{battle}/report/file": SEATED,
    "POST /api/battles/{battle}/forks": GM,
    "GET /api/battles/{battle}/forks": GM,
    "GET /api/battles/{battle}/export": SEATED,
    "GET /api/campaigns/{campaign}/export": GM,
    "POST /api/imports": ANY_GM,
    "GET /gm/{token}": ANYONE,
    "GET /seat/{token}": ANYONE,
}

OTHER_PAGES = {
    # Django's pattern: a path that it takes, and the status that everyone gets.
    "healthz": ("/healthz", {200}),
    "readyz": ("/readyz", {200}),
    "metrics": ("/metrics", {401, 404}),
    "accounts/sign-in": ("/accounts/sign-in", {200, 302, 404}),
    "accounts/sign-out": ("/accounts/sign-out", {405}),
    "accounts/style.css": ("/accounts/style.css", {200}),
    "^api/": ("/api/nothing", {404}),
    "^(?!api/|static/|ws/)": ("/anything", {200}),
}

SOCKETS = {
    "ws/battles/<slug:battle>": SEATED,
    "ws/campaigns/<slug:campaign>/dashboard": GM,
    "": set(),
}

MESSAGES = {
    "heartbeat": (SEATED, {}),
    "ask_menu": (SEATED, {"id": "menu", "unit": "ann"}),
    "ping": (PLAYERS, {"fight": "main", "at": [0, 0]}),
}

COMMANDS = {
    # The rules may still refuse one from a caller who has the right to send it.
    "declare": (OWNER, {"orders": {"ann": None}}),
    "leave_orders": (OWNER, {"orders": {"ann": None}}),
    "roll_dice": (PLAYERS, {"dice": "d6"}),
    "roll_check": (OWNER, {"unit": "ann", "skill": "Dodge"}),
    "spend_counter": (OWNER, {"unit": "ann", "counter": "Luck"}),
    "use_real_dice": (PLAYERS, {"on": False}),
    "type_roll": (OWNER, {}),
    "begin": (GM, {}),
    "resolve": (GM, {}),
    "declare_by_computer": (GM, {}),
    "configure": (GM, {"name": "Mine"}),
    "set_side": (GM, {"side": {"id": "new", "name": "New"}}),
    "set_player": (GM, {"player": {"id": "new", "name": "New", "side": "blue"}}),
    "set_fight": (GM, {"fight": {"id": "new", "setup": {"name": "New"}}}),
    "amend": (GM, {"part": "options", "fields": {}}),
    "change_terrain": (GM, {"fight": "main"}),
    "lay_plan": (GM, {"fight": "none"}),
    "change_plan": (GM, {"fight": "none"}),
    "set_door": (GM, {"fight": "none", "door": "none", "state": "open"}),
    "end_fight": (GM, {"fight": "none"}),
    "surrender": (GM, {"fight": "none", "side": "blue"}),
    "add_units": (GM, {"units": [{"id": "new", "name": "New", "side": "blue", "sheet": {}}]}),
    "set_arrival": (GM, {"units": ["ann"], "round": 2}),
    "edit_units": (GM, {"units": ["ann"], "name": "Mine"}),
    "place_unit": (GM, {"unit": "ann", "to": [1, 1]}),
    "set_status": (GM, {"units": ["ann"], "status": "active"}),
    "harm": (GM, {"units": ["ann"], "amount": -1, "scale": "character"}),
    "set_condition": (GM, {"units": ["ann"], "condition": {"name": "Lucky"}}),
    "lift_condition": (GM, {"units": ["ann"], "name": "Lucky"}),
    "force_roll": (GM, {"unit": "ann", "faces": []}),
    "note": (GM, {"text": "Mine"}),
    "rule_on": (GM, {"unit": "ann"}),
    "together": (GM, {"changes": [{"type": "note", "text": "Mine"}]}),
    "undo": (GM, {}),
    "undo_line": (GM, {"at": "none"}),
    "change_roll": (GM, {"at": "none", "roll": 0, "faces": [1]}),
    "undo_to_round": (GM, {"round": 99}),
    "redo": (GM, {}),
    "pause": (GM, {"paused": False}),
    "send_away": (GM, {"fight": "none"}),
    "bring_back": (GM, {"fight": "none"}),
    "run_fight": (GM, {"fight": "none"}),
    "stop_fight": (GM, {"fight": "none"}),
    "accept_result": (GM, {"job": "none"}),
    "end_battle": (GM, {}),
}
NOT_YOURS = re.compile("only the GM|can only watch|you do not command|no roll of yours")


def patterns(resolver, prefix=""):
    for each in resolver.url_patterns:
        if isinstance(each, URLResolver):
            yield from patterns(each, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def tags(union):
    return {kind.__struct_config__.tag for kind in get_args(union)}


def test_the_table_names_every_route():
    assert {f"{route.method} {route.address}" for route in routes} == set(ALLOWED)
    typed = {re.sub(r"{(\w+)}", r"<slug:\1>", route.address[1:]) for route in routes}
    assert set(patterns(get_resolver())) == typed | set(OTHER_PAGES)


def test_the_tables_name_every_socket_message_and_command():
    assert {str(each.pattern) for each in websocket_urlpatterns} == set(SOCKETS)
    assert tags(ClientMessage) == {"command", *MESSAGES}
    assert tags(Submission.__annotations__["command"]) == set(COMMANDS)


@pytest.fixture(scope="module", params=["laptop", "server"])
def hosts(request, tmp_path_factory):
    """The campaign's owner and, on a server, a GM with another account."""
    if request.param == "laptop":
        with request.getfixturevalue("shared_laptop").gm_client() as host:
            yield {"host": host}
        return
    folder, unlimited = tmp_path_factory.mktemp("cluster"), {"ECHELON_COMMANDS_PER_SECOND": "0"}
    with Cluster(folder, webs=1, workers=0, env=unlimited) as cluster:
        cluster.add_gm()
        cluster.add_gm("rival")
        with cluster.gm_client() as host, cluster.gm_client("rival") as rival:
            yield {"host": host, "rival": rival}


def expected(allowed, people):
    """Another account is another campaign's GM, who may also make campaigns."""
    return allowed | (
        {"rival"} & set(people) if "other gm" in allowed or allowed is HOST else set()
    )


def cast(hosts):
    """Everyone, and the parts of addresses."""
    host = hosts["host"]
    made, elsewhere = new_battle(host, skirmish()), new_battle(host, skirmish())
    battle, url = made["id"], str(host.base_url)

    def bot(campaign, **seat):
        key = ok(host.post(f"/api/campaigns/{campaign}/seats", json={"name": "Bot", **seat}))
        return Client(url, headers={"Authorization": f"Bearer {key['token']}"}), key["id"]

    revoked, seat = bot(made["campaign"], gm=True)
    ok(host.delete(f"/api/campaigns/{made['campaign']}/seats/{seat}"))
    people = {
        "nobody": Client(url),
        "revoked": revoked,
        "other gm": bot(elsewhere["campaign"], gm=True)[0],
        "not invited": bot(made["campaign"])[0],
        "spectator": join(host, battle),
        "other player": join(host, battle, "bob"),
        "player": join(host, battle, "ann"),
        "second gm": bot(made["campaign"], gm=True)[0],
    } | hosts
    invite = invite_path(host, battle).rpartition("/")[2]
    parts = {"battle": battle, "campaign": made["campaign"], "invite": invite}
    return people, parts | {
        "other campaign": elsewhere["campaign"],
        "other battle": elsewhere["id"],
    }


def filled(address, parts):
    return re.sub(r"(?:{|<slug:)(\w+)[}>]", lambda part: parts.get(part[1], "none"), address)


@pytest.mark.parametrize("deleting", [False, True])
def test_each_route_lets_in_exactly_those_named(hosts, deleting):
    """A caller who is let in may still be refused for what they sent, which is nothing."""
    people, parts = cast(hosts)
    tried = [name for name in ALLOWED if name.startswith("DELETE") == deleting]
    # Accepting the invitation would change what the callers are.
    for name in sorted(tried, key=lambda name: name == "POST /api/invites/{invite}"):
        method, address = name.split()
        admitted = set()
        for who in people:
            status = people[who].request(method, filled(address, parts)).status_code
            assert status < 500, (name, who)
            if status not in (401, 403):
                admitted.add(who)
            if deleting and status == 204:
                people, parts = cast(hosts)
        assert admitted == expected(ALLOWED[name], people), name


def test_the_other_pages_give_nobody_anything_more_and_all_forbid_foreign_content(hosts):
    people, _ = cast(hosts)
    for path, statuses in OTHER_PAGES.values():
        for who, client in people.items():
            answer = client.get(path)
            assert answer.status_code in statuses, (path, who)
            assert "default-src 'self';" in answer.headers["Content-Security-Policy"]


def test_a_gm_cannot_reach_another_campaigns_things_through_their_own(hosts):
    people, parts = cast(hosts)
    host, outsider = people["host"], people["other gm"]
    theirs, own = (f"/api/campaigns/{parts[key]}" for key in ("campaign", "other campaign"))
    seat = ok(host.get(f"{theirs}/seats"))[0]["id"]
    study = ok(host.post(f"/api/battles/{parts['battle']}/odds", json={"runs": 1}))["id"]
    own_battle = f"/api/battles/{parts['other battle']}"
    for path in (f"{own}/seats/{seat}", f"{own_battle}/odds/{study}"):
        assert outsider.get(path).status_code == outsider.delete(path).status_code == 404
    assert outsider.post(f"{own_battle}/seating", json={"seat": seat}).status_code == 404
    chosen = {"campaign": parts["campaign"]}
    assert outsider.post("/api/imports", params=chosen).status_code == 403
    assert ok(outsider.get("/api/battles", params=chosen)) == []
    if rival := people.get("rival"):
        assert rival.post("/api/samples/torpedo-run", json=chosen).status_code == 403


def test_no_route_or_socket_serves_another_sites_page(hosts):
    people, parts = cast(hosts)
    foreign = {"Origin": "http://elsewhere.test"}
    for method, address in (name.split() for name in ALLOWED if not name.startswith("GET")):
        answer = people["host"].request(method, filled(address, parts), headers=foreign)
        assert (answer.status_code, answer.json()["code"]) == (403, "forbidden"), address
    for address in SOCKETS:
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(people["host"], f"/{filled(address, parts)}", origin=foreign["Origin"])


def test_each_socket_lets_in_exactly_those_named(hosts):
    people, parts = cast(hosts)
    for address, allowed in SOCKETS.items():
        admitted = set()
        for who, client in people.items():
            with open_socket(client, f"/{filled(address, parts)}") as socket:
                if json.loads(socket.recv(60))["type"] != "problem":
                    admitted.add(who)
                    continue
                with pytest.raises(ConnectionClosed, match="4403"):
                    socket.recv(60)
        assert admitted == allowed, address


@contextmanager
def watching(people, battle):
    with ExitStack() as stack:
        yield {who: stack.enter_context(Watch(people[who], battle)) for who in sorted(SEATED)}


def test_each_message_is_taken_from_exactly_those_named(hosts):
    people, parts = cast(hosts)
    with watching(people, parts["battle"]) as watches:
        for name, (allowed, fields) in MESSAGES.items():
            taken = set()
            for who, watch in watches.items():
                watch.socket.send(json.dumps({"type": name, **fields}))
                # This is always refused, and answers come in order.
                watch.post({"type": "undo_line", "at": "none"}, "probe")
                if watch.answer().get("id") == "probe":
                    taken.add(who)
                else:
                    assert watch.answer()["id"] == "probe"
            assert taken == allowed, name


@pytest.mark.parametrize("way", ["socket", "HTTP"])
def test_each_command_is_taken_from_exactly_those_named(hosts, way):
    people, parts = cast(hosts)
    path = f"/api/battles/{parts['battle']}"

    def try_it(who, command):
        gm = watches["host"]
        gm.drain()
        gm.until(
            lambda: (
                gm.view.clock.phase != "resolving" or gm.view.clock.roll or gm.history.get("hold")
            )
        )
        gm.messages.clear()
        sent = submission(command, gm.view.clock.round, gm.history["epoch"])
        if way == "HTTP":
            answer = people[who].post(f"{path}/commands", json=sent).json()
        elif who in watches:
            watches[who].socket.send(json.dumps(sent))
            answer = watches[who].answer()
        else:
            with open_socket(people[who], path.replace("api", "ws", 1)) as socket:
                with suppress(ConnectionClosed):
                    socket.send(json.dumps(sent))
                answer = json.loads(socket.recv(60))
        code = answer.get("code")
        assert code not in ("malformed", "fault"), answer
        if code in ("unknown_caller", "forbidden") or NOT_YOURS.search(answer.get("detail", "")):
            gm.drain()
            assert not {"view", "patch"} & {each["type"] for each in gm.messages}, (who, command)
            return False
        return True

    with watching(people, parts["battle"]) as watches:
        for name, (allowed, fields) in COMMANDS.items():
            taken = set()
            for who in people:
                if name == "type_roll":
                    wait_for_anns_roll(people, parts["battle"])
                if try_it(who, {"type": name, **fields}):
                    taken.add(who)
            assert taken == allowed, name


def settled(host, path):
    """The clock, once nothing more will happen by itself."""

    def waiting():
        clock = ok(host.get(path))["view"]["clock"]
        return (clock["phase"] != "resolving" or "roll" in clock) and clock

    return wait_until(waiting, "the round to end")


def wait_for_anns_roll(people, battle):
    host = people["host"]
    while "roll" not in settled(host, f"/api/battles/{battle}"):
        ok(send(host, battle, Configure(options=Options(allow_real_dice=True))))
        ok(send(people["player"], battle, UseRealDice(True)))
        ok(send(host, battle, shoots("ann")))
        ok(send(host, battle, shoots("bob")))
