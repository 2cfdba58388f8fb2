"""The "Your turn" messages. They only ever go to stand-ins on loopback."""

import base64
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from combat.engine.commands import Configure, EditUnits, Resolve
from combat.engine.errors import Refused
from combat.engine.state import Options
from combat.jobs import reminders as sending
from combat.play.access.seats import BattleSeats, add_seat
from combat.play.background import reminders
from combat.play.bookkeeping import reminders as queueing
from combat.play.campaign.battles import start_battle
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.store.tables.battles import Campaign
from combat.store.tables.reminders import Reminder
from tests.support.battles import fight
from tests.support.cluster import Cluster
from tests.support.processes import wait_until
from tests.support.seats import join, new_battle, ok, send
from tests.support.skirmish import order, shoots, skirmish
from tests.support.stand_ins import ChatService

DISCORD, TELEGRAM, NTFY = "/api/webhooks/123/s3cret", "/bot123:s3cret/-456", "/s3cret"


@pytest.fixture
def campaign(sqlite_database):
    return Campaign.objects.create(name="War")


def seated(campaign, setup=None, names=("Ann", "Bob")):
    battle = start_battle(campaign, setup or skirmish(), begin=True)
    for part, name in zip(("ann", "bob"), names, strict=False):
        BattleSeats(battle).assign(add_seat(campaign, name), part)
    return battle.id


def work():
    while reminder := Reminder.claim("free_at"):
        sending.send(reminder)


def first_lines(chat):
    work()
    return [text.splitlines()[0] for text in chat.texts]


def test_nothing_is_queued_until_the_gm_sets_an_address(campaign):
    write_now(seated(campaign), order(Resolve()))
    assert not Reminder.objects.exists()


def test_a_battle_with_no_address_stops_asking_until_the_gm_sets_one(campaign, chat, monkeypatch):
    monkeypatch.setattr(queueing, "RECHECK_SECONDS", 10**9)
    battle = seated(campaign)
    write_now(battle, order(Resolve()))
    assert battle in queueing.without_address()
    reminders.set_address(campaign, chat.url + NTFY)
    write_now(battle, order(Resolve()))
    assert first_lines(chat) == ["Your turn: Ann and Bob"]


def test_each_turn_is_told_once_whatever_is_undone_or_redone(database, chat):
    campaign = Campaign.objects.create(name="War")
    reminders.set_address(campaign, chat.url + NTFY)
    battle = seated(campaign, replace(skirmish(), options=Options(timer=14 * 24 * 3600)))
    for change in (order(Resolve()), undo.undo_last, undo.redo, order(shoots("ann"))):
        work()
        write_now(battle, change)
    for hold in ("paused", ""):
        write_now(battle, lambda draft, hold=hold: draft.mark(hold))
    work()
    left = "Time left: 1\xa0week, 6\xa0days"
    assert chat.texts == [
        f"Your turn: Ann and Bob\nIn War: Test, round {number}\n{left}" for number in (1, 2)
    ]


def test_a_short_timer_is_not_given_as_no_time(campaign, chat):
    reminders.set_address(campaign, chat.url + NTFY)
    seated(campaign, replace(skirmish(), options=Options(timer=59)))
    work()
    assert chat.texts[0].endswith("Time left: under a minute")


def test_it_names_those_still_waited_for_and_a_passed_turn_is_not_told(campaign, chat):
    reminders.set_address(campaign, chat.url + NTFY)
    battle = seated(campaign)
    for command in (Resolve(), shoots("ann")):
        write_now(battle, order(command))
    assert first_lines(chat) == ["Your turn: Bob"]
    write_now(battle, order(Resolve()))
    write_now(battle, undo.undo_last)
    assert len(first_lines(chat)) == 1


def test_turn_by_turn_each_player_is_told_in_turn(campaign, chat):
    reminders.set_address(campaign, chat.url + NTFY)
    battle = seated(campaign, replace(skirmish(), fights=(fight(turn_by_turn=True),)))
    work()
    write_now(battle, order(Resolve()))
    assert sorted(first_lines(chat)) == ["Your turn: Ann", "Your turn: Bob"]


def test_a_battle_that_nobody_plays_is_not_told_of(campaign, chat):
    reminders.set_address(campaign, chat.url + NTFY)
    seated(campaign, names=())
    assert first_lines(chat) == []


def test_a_hidden_player_is_called_whether_or_not_they_have_declared(campaign, chat):
    reminders.set_address(campaign, chat.url + NTFY)
    battle = seated(campaign)
    for command in (EditUnits(("ann",), hidden=True), shoots("ann")):
        write_now(battle, order(command))
    assert first_lines(chat) == ["Your turn: Ann and Bob"]


def test_a_battle_is_not_named_where_someone_outside_it_may_read(campaign, chat, settings):
    settings.PUBLIC_URL = "https://table.test"
    reminders.set_address(campaign, chat.url + NTFY)
    add_seat(campaign, "Rival")
    seated(campaign)
    work()
    assert chat.texts == ["Your turn: Ann and Bob\nIn War\nhttps://table.test/"]


@pytest.mark.parametrize(
    ("path", "posted_to", "fields"),
    [
        (DISCORD, DISCORD, {}),
        (TELEGRAM, "/bot123:s3cret/sendMessage", {"chat_id": -456}),
        (NTFY, "/", {"topic": "s3cret"}),
    ],
)
def test_each_service_gets_names_without_mentions_or_markup(
    campaign, chat, path, posted_to, fields
):
    reminders.set_address(campaign, chat.url + path)
    battle = seated(campaign, names=("@everyone <@&1> **Zoë**", "[a](http://b.test) <b>/kick"))
    write_now(battle, order(Configure(name="# `x` ||y|| :z: \u202e_w_")))
    work()
    (post,) = chat.posts
    assert post.path == posted_to
    assert fields.items() <= post.body.items()
    assert chat.texts[0].splitlines() == [
        "Your turn: everyone 1 Zoë and a http b test b kick",
        "In War: x y z w, round 1",
    ]


@pytest.mark.parametrize(
    ("login", "header"),
    [
        ("", None),
        ("tk_abc@", "Bearer tk_abc"),
        ("me:p%40ss@", "Basic " + base64.b64encode(b"me:p@ss").decode()),
    ],
)
def test_an_ntfy_server_may_want_a_login(campaign, chat, login, header):
    reminders.set_address(campaign, chat.url.replace("//", f"//{login}") + NTFY)
    for _ in range(2):
        reminders.queue_test(campaign)
    work()
    assert [post.headers["Authorization"] for post in chat.posts] == [header]


@pytest.mark.parametrize(
    "address",
    [
        "json://{host}/s3cret",
        "ntfy://{host}/s3cret",
        "http://{host}/s3cret?attach=notes.txt",
        "http://{host}/api/webhooks/123/s3cret?template=notes.txt",
        "http://{host}/s3cret http://{host}/other",
        "http://{host}/s3cret\n",
        "http://{host}/a/../s3cret",
        "http://{host}\\@{host}/s3cret",
        "http://127.0.0.1:99999/s3cret",
    ],
)
def test_other_schemes_and_all_options_are_refused_unquoted(campaign, chat, address):
    with pytest.raises(Refused, match="not the address") as refusal:
        reminders.set_address(campaign, address.format(host=f"127.0.0.1:{chat.port}"))
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize("path", [DISCORD, TELEGRAM, NTFY])
def test_a_server_sends_only_where_its_operator_allows(campaign, chat, settings, path):
    with ChatService() as forbidden:
        settings.SERVER_MODE, settings.NOTIFY_ORIGINS = True, [chat.url]
        disguised = forbidden.url.replace("//", f"//127.0.0.1:{chat.port}@")
        for origin in (forbidden.url, disguised):
            with pytest.raises(Refused, match=f"may not send to {forbidden.url}"):
                reminders.set_address(campaign, origin + path)

        chat.status, chat.headers = 307, {"Location": forbidden.url + path}
        reminders.set_address(campaign, chat.url + path)
        reminders.queue_test(campaign)
        work()
        assert reminders.status(campaign).failure == f"{chat.url} answered with error 307"

        settings.NOTIFY_ORIGINS = []
        reminders.queue_test(campaign)
        work()
        assert "may not send" in reminders.status(campaign).failure
        assert (len(chat.posts), forbidden.posts) == (1, [])


def test_a_failure_is_shown_and_tried_again_a_few_times(campaign, chat):
    reminders.set_address(campaign, chat.url + DISCORD)
    battle, chat.status = seated(campaign), 500

    def later():
        Reminder.objects.update(free_at=timezone.now() - timedelta(seconds=1))
        return len(first_lines(chat))

    assert len(first_lines(chat)) == 1
    assert reminders.status(campaign).failure.endswith("error 500")
    assert [later() for _ in range(4)] == [2, 3, 4, 4]
    write_now(battle, order(Resolve()))
    work()
    chat.status = 200
    assert [later(), later()] == [6, 6]
    assert reminders.status(campaign).failure == ""


def test_a_real_worker_sends_it_and_the_token_goes_nowhere_else(host, shared_laptop, chat):
    made = new_battle(host, skirmish())
    battle, campaign = made["id"], f"/api/campaigns/{made['campaign']}"
    ann = join(host, battle, "ann", "Ann")
    ok(host.put(f"{campaign}/reminders", json={"url": chat.url + NTFY}))
    ok(send(host, battle, Resolve()))
    wait_until(lambda: chat.texts)
    assert chat.texts[0].startswith("Your turn: Ann\n")

    chat.status = 403
    ok(host.post(f"{campaign}/reminders/test"))
    wait_until(lambda: "403" in ok(host.get(f"{campaign}/reminders")).get("failure", ""))
    shown = [host.get(f"{campaign}/reminders").text, ann.get("/api/me").text, shared_laptop.output]
    shown.append(host.get(f"{campaign}/export").text)
    assert not [text for text in shown if "s3cret" in text]


def test_a_servers_worker_sends_to_the_origin_that_the_environment_allows(tmp_path, chat):
    allowed = {"ECHELON_NOTIFY_ORIGINS": f"{chat.url}/"}
    with ChatService() as forbidden, Cluster(tmp_path, webs=1, workers=1, env=allowed) as cluster:
        cluster.add_gm()
        gm = cluster.gm_client()
        path = f"/api/campaigns/{new_battle(gm, skirmish())['campaign']}/reminders"
        assert gm.put(path, json={"url": forbidden.url + DISCORD}).status_code == 422
        ok(gm.put(path, json={"url": chat.url + DISCORD}))
        ok(gm.post(f"{path}/test"))
        wait_until(lambda: "tried" in ok(gm.get(path)))
        assert (len(chat.posts), forbidden.posts) == (1, [])
        assert "s3cret" not in cluster.output
