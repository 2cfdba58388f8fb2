import json
import re

import msgspec
import pytest
from django.conf import settings

from combat.api.openapi import json_schema
from combat.api.urls import routes
from combat.engine.commands import Configure
from tests.support.seats import join, new_battle, ok, send, view_of
from tests.support.skirmish import crowd, skirmish


def test_every_sample_starts_in_one_call(host):
    samples = ok(host.get("/api/samples"))
    assert "boarding-action" in [sample["key"] for sample in samples]
    for sample in samples:
        made = ok(host.post(f"/api/samples/{sample['key']}"))
        assert (made["name"], made["round"]) == (sample["name"], 1)
    assert host.post("/api/samples/nothing").status_code == 404


def test_a_battle_is_made_from_a_scenario_or_the_fault_is_named(host):
    battles = f"/api/campaigns/{new_battle(host, skirmish())['campaign']}/battles"
    text = (settings.SAMPLES_DIR / "boarding-action.yaml").read_text()
    assert ok(host.post(battles, json={"scenario": text}))["phase"] == "setup"
    wrong = host.post(battles, json={"scenario": text.replace("template: tank", "template: tnk")})
    assert wrong.status_code == 422
    assert "tnk" in wrong.json()["detail"]
    assert host.post(battles, json={}).status_code == 400


def test_house_numbers_go_into_new_battles(host):
    old = new_battle(host, skirmish())
    (wcrpg,) = (each for each in ok(host.get("/api/rulesets")) if each["key"] == "wcrpg")
    rule = next(each for each in wcrpg["house_rules"] if each["default"] is not None)
    key, number = rule["key"], rule["maximum"]
    campaign = f"/api/campaigns/{old['campaign']}"
    assert host.patch(campaign, json={"house": {"wcrpg": {key: number + 1}}}).status_code == 422
    assert host.patch(campaign, json={"house": {"chess": {}}}).status_code == 422
    ok(host.patch(campaign, json={"house": {"wcrpg": {key: number}}}))
    new = new_battle(host, skirmish(), old["campaign"])
    assert view_of(host, new["id"]).head.house[key] == number != rule["default"]


def test_the_list_shows_a_change_at_once_and_a_deleted_campaign_takes_all_with_it(host):
    made = new_battle(host, skirmish())
    ann, mine = join(host, made["id"], "ann"), f"/api/battles?campaign={made['campaign']}"
    ok(send(host, made["id"], Configure(name="Renamed")))
    assert [each["name"] for each in ok(host.get(mine))] == ["Renamed"]
    ok(host.delete(f"/api/campaigns/{made['campaign']}"))
    assert ok(host.get(mine)) == ok(ann.get("/api/me"))["campaigns"] == []


def test_menus_proposals_and_records(host):
    battle = new_battle(host, skirmish(*crowd(2)))["id"]
    ann, base = join(host, battle, "ann"), f"/api/battles/{battle}"
    assert ok(ann.post(f"{base}/menu", json={"unit": "ann"}))["choices"]
    assert not ok(ann.post(f"{base}/menu", json={"unit": "bob"}))["choices"]
    assert {each["unit"] for each in ok(host.get(f"{base}/proposals"))} == {"u0", "u1"}
    assert ok(host.get(f"{base}/record?unit=bob"))["sheet"]["hd"] == 60


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/nothing", 404),
        ("GET", "/api/battles/%00", 404),
        ("PUT", "/api/me", 405),
        ("GET", "/api/battles?campaign=%00", 400),
        ("GET", "/api/battles/{}/log?round=x", 400),
        ("GET", "/api/battles/{}/log?round=99999999999999999999", 400),
        ("GET", "/api/battles/{}/log?until=x", 404),
        ("GET", "/api/battles/{}/record", 400),
        ("GET", "/api/battles/{}?spectator=perhaps", 400),
    ],
)
def test_a_bad_request_gets_a_problem(host, method, path, status):
    answer = host.request(method, path.format(new_battle(host, skirmish())["id"]))
    assert (answer.status_code, answer.json()["type"]) == (status, "problem")


def test_the_openapi_document_describes_every_route_with_real_schemas(host):
    document = ok(host.get("/api/openapi.json"))
    operations = [each for path in document["paths"].values() for each in path.values()]
    assert len({each["operationId"] for each in operations}) == len(routes)
    assert all(each["summary"] and "None" not in each["description"] for each in operations)
    named = set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(document)))
    assert {"Submission", "Screen", "Problem"} <= named <= set(document["components"]["schemas"])
    log = document["paths"]["/api/battles/{battle}/log"]["get"]["parameters"]
    assert {each["name"] for each in log} == {"battle", "player", "spectator", "round", "until"}


def test_no_two_wire_types_share_a_name():
    assert [name for name in json_schema(routes)["$defs"] if "." in name or "_" in name] == []


def test_a_request_for_a_battle_that_is_sent_again_makes_only_one(host):
    campaign = ok(host.post("/api/campaigns", json={"name": "Twice"}))["id"]
    body = {"setup": msgspec.to_builtins(skirmish()), "id": "once"}
    made = {ok(host.post(f"/api/campaigns/{campaign}/battles", json=body))["id"] for _ in range(2)}
    assert [each["id"] for each in ok(host.get("/api/battles", params={"campaign": campaign}))] == [
        *made
    ]
