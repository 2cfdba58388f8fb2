"""The GM's say over background fights: run one, stop it, or accept its result."""

from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.commands import FightSpec, SetFight
from combat.engine.decide import decide
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.engine.state import Fight, State
from combat.play.background import results
from combat.play.bookkeeping import job_queue
from combat.play.messages.problems import Denied
from combat.play.messages.requests import AcceptResult, RunFight, StopFight
from combat.play.referees import live_referee, rules_of
from combat.simulation.autoplay import AutoMethod, played_by
from combat.store.heads import Draft
from combat.store.tables.jobs import Job


def run(draft: Draft, command: RunFight) -> None:
    state = draft.state
    rules_of(state).check_automatic()
    fight = _outermost(state, command.fight)
    if not job_queue.can_land(state):
        raise Refused("a fight can only be run between the rounds of a battle under way")
    job_queue.check_room(draft.battle)
    draft.command(*_switch(state, fight, command.method))
    if job_queue.in_background(draft.state, fight.id) is None:
        raise Refused(f"{fight.setup.name} is being played live: choose a method for it")
    epoch = draft.head.header.epoch
    draft.also(job_queue.queue, draft.battle, epoch, fight.id, command.span)


def stop(draft: Draft, command: StopFight) -> None:
    """The cancelled row stays, so that the fight gets no new job until the GM asks for one."""
    fight = _outermost(draft.state, command.fight)
    draft.command()
    draft.also(_cancel, draft.battle, fight.id, draft.head.header.epoch)


def _cancel(battle: str, fight: str, epoch: int) -> None:
    Job.objects.get_or_create(battle_id=battle, fight=fight, defaults={"epoch": epoch})
    rows = Job.objects.filter(battle=battle, fight=fight)
    job_queue.close(battle, rows, "cancelled", note="", rounds=0)


def accept(draft: Draft, command: AcceptResult) -> None:
    job = results.ready_job(draft.battle, command.job, draft.head)
    draft.command(*results.commits_of(job, draft.state, command.edits))
    draft.also(_use_up, job)


def _use_up(job: Job) -> None:
    row = Job.objects.filter(id=job.id, status="ready")
    if not job_queue.close(job.battle_id, row, "accepted"):
        raise Denied("stale", "that result has just been replaced")


def _outermost(state: State, fight_id: str) -> Fight:
    """The open fight that a job for this one is filed under."""
    fight = state.open_fight(fight_id)
    return min(_tree(state, fight), key=lambda each: len(state.hosts(each)))


def _tree(state: State, fight: Fight) -> list[Fight]:
    return [each for each in state.open_fights() if state.root(each).id == state.root(fight).id]


def _switch(state: State, outermost: Fight, method: AutoMethod | None) -> list[Commit]:
    commits = []
    for fight in _tree(state, outermost):
        if method is None or (setup := played_by(fight.setup, method)).method == fight.now.method:
            continue
        if method == "simple" and not fight.now.watchers:
            setup = replace(setup, method="auto")  # it still goes live when players arrive
        change = SetFight(FightSpec(fight.id, setup))
        commits.append(decide(state, change, GM, live_referee(state)))
        state = commits[-1].state
    return commits
