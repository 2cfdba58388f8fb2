import json

from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import Watch, join, new_battle
from tests.support.skirmish import skirmish


def ping(watch, fight_id):
    watch.socket.send(json.dumps({"type": "ping", "fight": fight_id, "at": [3, -4]}))


def test_a_ping_reaches_those_who_see_its_fight(host):
    lurkers = [spec(side, side, RIFLEMAN, fight="cellar") for side in ("blue", "red")]
    battle = new_battle(host, skirmish(*lurkers, fights=[fight("cellar", hidden=True)]))["id"]
    with (
        Watch(host, battle) as gm,
        Watch(join(host, battle, "ann", "Ann"), battle) as ann,
        Watch(host, battle, spectator="true") as tv,
    ):
        ping(gm, "cellar")
        assert gm.expect("pinged")["fight"] == "cellar"
        ping(ann, "main")
        for watch in (gm, ann, tv):
            seen = watch.expect("pinged")
            assert seen == {"type": "pinged", "fight": "main", "at": [3, -4], "by": "Ann"}

        for unseen in ("cellar", "nowhere"):
            ping(ann, unseen)
            assert ann.expect("problem")["detail"] == f"there is no fight {unseen!r}"
        ping(tv, "main")
        assert "only watch" in tv.expect("problem")["detail"]
