"""The GM's command to a war: checked for lateness, decided, and stored with its battles."""

from combat.engine.state import Value
from combat.play.bookkeeping.records import follow_battle
from combat.play.campaign import days
from combat.play.campaign.wars import write_war
from combat.play.history import war_undo
from combat.play.messages.problems import Denied
from combat.store import plan_files
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign, new_id
from combat.store.wars import WarDraft
from combat.war import commands
from combat.war.decide import decide, pick_battle
from combat.war.events import Change
from combat.war.results import standings
from combat.war.state import Key, War
from combat.war.wording import change_text


class WarSubmission(Value, frozen=True):
    id: Key
    """A repeat of it does nothing."""
    command: commands.AnyWarCommand
    day: int | None = None
    """If it is given, the command is refused on any other."""


def submit(campaign: Campaign, submission: WarSubmission) -> str:
    """Returns what an undo or a redo has changed, in words."""
    note = ""

    def fill(draft: WarDraft) -> None:
        nonlocal note
        before = draft.state
        _carry_out(campaign, submission, draft)
        if isinstance(submission.command, commands.UndoWar):
            note = f"Undid {change_text(draft.state, before) or 'a step that changed nothing'}"
        elif isinstance(submission.command, commands.RedoWar):
            note = f"Redid {change_text(before, draft.state) or 'a step that changed nothing'}"

    write_war(campaign.id, fill, f"gm:{submission.id}")
    return note


def _carry_out(campaign: Campaign, submission: WarSubmission, draft: WarDraft) -> None:
    war = draft.state
    if submission.day not in (None, war.day):
        raise Denied("stale", f"this was for day {submission.day}, and it is day {war.day}")
    match command := submission.command:
        case commands.AdvanceDay():
            days.advance(draft, campaign, command)
        case commands.SendToBattle():
            days.send(draft, campaign, command)
        case commands.UndoWar(day):
            war_undo.go_back(draft, campaign.id, whole_day=day)
        case commands.RedoWar():
            war_undo.redo(draft, campaign.id)
        case commands.PickBattle():
            battles = pick_battle(change := Change(war), command)
            draft.command(change)
            for key in sorted(battles):
                head = load_head(key)
                follow_battle(draft, campaign.id, key, head, standings(head.state))
        case _:
            draft.command(decide(war, command, new_id))
            _check_files(campaign.id, war, draft.state)


def _check_files(campaign: str, before: War, after: War) -> None:
    changed = (r for key, r in after.records.items() if r is not before.records.get(key))
    plan_files.check_plans(campaign, (record.unit.plan for record in changed))
    if (picture := after.settings.picture) and picture != before.settings.picture:
        plan_files.read(campaign, "picture", picture)
