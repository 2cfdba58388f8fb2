"""Checks a stored war against its own commits, and against its battles."""

from collections import Counter

from combat.store.reading import load_head, records
from combat.store.tables.battles import StoredBattle
from combat.store.wars import WARS, last_header, load_war, stream_of
from combat.war.events import evolve
from combat.war.results import standings
from combat.war.state import War


def commits_of(campaign):
    return list(records(stream_of(campaign), 1, last_header(campaign).sequence, WARS))


def disagreements(campaign):
    """For a war whose battles have not been deleted, and whose records have not been discharged."""
    states = [War()]
    for commit in commits_of(campaign):
        states.append(evolve(states[commit.header.parent], commit.events))
    war = states[-1]
    if load_war(campaign).state != war:
        yield "the war differs from its commits"
    held, fought = {}, Counter()
    for battle in StoredBattle.objects.filter(campaign=campaign, holds_copies=False):
        head = load_head(battle.id)
        for key, result in standings(head.state).items() if head.header.hold != "undone" else ():
            if key not in war.records:
                yield f"a battle holds what is no record: {head.state.name}"
            elif result is not None:
                fought[key] += 1
            elif held.setdefault(key, battle.id) != battle.id:
                yield f"in two battles: {war.records[key].unit.name}"
    for key, record in war.records.items():
        if record.battle != held.get(key):
            yield f"not where its battle says: {record.unit.name}"
        if record.battles != fought[key]:
            yield f"came home {record.battles} times from {fought[key]} battles: {record.unit.name}"
