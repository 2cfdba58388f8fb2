import json

from tests.support.battles import spec
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import Watch, join, new_battle, ok
from tests.support.skirmish import skirmish


def ask(watch, **question):
    watch.socket.send(json.dumps({"type": "ask_menu", "id": "q", **question}))
    answer = watch.expect("menu", "problem")
    assert answer["id"] == "q"
    return answer


def test_a_socket_gives_each_seat_the_menu_that_http_gives_it(host):
    battle = new_battle(host, skirmish(spec("spy", "red", RIFLEMAN, hidden=True)))["id"]
    ann, path = join(host, battle, "ann"), f"/api/battles/{battle}/menu"
    menus = []
    for client, viewpoint in (host, {}), (ann, {}), (host, {"spectator": "true"}):
        with Watch(client, battle, **viewpoint) as watch:
            for unit in "ann", "bob":
                over_http = ok(client.post(path, params=viewpoint, json={"unit": unit}))
                assert ask(watch, unit=unit)["menu"] == over_http
                menus.append(bool(over_http["choices"]))
    assert menus == [True, True, True, False, False, False]

    with Watch(ann, battle) as watch:
        assert ask(watch, unit="spy")["detail"] == "there is no unit 'spy'"
        assert ask(watch, unit="ann", picked=[{"verb": "juggle"}])["code"] == "refused"
        assert ask(watch, unit="ann", picked=[{"verb": "move"}] * 9)["code"] == "malformed"
