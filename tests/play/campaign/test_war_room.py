import json

from django.test.utils import CaptureQueriesContext

from combat.engine.commands import Harm, Resolve
from combat.play.bookkeeping.trend import MOST_POINTS
from combat.play.campaign import war_room
from combat.play.campaign.battles import start_battle
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.store.tables.battles import Campaign
from tests.support.processes import Client
from tests.support.seats import WAIT_SECONDS, join, new_battle, ok, open_socket, send, submission
from tests.support.skirmish import order, skirmish
from tests.support.wars import unattended


class WarRoom:
    def __init__(self, client, campaign):
        self.socket, self.rows = open_socket(client, f"/ws/campaigns/{campaign}/dashboard"), {}

    def read(self):
        message = json.loads(self.socket.recv(WAIT_SECONDS))
        self.rows |= message.get("battles", {})
        return message

    def row_when(self, battle, **fields):
        while not fields.items() <= (self.rows.get(battle) or {}).items():
            self.read()
        return self.rows[battle]


def advance(gm, row):
    now = row["summary"]["round"], row["summary"].get("epoch", 0)
    for command in row["advance"]:
        ok(gm.post(f"/api/battles/{row['id']}/commands", json=submission(command, *now)))


def test_its_queries_do_not_grow_with_the_number_of_battles(database):
    campaign, counts = Campaign.objects.create(name="War"), []
    for total in (1, 31):
        while campaign.battles.count() < total:
            start_battle(campaign, unattended(), begin=True)
        with CaptureQueriesContext(database) as queries:
            assert len(war_room.rows(campaign.id)) == total
        counts.append(len(queries))
    assert counts == [3, 3]


def test_the_trend_has_a_point_a_round_forgets_what_is_undone_and_stays_short(database):
    campaign = Campaign.objects.create(name="War")
    battle = start_battle(campaign, unattended(1, 1, hp=10**6, method="live"), begin=True).id

    def rounds():
        return [number for number, _ in war_room.rows(campaign.id)[battle].trend]

    for _ in range(3):
        write_now(battle, order(Resolve()))
    assert rounds() == [1, 2, 3, 4]
    write_now(battle, lambda draft: undo.undo_to_round(draft, 2))
    assert rounds() == [1, 2]
    for _ in range(MOST_POINTS):
        write_now(battle, order(Resolve()))
    assert (rounds()[0], rounds()[-1]) == (1, MOST_POINTS + 2)
    assert len(rounds()) <= MOST_POINTS


def test_an_undo_and_a_redo_leave_the_trend_as_it_was(database):
    campaign = Campaign.objects.create(name="War")
    battle = start_battle(campaign, unattended(1, 1, hp=10**6, method="live"), begin=True).id

    def trend():
        return war_room.rows(campaign.id)[battle].trend

    for _ in range(3):
        state = write_now(battle, order(Resolve())).state
    played = trend()
    write_now(battle, order(Harm(tuple(state.units), 500_000, "character")))
    write_now(battle, lambda draft: undo.undo_to_round(draft, 1))
    assert trend() == played[:1]
    write_now(battle, undo.redo)
    assert trend() == played


def test_one_socket_follows_a_battle_from_its_making_to_its_deletion(host):
    live = new_battle(host, skirmish())
    board = WarRoom(host, live["campaign"])
    with board.socket:
        waiting = board.row_when(live["id"], need="players")
        assert waiting["summary"]["waiting_for"] == ["ann", "bob"]
        battle = new_battle(host, unattended(), live["campaign"], begin=False)["id"]
        advance(host, board.row_when(battle, need="setup"))
        ready = board.row_when(battle, need="result")
        advance(host, ready)
        ended = board.row_when(battle, need="ended")
        assert len(ended["trend"]) == ready["jobs"][0]["rounds"]
        assert ready["jobs"][0]["note"] in ended["latest"]
        ok(host.put(f"/api/battles/{battle}/archived", json={"archived": True}))
        board.row_when(battle, archived=True)
        ok(host.delete(f"/api/battles/{battle}"))
        assert board.read()["battles"] == {battle: None}


def test_only_a_gm_is_shown_it_and_only_while_they_have_a_seat(host):
    made = new_battle(host, skirmish())
    board = WarRoom(join(host, made["id"], "ann"), made["campaign"])
    with board.socket:
        assert board.read()["code"] == "forbidden"
    seats = f"/api/campaigns/{made['campaign']}/seats"
    seat = ok(host.post(seats, json={"name": "Second", "gm": True}))
    second = Client(str(host.base_url), headers={"Authorization": f"Bearer {seat['token']}"})
    board = WarRoom(second, made["campaign"])
    with board.socket:
        assert board.read()["whole"]
        ok(host.delete(f"{seats}/{seat['id']}"))
        while (message := board.read())["type"] == "board":
            pass
        assert message["code"] == "unknown_caller"


def test_an_imported_battle_has_its_trend(host):
    made = new_battle(host, unattended(1, 1, hp=10**6, method="live"))
    for _ in range(2):
        ok(send(host, made["id"], Resolve()))
    file = host.get(f"/api/battles/{made['id']}/export").content
    ok(host.post("/api/imports", params={"campaign": made["campaign"]}, content=file))
    first, second = ok(host.get(f"/api/campaigns/{made['campaign']}/dashboard"))["battles"].values()
    assert len(first["trend"]) == 3
    assert first["trend"] == second["trend"]
