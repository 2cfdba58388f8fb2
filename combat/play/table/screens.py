"""What one audience is shown of a battle: its screen, and the pages of its log."""

from combat.engine.audience import Audience
from combat.engine.display import View
from combat.engine.log import narrate
from combat.engine.views.patches import view
from combat.play.access.rights import Access, AccessList, admits
from combat.play.messages.handles import handle_of, sequence_of
from combat.play.messages.updates import History, LoggedAction, LogPage, Screen
from combat.play.referees import rules_of
from combat.store.heads import Head, Header
from combat.store.reading import Lineage, Missing, read_header


def view_of(head: Head, audience: Audience) -> View:
    return view(head.state, audience, rules_of(head.state))


def screen(head: Head, seen: View, access: Access, access_list: AccessList) -> Screen:
    battle = access.battle
    return Screen(
        battle=battle.id,
        campaign=battle.campaign_id,
        you=access.you,
        history=history(head.header, access.audience),
        view=seen,
        at=handle_of(battle.secret, head.header.sequence),
        parent=battle.parent_id,
        side_adventures=side_adventures(access_list, access.audience),
    )


def history(header: Header, audience: Audience) -> History:
    if audience.gm:
        return History(header.epoch, header.hold, header.last_command > 0, header.redo > 0)
    return History(header.epoch, header.hold)


def side_adventures(access_list: AccessList, audience: Audience) -> dict[str, str]:
    return {
        fight: child.id
        for fight, child in access_list.side_adventures.items()
        if audience.gm or admits(child, audience.player or "")
    }


def log_page(access: Access, number: int | None, until: str | None) -> LogPage:
    """A round of the log, each line as this audience could see it when it was written."""
    battle, secret = access.battle.id, access.battle.secret
    lineage = Lineage(battle, read_header(battle).sequence)
    last = lineage.tip if until is None else sequence_of(secret, until)
    if last not in lineage:
        raise Missing("that moment has been undone")
    if number is None:
        number = lineage.round_at(last)
    first = lineage.opening(number)
    if first is None or first > last:
        raise Missing(f"this battle has had no round {number}")
    if (following := lineage.opening(number + 1)) is not None:
        last = min(last, following - 1)
    passages = [
        LoggedAction(handle_of(secret, header.sequence), entries)
        for header, commit in lineage.walk(first, last)
        if (entries := narrate(commit, access.audience))
    ]
    return LogPage(number, passages, lineage.round_at(first - 1) if first > 1 else None)
