from combat.engine.commands import Declare, ForceRoll, RollDice
from combat.play.messages.requests import ChangeRoll, Undo
from tests.support.seats import Watch, new_battle, ok, view_of
from tests.support.skirmish import shoots, skirmish


def place_of(watch, words):
    (place,) = (
        {"at": at, "line": line}
        for at, entries in watch.passages
        for line, entry in enumerate(entries)
        if words in entry.text
    )
    return place


def test_a_miss_in_the_log_becomes_a_hit_and_the_round_plays_on(host):
    battle = new_battle(host, skirmish())["id"]
    with Watch(host, battle) as gm:
        unhurt = gm.view.units["bob"].gauges
        gm.do(ForceRoll("ann", (95,)))
        gm.do(Declare(shoots("ann").orders | {"bob": ()}))
        gm.until(lambda: gm.view.clock.round == 2)
        assert gm.view.units["bob"].gauges == unhurt
        place = place_of(gm, "miss")
        assert ok(host.get(f"/api/battles/{battle}/rolls", params=place))[0]["faces"] == [95]

        assert "0 to 99" in gm.ask(ChangeRoll(roll=0, faces=(100,), **place))["detail"]
        assert gm.history["epoch"] == 0
        gm.do(ChangeRoll(roll=0, faces=(20,), **place))
        gm.until(lambda: gm.history["epoch"] == 1 and gm.view.clock.round == 2)
        assert gm.view.units["bob"].gauges != unhurt
        assert gm.view == view_of(host, battle)
        assert "hold" not in gm.history
        gm.do(Undo())
        assert (gm.view.clock.round, gm.view.units["bob"].gauges) == (2, unhurt)


def test_a_roll_outside_a_turn_is_left_alone(host):
    with Watch(host, new_battle(host, skirmish())["id"]) as gm:
        gm.do(RollDice("d6"))
        gm.drain()
        answer = gm.ask(ChangeRoll(roll=0, faces=(6,), **place_of(gm, "rolls d6")))
        assert "not part of a turn" in answer["detail"]
