"""A seat's command: checked for pace, rights and lateness, decided, stored, then answered."""

import time
from functools import partial

from django.conf import settings

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.decide import decide
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.engine.views.projection import Projection
from combat.play.access.rights import Access
from combat.play.background import job_commands
from combat.play.history import side_adventures, undo
from combat.play.history.reroll import change_roll
from combat.play.messages import requests
from combat.play.messages.problems import Denied
from combat.play.messages.requests import Done, HistoryCommand, Submission
from combat.play.referees import live_referee, rules_of
from combat.play.runtime.room import Room
from combat.store.heads import Draft, is_aside
from combat.store.reading import Lineage
from combat.store.tables.battles import CLOSED

BURST_SECONDS = 3
_ANY_ROUND = (
    commands.LeaveOrders,
    commands.Note,
    commands.RollDice,
    commands.RollCheck,
    commands.SpendCounter,
    requests.Pause,
    requests.Undo,
    requests.UndoLine,
    requests.UndoToRound,
    requests.Redo,
    requests.StopFight,
    requests.AcceptResult,
)
_ONE_STEP = (commands.Resolve, commands.TypeRoll, commands.DeclareByComputer)


async def submit(room: Room, access: Access, submission: Submission) -> Done:
    check_pace(room, access.author)
    command, receipt = submission.command, f"{access.author}:{submission.id}"
    change = partial(_carry_out, access, submission)
    await room.write(
        change,
        receipt,
        reads=isinstance(command, HistoryCommand),
        bulky=not isinstance(command, commands.PlayerCommand),
    )
    if isinstance(command, requests.SendAway):
        return Done(submission.id, side_adventures.id_for(access.battle, receipt))
    return Done(submission.id)


def check_pace(room: Room, author: str) -> None:
    """Each message uses up a share of a second, and a seat may run a few seconds ahead."""
    if rate := settings.COMMANDS_PER_SECOND:
        now = time.monotonic()
        used_until = max(room.allowances.get(author, now), now) + 1 / rate
        if used_until > now + BURST_SECONDS:
            raise Denied("too_fast", f"too many commands: the limit is {rate} a second")
        room.allowances[author] = used_until


def _carry_out(access: Access, submission: Submission, draft: Draft) -> None:
    command, state = submission.command, draft.state
    _check_in_time(submission, draft, access.audience)
    if not isinstance(command, HistoryCommand):
        draft.command(decide(state, command, access.audience, live_referee(state)))
        if draft.head.header.hold and isinstance(command, commands.Begin | commands.Resolve):
            draft.mark("")
    elif access.audience.gm:
        _carry_out_history_command(access, command, draft)
    else:
        raise Denied("forbidden", "only the GM may do that")


def _check_in_time(submission: Submission, draft: Draft, by: Audience) -> None:
    header, now = draft.head.header, draft.state.round
    if header.hold in CLOSED:
        raise Refused(f"this battle is {header.hold}: play on in the battle or war that made it")
    if submission.epoch != header.epoch:
        what = "an undo or a redo came first" if by.gm else "the GM undid or redid something first"
        raise Denied("stale", f"that was not done, because {what}")
    if submission.round != now and not isinstance(submission.command, _ANY_ROUND):
        raise Denied("stale", f"this was for round {submission.round}, and it is round {now}")
    if submission.step is not None and isinstance(submission.command, _ONE_STEP):
        clock = Projection(draft.state, rules_of(draft.state)).own_clock(by)
        if submission.step != clock.step:
            raise Denied("stale", "that turn or roll has already been settled")


def _carry_out_history_command(access: Access, command: HistoryCommand, draft: Draft) -> None:
    match command:
        case requests.Pause(paused):
            draft.mark("paused" if paused else "")
        case requests.Undo():
            undo.undo_last(draft)
        case requests.UndoLine(at, line):
            undo.undo_line(draft, access.battle.secret, at, line)
        case requests.ChangeRoll():
            change_roll(draft, access.battle.secret, command)
        case requests.UndoToRound(number):
            undo.undo_to_round(draft, number)
        case requests.Redo():
            _redo_and_keep_asides(draft)
        case requests.SendAway(fight):
            side_adventures.start(draft, access.battle, fight)
        case requests.BringBack(fight):
            side_adventures.merge(draft, fight)
        case requests.RunFight():
            job_commands.run(draft, command)
        case requests.StopFight():
            job_commands.stop(draft, command)
        case requests.AcceptResult():
            job_commands.accept(draft, command)


def _redo_and_keep_asides(draft: Draft) -> None:
    """Notes and free rolls made since the undo stay in the log, after what is redone."""
    header = draft.head.header
    undo.redo(draft)
    for _, commit in Lineage(draft.battle, header.sequence).walk(header.redo + 1):
        if is_aside(commit):
            draft.add("step", Commit(commit.events, draft.state))
