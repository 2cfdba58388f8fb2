"""Every route, tried by every kind of caller. A route that is not in the table fails."""

import re

import pytest

from combat.api.urls import routes
from tests.support.processes import Client
from tests.support.seats import invite_path, join, new_battle, ok
from tests.support.skirmish import skirmish

HOST = {"host"}
GM = HOST | {"second gm"}
ANY_GM = GM | {"other gm"}
SEATED = GM | {"player", "spectator"}
ANYONE = SEATED | {"not invited", "revoked", "other gm", "nobody"}

ALLOWED = {
    "GET /api/me": ANYONE,
    "GET /api/openapi.json": ANYONE,
    "GET /api/rulesets": ANYONE,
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
    "GET /api/campaigns/{campaign}/my-seat": SEATED - HOST | {"not invited"},
    "GET /api/battles": ANYONE,
    "GET /api/battles/{battle}": SEATED,
    "DELETE /api/battles/{battle}": GM,
    "POST /api/battles/{battle}/commands": SEATED,
    "POST /api/battles/{battle}/menu": SEATED,
    "GET /api/battles/{battle}/log": SEATED,
    "GET /api/battles/{battle}/proposals": GM,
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
    "GET /api/battles/{battle}/odds/{study}": GM,
    "DELETE /api/battles/{battle}/odds/{study}": GM,
    "GET /api/campaigns/{campaign}/dashboard": GM,
    "PUT /api/battles/{battle}/archived": GM,
    "GET /api/battles/{battle}/invite": GM,
    "POST /api/battles/{battle}/invite": GM,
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
    "DELETE /api/campaigns/{campaign}/library/{ruleset}/{unit}": GM,
    "GET /api/campaigns/{campaign}/roster/{ruleset}": GM,
    "GET /api/battles/{battle}/survivors": GM,
    "PUT /api/battles/{battle}/survivors": GM,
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


def test_the_table_names_every_route():
    assert {f"{route.method} {route.address}" for route in routes} == set(ALLOWED)


def cast(host):
    """Everyone, and the parts of addresses."""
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
        "player": join(host, battle, "ann"),
        "second gm": bot(made["campaign"], gm=True)[0],
        "host": host,
    }
    invite = invite_path(host, battle).rpartition("/")[2]
    return people, {"battle": battle, "campaign": made["campaign"], "invite": invite}


@pytest.mark.parametrize("deleting", [False, True])
def test_each_route_lets_in_exactly_those_named(host, deleting):
    """A caller who is let in may still be refused for what they sent, which is nothing."""
    people, parts = cast(host)
    tried = [name for name in ALLOWED if name.startswith("DELETE") == deleting]
    # Accepting the invitation would change what the callers are.
    for name in sorted(tried, key=lambda name: name == "POST /api/invites/{invite}"):
        method, address = name.split()
        admitted = set()
        for who in people:
            path = re.sub(r"{(\w+)}", lambda part, known=parts: known.get(part[1], "none"), address)
            status = people[who].request(method, path).status_code
            assert status < 500, (name, who)
            if status not in (401, 403):
                admitted.add(who)
            if deleting and status == 204:
                people, parts = cast(host)
        assert admitted == ALLOWED[name], name
