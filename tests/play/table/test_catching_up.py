import pytest

from combat.engine.commands import EditUnits, Note, Resolve
from combat.play.messages.requests import Redo, Undo
from combat.play.table.catching_up import MOST_ROUNDS
from tests.support.processes import Client
from tests.support.seats import join, new_battle, ok, send
from tests.support.skirmish import crowd, skirmish


@pytest.fixture
def table(host):
    made = new_battle(host, skirmish(*crowd(2)))
    ann, path = join(host, made["id"], "ann"), f"/api/battles/{made['id']}/missed"

    def play(*commands):
        for command in commands:
            ok(send(host, made["id"], command))

    return made, ann, path, play


def lines(client, path):
    return [entry["text"] for entry in ok(client.get(path)).get("entries", [])]


def test_a_seat_is_told_what_it_could_see_since_its_last_visit_on_any_device(table):
    made, ann, path, play = table
    play(Note("before"))
    assert ok(ann.get(path)) == {}
    ok(ann.delete(path))
    play(Note("after"), Note("plot", secret=True), EditUnits(("u1",), name="Spy", hidden=True))
    token = ok(ann.get(f"/api/campaigns/{made['campaign']}/my-seat"))["token"]
    tablet = Client(str(ann.base_url))
    tablet.get(f"/seat/{token}")
    assert lines(ann, path) == lines(tablet, path) == ["after"]
    ok(tablet.delete(path))
    assert lines(ann, path) == []


def test_what_was_undone_is_left_out_and_said_to_be(table):
    _, ann, path, play = table
    play(Note("kept"), Note("undone"))
    ok(ann.delete(path))
    play(Undo(), Redo())
    assert set(ok(ann.get(path))) == {"since"}
    play(Undo(), Undo(), Redo(), Note("instead"))
    assert lines(ann, path) == ["instead"]
    assert ok(ann.get(path))["rewound"]


def test_a_long_absence_gives_the_last_rounds(host):
    battle = new_battle(host, skirmish())["id"]
    ann, path = join(host, battle, "ann"), f"/api/battles/{battle}/missed"
    ok(ann.delete(path))
    for _ in range(MOST_ROUNDS + 2):
        ok(send(host, battle, Resolve()))
    assert lines(ann, path)[0] == "Round 3"
    assert ok(ann.get(path))["has_earlier"]
