import json

import pytest

from combat.engine.commands import (
    Amend,
    Declare,
    Harm,
    Note,
    Resolve,
    RollDice,
    TypeRoll,
    UseRealDice,
)
from combat.play.messages.requests import (
    BringBack,
    Pause,
    Redo,
    SendAway,
    Undo,
    UndoLine,
    UndoToRound,
)
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import Watch, join, new_battle, ok, send, submission, view_of
from tests.support.skirmish import shoots, skirmish


@pytest.fixture
def battle(host):
    scouts = [spec(side, side, RIFLEMAN, fight="cave") for side in ("blue", "red")]
    return new_battle(host, skirmish(*scouts, fights=[fight("cave", hidden=True)]))["id"]


@pytest.fixture
def gm(host, battle):
    with Watch(host, battle) as watch:
        yield watch


def hurt(unit):
    return Harm((unit,), 5, "character")


def play_round(gm):
    now = gm.view.clock.round
    gm.do(Resolve("computer"))
    gm.until(lambda: gm.view.clock.round > now)


def test_undo_and_redo_to_any_depth_reach_every_screen(host, battle, gm):
    client, views = join(host, battle, "ann"), [gm.view]
    with Watch(client, battle) as ann:
        first = ann.view
        for _ in range(3):
            play_round(gm)
            views.append(gm.view)
        for earlier in reversed(views[:-1]):
            gm.do(Undo())
            assert gm.view == earlier
        ann.drain()
        assert (ann.view, ann.history) == (first, {"epoch": 3})
    for later in views[1:]:
        gm.do(Redo())
        assert gm.view == later
    assert gm.ask(Redo())["detail"] == "there is nothing to redo"


def test_a_new_command_ends_redo_and_the_making_cannot_be_undone(gm):
    gm.do(hurt("ann"))
    gm.do(Undo())
    assert gm.history["can_redo"]
    gm.do(hurt("bob"))
    assert "can_redo" not in gm.history
    gm.do(Undo())
    gm.do(Undo())
    assert gm.view.clock.phase == "setup"
    assert gm.ask(Undo())["detail"] == "there is nothing to undo"


def test_going_back_to_before_a_line_pauses_until_the_gm_resumes(host, battle, gm):
    play_round(gm)
    at, line, text = next(
        (at, line, entry.text)
        for at, entries in gm.passages
        for line, entry in enumerate(entries)
        if entry.actor == "bob" and entry.kind != "initiative"
    )
    earlier = gm.story[: gm.story.index(text)]
    gm.do(UndoLine(at, line))
    assert (gm.view.clock.phase, gm.history["hold"]) == ("resolving", "paused")
    page = ok(host.get(f"/api/battles/{battle}/log"))
    kept = [entry["text"] for passage in page["passages"] for entry in passage["entries"]]
    assert text not in kept
    assert all(each in kept for each in earlier if not each.startswith("bob"))
    gm.do(Note("still paused"))
    assert view_of(host, battle).clock.phase == "resolving"
    gm.do(Pause(False))
    gm.until(lambda: gm.view.clock.round == 2)


def test_a_line_that_is_undone_or_unknown_is_refused(gm):
    gm.do(Note("one"))
    at, _ = gm.passages[-1]
    assert gm.ask(UndoLine(at, 1))["detail"] == "the log has no such line"
    gm.do(UndoLine(at))
    assert gm.ask(UndoLine(at))["detail"] == "that line has been undone already"
    assert gm.ask(UndoLine("nonsense"))["code"] == "not_found"


def test_back_to_the_start_of_a_round_follows_the_history_that_stands(host, battle, gm):
    for _ in range(2):
        gm.do(UndoToRound(1))
        play_round(gm)
        second = gm.view
        gm.do(shoots("ann"))
        play_round(gm)
    gm.do(UndoToRound(2))
    assert gm.view == second
    assert gm.ask(UndoToRound(3))["detail"] == "this battle has had no round 3"
    assert host.get(f"/api/battles/{battle}/log?round=3").status_code == 404


def test_a_side_adventure_leaves_and_merges_once(host, battle, gm):
    child = gm.do(SendAway("cave"), "go")["battle"]
    assert gm.do(SendAway("cave"), "go")["battle"] == child
    gm.until(lambda: gm.screen.get("side_adventures") == {"cave": child})
    with Watch(host, child) as away:
        assert away.screen["parent"] == battle
        away.do(hurt("red"))
        gm.do(BringBack("cave"), "back")
        gm.do(BringBack("cave"), "back")
        away.until(lambda: away.history.get("hold") == "merged")
        assert "is merged" in away.ask(hurt("red"))["detail"]
    assert gm.view.units["red"] == away.view.units["red"]
    assert "not away" in gm.ask(BringBack("cave"))["detail"]


def test_a_side_adventure_is_open_to_those_who_saw_it_leave(host, battle, gm):
    ann = join(host, battle, "ann")
    secret, seen = gm.do(SendAway("cave"))["battle"], gm.do(SendAway("main"))["battle"]
    assert {each["id"] for each in ok(ann.get("/api/battles"))} == {battle, seen}
    assert ok(ann.get(f"/api/battles/{battle}"))["side_adventures"] == {"main": seen}
    assert ann.get(f"/api/battles/{secret}").status_code == 403
    ok(send(ann, seen, shoots("ann")))
    assert host.delete(f"/api/battles/{seen}").status_code == 422
    ok(host.delete(f"/api/battles/{battle}"))
    assert host.get(f"/api/battles/{seen}").status_code == 404


def test_an_undo_across_a_side_adventure_moves_both_or_says_why_not(host, battle, gm):
    def hold():
        return ok(host.get(f"/api/battles/{child}"))["history"].get("hold", "")

    whole, child = gm.view, gm.do(SendAway("cave"))["battle"]
    gm.do(BringBack("cave"))
    for command, expected in [(Undo(), ""), (Undo(), "undone"), (Redo(), ""), (Redo(), "merged")]:
        gm.do(command)
        assert hold() == expected
        assert (expected != "undone") or gm.view == whole
    gm.do(Undo())
    ok(send(host, child, hurt("red")))
    assert "played on since" in gm.ask(Redo())["detail"]
    assert hold() == ""


def test_a_players_free_roll_leaves_redo_and_outlasts_it(host, battle, gm):
    gm.do(hurt("ann"))
    gm.do(hurt("bob"))
    hurt_both = gm.view.units
    gm.do(Undo())
    gm.do(Undo())
    with Watch(join(host, battle, "ann"), battle) as ann:
        ann.do(RollDice("d20"))
    gm.do(Redo())
    gm.do(Redo())
    assert gm.view.units == hurt_both
    log = ok(host.get(f"/api/battles/{battle}/log"))["passages"]
    assert sum("rolls d20" in line["text"] for each in log for line in each["entries"]) == 1


def test_a_repeat_that_names_a_settled_roll_does_not_answer_the_next(host, battle, gm):
    gm.do(UseRealDice(True))
    gm.do(Amend("player", {"real_dice": True}, "ann"))
    gm.do(Declare({"ann": shoots("ann").orders["ann"][:1] * 2}))
    gm.do(Amend("options", {"gm_real_dice": False}))
    gm.do(Resolve())
    gm.until(lambda: gm.view.clock.roll)
    named = {"step": gm.view.clock.step}
    for wanted in ("done", "problem"):
        gm.socket.send(json.dumps(submission(TypeRoll((42,)), 1, 0) | named))
        answer = gm.answer()
        assert answer["type"] == wanted
    assert (answer["code"], gm.view.clock.roll.unit) == ("stale", "ann")
