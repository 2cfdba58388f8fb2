from concurrent.futures import ThreadPoolExecutor

import pytest

from combat.play.table.chat import MOST_A_MINUTE, PAGE
from tests.support.seats import Watch, join, new_battle, ok
from tests.support.skirmish import skirmish


@pytest.fixture
def battle(host):
    return new_battle(host, skirmish())["id"]


def say(client, battle, text, **to):
    return client.post(f"/api/battles/{battle}/chat", json={"text": text, **to})


def read(client, battle, **query):
    return ok(client.get(f"/api/battles/{battle}/chat", params=query))


def texts(page):
    return [said["text"] for said in page["said"]]


def test_a_whisper_reaches_its_two_seats_alone_live_and_afterwards(host, battle):
    ann, bob = join(host, battle, "ann"), join(host, battle, "bob")
    screens = {
        "gm": (host, {}, ["to the gm", "from the gm"]),
        "ann": (ann, {}, ["to the gm", "to bob"]),
        "bob": (bob, {}, ["to bob", "from the gm"]),
        "spectator": (join(host, battle), {}, []),
        "the gm's tv": (host, {"spectator": "true"}, []),
        "ann's tv": (ann, {"spectator": "true"}, []),
        "the gm as bob": (host, {"player": "bob"}, []),
    }
    watches = {name: Watch(who, battle, **view) for name, (who, view, _) in screens.items()}
    ok(say(ann, battle, "to the gm", to_gm=True))
    assert ok(say(ann, battle, "to bob", to_player="bob"))["whispered_to"] == "bob"
    ok(say(host, battle, "from the gm", to_player="bob"))
    ok(say(bob, battle, "to all"))

    for name, (who, view, whispers) in screens.items():
        with watches[name] as watch:
            heard = [watch.expect("said")["text"] for _ in range(len(whispers) + 1)]
        assert heard == texts(read(who, battle, **view)) == [*whispers, "to all"], name


def test_chat_comes_in_pages_and_stays_through_an_undo(host, battle):
    for number in range(PAGE + 3):
        ok(say(host, battle, f"<b>{number}</b> 🎲"))
    with Watch(host, battle) as watch:
        watch.do({"type": "undo"})
    latest = read(host, battle)
    earlier = read(host, battle, before=latest["said"][0]["id"])
    assert (len(latest["said"]), latest["has_earlier"]) == (PAGE, True)
    assert "has_earlier" not in earlier
    assert texts(earlier) + texts(latest) == [f"<b>{n}</b> 🎲" for n in range(PAGE + 3)]


@pytest.mark.parametrize(
    ("text", "to", "reason"),
    [
        ("  ", {}, "is empty"),
        ("x" * 1001, {}, "at most 1000 characters"),
        ("nul\0", {}, "text: it holds"),
        ("psst", {"to_player": "ann"}, "nobody holds that part"),
        ("psst", {"to_player": "ann", "to_gm": True}, "not both"),
    ],
)
def test_a_bad_message_is_refused_and_not_kept(host, battle, text, to, reason):
    assert reason in say(host, battle, text, **to).json()["detail"]
    assert texts(read(host, battle)) == []


def test_a_flood_is_refused_and_others_may_still_speak(host, battle):
    ann = join(host, battle, "ann")
    for _ in range(MOST_A_MINUTE):
        ok(say(ann, battle, "spam"))
    assert say(ann, battle, "spam").status_code == 429
    ok(say(host, battle, "enough"))


def test_a_message_sent_again_is_said_once(host, battle):
    ann = join(host, battle, "ann")
    with Watch(host, battle) as gm, ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ok(say(ann, battle, "once", id="a")), range(4)))
        ok(say(host, battle, "the same id from another seat", id="a"))
        heard = [gm.expect("said")["text"] for _ in range(2)]
    assert answers == [answers[0]] * 4
    assert heard == texts(read(host, battle)) == ["once", "the same id from another seat"]


def test_the_gm_answers_one_spectators_whisper(host, battle):
    asker, other = join(host, battle), join(host, battle)
    question = ok(say(asker, battle, "may I play?", to_gm=True))
    answer = ok(say(host, battle, "next round", to_author_of=question["id"]))
    assert answer["whispered_to"] == question["name"] != ok(say(other, battle, "hello"))["name"]
    assert texts(read(asker, battle)) == ["may I play?", "next round", "hello"]
    assert texts(read(other, battle)) == ["hello"]
    assert say(other, battle, "I heard", to_author_of=question["id"]).status_code == 404
