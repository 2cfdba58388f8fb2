"""Reels, causes and reports, in battles played in memory."""

import csv
import io

import msgspec
import pytest
from markdown_it import MarkdownIt

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.log import narrate, unfolded
from combat.engine.state import Action, Side
from combat.engine.views import apply_patch
from combat.engine.views.patches import view
from combat.replay.reels import chapter_of, chapters, record_reels
from combat.replay.report import report_of
from combat.replay.report_files import report_csv, report_markdown
from tests.released.keep_samples import SCENARIOS
from tests.support import torpedo
from tests.support.battles import Table, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.random_battles import play_at_random, random_setup
from tests.support.skirmish import skirmish

ANN = Audience(player="ann")


def reels(table, audience=GM, **options):
    return list(record_reels(enumerate(table.commits), audience, **options))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", SCENARIOS)
def test_every_frame_is_what_its_audience_saw_then(game, seed):
    table = Table.of(random_setup(game, seed), seed)
    list(play_at_random(table, seed, 30))
    for audience in (GM, SPECTATOR, *(Audience(player=each) for each in table.state.players)):
        played, told = reels(table, audience, name=str, explain=True)[1:], []
        for reel in played:
            seen = reel.view
            for frame in reel.frames:
                seen, told = apply_patch(seen, frame.patch), told + frame.patch.log
                causes = [cause.entry.text for each in frame.why.values() for cause in each]
                assert set(causes) <= {entry.text for entry in unfolded(told)}
                assert seen == view(table.commits[int(frame.at)].state, audience, table.rules)
        assert seen == table.view(audience)
        assert told == [e for c in table.commits if c.state.round for e in narrate(c, audience)]
        assert report_markdown(report_of(played))
        timeline = list(chapters(enumerate(table.commits), audience))[1:]
        assert timeline == [chapter_of(reel) for reel in played]


def test_hidden_actions_leave_no_trace_in_a_players_reels():
    def seen_by_ann(secrets):
        table = Table.of(skirmish(spec("spy", "red", RIFLEMAN, hidden=True)))
        for command in (commands.Note("one"), *secrets, commands.Note("two"), *secrets):
            table.send(command)
        return msgspec.json.encode(reels(table, ANN, explain=True))

    secrets = [commands.Note("psst", secret=True), commands.PlaceUnit("spy", (90, 90))]
    assert seen_by_ann(secrets * 3) == seen_by_ann([])


def test_the_timeline_marks_the_launch_and_the_wreck():
    timeline = chapters(enumerate(torpedo.wrecked().commits), GM)
    marks = [(each.round, mark.kind, mark.text) for each in timeline for mark in each.marks]
    assert (2, "launch", "Vulture launches Torpedo at Heron: away") in marks
    assert (3, "loss", "Heron is destroyed") in marks


def test_the_report_credits_a_torpedos_work_to_its_launcher():
    table = torpedo.wrecked()
    report = report_of(reels(table)[1:])
    units = {unit.name: unit for unit in report.units}
    wounds = [entry for entry in table.log() if entry.kind == "damage"]
    assert units["Heron"].taken == sum(e.amount for e in wounds if e.target == "heron") > 0
    assert units["Vulture"].dealt == sum(e.amount for e in wounds if e.actor != "marine")
    assert units["Vulture"].kills == 4
    boarder = units["Boarder 2"]
    assert (boarder.status, boarder.lost_in, boarder.lost_to) == ("dead", 3, "Vulture")
    assert [(side.name, side.units, side.lost) for side in report.sides] == [
        ("Concord", 2, 2),
        ("Raiders", 4, 2),
    ]
    assert report.fights[0].strength == {"concord": [1, 1, 1, 0], "raiders": [2, 2, 2, 2]}


def test_a_players_report_lacks_hidden_units_and_secret_figures():
    units = [spec("ann", "blue", RIFLEMAN, player="ann"), spec("bob", "red", RIFLEMAN, x=20)]
    sides = (Side("blue", "Blue"), Side("red", "Red", "none"))
    table = Table("wcrpg", [*units, spec("spy", "red", RIFLEMAN, hidden=True)], sides=sides)
    table.send(commands.Harm(("ann", "bob", "spy"), 77, "character"))
    report = report_of(reels(table, ANN))
    assert [(unit.name, unit.taken) for unit in report.units] == [("ann", 77), ("bob", 0)]
    assert (report.unmeasured, report.sides[1].units) == (1, 1)


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "@SUM(A1)",
        "-2",
        "a|b",
        "<b>x</b>",
        "[a](http://b.c)",
        "*a* _b_ `c`",
        "1. a",
        "# &lt;",
    ],
)
def test_names_stay_text_in_markdown_and_in_a_spreadsheet(name):
    units = [spec("a", "blue", RIFLEMAN, name=name), spec("b", "red", RIFLEMAN, x=20)]
    table = Table("wcrpg", units, sides=(Side("blue", name), Side("red", "Red")))
    table.send(commands.Note(f"{name}\n\n    {name}"))
    table.play_round(a=Action("attack", "b", 0))
    report = report_of(reels(table))
    tokens = MarkdownIt("commonmark").enable("table").parse(report_markdown(report).decode())
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text"}
    assert {name, f"{name} {name}"} <= {child.content for child in inline}
    rows = list(csv.reader(io.StringIO(report_csv(report).decode("utf-8-sig"))))
    assert rows[1][0] == (f"'{name}" if name[0] in "=@-" else name)
