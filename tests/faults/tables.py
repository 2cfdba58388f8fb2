"""The load: tables at which a GM, two players and a spectator keep playing through everything."""

import asyncio
from itertools import count

from msgspec.structs import replace

from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.commands import Declare, Harm, Note, Resolve, RollDice
from combat.play.messages.requests import Pause, Redo, Undo
from tests.faults.tabs import Seat, Tab
from tests.support.decks import move, three_rooms
from tests.support.seats import new_battle, ok
from tests.support.skirmish import crowd, shoots, skirmish

BEAT_SECONDS = 0.2
MOST_UNANSWERED = 3


def on_a_deck(size):
    """The sides begin at its two ends, out of each other's sight behind shut doors."""
    units = [replace(unit, x=unit.x + unit.y // 8, y=unit.y % 8) for unit in crowd(size)]
    setup = skirmish(*units, autopilot=True)
    fights = tuple(replace(each, plan="deck") for each in setup.fights)
    return replace(setup, fights=fights, plans={"deck": three_rooms()})


class Table:
    """Ann has two tabs. Neighbouring tabs start on different web processes."""

    def __init__(self, host, name, urls, random, setup=None):
        setup = setup or skirmish(*crowd(4), autopilot=True)
        made, self.has_a_deck = new_battle(host, replace(setup, name=name)), bool(setup.plans)
        self.name, self.battle, self.random = name, made["id"], random
        self.orders = {}
        self.acknowledged = 0
        self.playing = True
        self._numbers = count(1)

        def seat(audience):
            body = {"name": audience.player or "Someone", "gm": audience.gm}
            key = ok(host.post(f"/api/campaigns/{made['campaign']}/seats", json=body))
            if not audience.gm:
                place = {"seat": key["id"], "player": audience.player}
                ok(host.post(f"/api/battles/{self.battle}/seating", json=place))
            return Seat(key["id"], key["token"], audience)

        ann, bob = seat(Audience(player="ann")), seat(Audience(player="bob"))
        self.tabs = [
            Tab(self, each, urls[::-1] if place % 2 else urls, type(random)(random.random()))
            for place, each in enumerate([seat(GM), ann, ann, bob, seat(SPECTATOR)])
        ]
        self.gm, self.ann, self.anns_other, self.bob, self.spectator = self.tabs

    async def play(self):
        while self.playing:
            ready = [t for t in self.tabs[:4] if t.socket and t.unanswered < MOST_UNANSWERED]
            if len(ready) == 4 and self.random.random() < 0.3:
                self._all_at_once()
            elif ready:
                tab = self.random.choice(ready)
                tab.submit(self._choose(tab))
            await asyncio.sleep(self.random.uniform(0, BEAT_SECONDS))

    def say(self):
        """The GM's last roll, and a note by which to tell that a tab has heard all before it."""
        self.gm.submit(self._roll(self.gm), faithfully=True)
        order = self._note(self.gm)
        self.gm.submit(order, faithfully=True)
        return order

    def _all_at_once(self):
        """Every seat acts in one instant, and both of Ann's tabs send one command and one each."""
        shared = self._roll(self.ann)
        for tab in (self.ann, self.anns_other):
            tab.submit(shared, faithfully=True)
        for tab in self.tabs[:4]:
            tab.submit(self._choose(tab), faithfully=True)

    def _choose(self, tab):
        if self.random.random() < 0.5:
            return self._note(tab) if tab is self.gm else self._roll(tab)
        if tab is not self.gm:
            unit = tab.seat.audience.player
            if self.has_a_deck and self.random.random() < 0.7:
                walk = move(self.random.randrange(27), self.random.randrange(9))
                return self._order(tab, Declare({unit: (walk,)}))
            return self._order(tab, shoots(unit))
        harm = Harm(("ann", "bob"), 1, "character")
        return self._order(tab, self.random.choice([harm, Resolve(), Pause(False), Undo(), Redo()]))

    def _note(self, tab):
        text = f"note {next(self._numbers)}."
        return self._order(tab, Note(text), text)

    def _roll(self, tab):
        dice = f"d6+{next(self._numbers)}"
        return self._order(tab, RollDice(dice), f"rolls {dice}")

    def _order(self, tab, command, mark=None):
        key = f"c{len(self.orders)}"
        self.orders[key] = tab.order(command, key, mark)
        return self.orders[key]
