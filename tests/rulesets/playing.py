"""Reading what happened in a round."""

from combat.engine.events import Acted, Damaged


def acts(events):
    return [event for event in events if isinstance(event, Acted)]


def results(events):
    return [act.working.result for act in acts(events) if act.working]


def wounds(events):
    return [event for event in events if isinstance(event, Damaged)]


def preview(table, unit, action):
    return table.option(unit, action).preview
