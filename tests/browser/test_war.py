"""One GM runs many battles: the war room, background fights, the timer and the odds."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from combat.engine.commands import Declare, EndFight, Resolve, SetStatus
from combat.engine.state import Action, Options
from tests.browser.fingers import double_click
from tests.browser.people import PHONE, assert_accessible, expect_live, expect_round
from tests.support.seats import invite_path, new_battle, ok, send, view_of
from tests.support.skirmish import shoots, skirmish
from tests.support.wars import job_when, unattended, with_a_patrol


def line(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def shelf(page, name):
    return page.get_by_role("region", name=name).locator(".war-line")


def table(people, setup, **options):
    """The GM's page at a new battle, the GM's client, and the battle's id."""
    client = people.server.gm_client()
    battle = new_battle(client, setup, **options)["id"]
    gm = people.gm()
    gm.goto(f"/battles/{battle}")
    expect_live(gm)
    return gm, client, battle


def test_one_gm_runs_three_battles_with_players_and_nine_without(people):
    client = people.server.gm_client()
    war = ok(client.post("/api/campaigns", json={"name": "War"}))["id"]
    fronts, players = [], []
    for number in range(3):
        fronts.append(new_battle(client, replace(skirmish(), name=f"Front {number}"), war)["id"])
        path = invite_path(client, fronts[-1]).replace("/api/invites/", "/join/")
        players.append(people.visitor(path, PHONE))
        players[-1].get_by_role("button", name=re.compile(r"^ann")).click()
        expect_live(players[-1])
    for number in range(9):
        new_battle(client, replace(unattended(), name=f"Raid {number}"), war, begin=False)
    gm, sockets = people.gm(), []
    gm.on("websocket", lambda socket: sockets.append(socket.url))
    gm.get_by_role("link", name="War room").click()
    expect(shelf(gm, "Under way")).to_have_count(3)

    gm.get_by_label("Select all: Not begun").check()
    gm.get_by_role("button", name="Advance 9").click()
    expect(gm.get_by_text("Result ready")).to_have_count(9)
    expect(gm.locator(".war-line").first).to_contain_text("Raid")
    assert_accessible(gm)

    ok(send(client, fronts[1], shoots("bob")))
    expect(line(gm, "Front 1")).to_contain_text(re.compile("Waiting for ann(?!,)"))
    line(gm, "Front 1").get_by_role("button", name="Don't wait").click()
    expect_round(players[1], 2)
    expect(line(gm, "Front 1")).to_contain_text("Round 2")

    line(gm, "Raid 0").get_by_role("button", name="Review").click()
    gm.get_by_role("dialog").get_by_role("button", name="Discard").click()
    expect(line(gm, "Raid 0")).to_contain_text("Standing by")
    gm.get_by_label("Select Raid 0").uncheck()
    gm.get_by_role("button", name="Advance 8").click()
    expect(shelf(gm, "Ended")).to_have_count(8)
    gm.get_by_role("button", name="Archive", exact=True).click()
    expect(gm.locator(".war-line")).to_have_count(4)

    gm.get_by_role("tab", name="Archive (8)").click()
    gm.get_by_role("searchbox").fill("raid 5 ended")
    line(gm, "Raid 5").get_by_role("button", name="More for Raid 5").click()
    expect(gm.locator(".war-line")).to_have_count(1)
    gm.get_by_role("menuitem", name="Delete").click()
    gm.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(gm.get_by_role("tab", name="Archive (7)")).to_be_visible()
    assert len(sockets) == 1


def test_lines_keep_their_places_under_the_mouse_and_say_what_waits(people):
    client = people.server.gm_client()
    war = ok(client.post("/api/campaigns", json={"name": "War"}))["id"]
    names = ["Raid 0", "Raid 1", "Front 0", "Front 1"]
    raid, other_raid, front, other_front = (
        new_battle(client, replace(unattended() if "Raid" in name else skirmish(), name=name), war)
        for name in names
    )
    gm = people.gm()
    gm.get_by_role("link", name="War room").click()
    expect(gm.get_by_text("Result ready")).to_have_count(2)
    expect(line(gm, "Raid 0").get_by_role("listitem").first).to_contain_text(
        re.compile(r"strength \d")
    )

    def places():
        return [line(gm, name).bounding_box() for name in names]

    before = places()
    double_click(gm.get_by_role("button", name="Accept: Raid 0"))
    expect(line(gm, "Raid 0")).to_contain_text("Ended")
    ok(send(client, other_front["id"], Declare({"ann": (Action("improvise", text="a feint"),)})))
    ok(send(client, other_front["id"], Resolve()))
    expect(line(gm, "Front 1")).to_contain_text("On an attempt by ann")
    assert places() == before
    double_click(gm.get_by_role("button", name="Don't wait: Front 0"))
    expect(line(gm, "Front 0")).to_contain_text("Round 2")
    clocks = [view_of(client, each["id"]).clock for each in (raid, other_raid, front, other_front)]
    assert [clock.phase for clock in clocks[:2]] == ["ended", "declaring"]
    assert [clock.round for clock in clocks[2:]] == [2, 2]

    gm.mouse.move(0, 0)
    expect(shelf(gm, "Ended")).to_contain_text("Raid 0")
    expect(shelf(gm, "Needs you").first).to_contain_text("Front 1")
    adventure = ok(send(client, front["id"], {"type": "send_away", "fight": "main"}))["battle"]
    expect(line(gm, "Front 0")).to_contain_text("On a side adventure")
    ok(send(client, adventure, EndFight("main", "red")))
    gm.get_by_role("button", name="Bring back: Front 0").click()
    expect(line(gm, "Front 0")).to_contain_text("Won by Red")


def test_rolling_again_in_review_uses_the_method_shown(people):
    gm, client, battle = table(people, unattended())
    panel = gm.get_by_role("region", name="In the background")
    first = job_when(client, battle, "ready")
    panel.get_by_label("Method").select_option("full")
    panel.get_by_role("button", name="Review").click()
    gm.get_by_role("dialog").get_by_role("button", name="Roll again").click()
    job_when(client, battle, "ready", unlike=first["id"])
    assert view_of(client, battle).fights["patrol"].method == "computer"


def test_odds_are_marked_when_the_battle_changes_and_a_long_study_outlives_a_reload(people):
    gm, client, battle = table(people, unattended(hp=600, method="live"))
    dialog, odds = gm.get_by_role("dialog"), f"/api/battles/{battle}/odds"
    stale = dialog.get_by_text("The battle has changed")
    gm.get_by_role("button", name="Odds and balance").click()
    dialog.get_by_label("Runs").select_option("100000")
    expect(dialog).to_contain_text("of 100,000 runs")
    expect(stale).to_be_hidden()
    ok(send(client, battle, SetStatus(("patrol-red0",), "dead")))
    expect(stale).to_be_visible()

    gm.reload()
    gm.get_by_role("button", name="Odds and balance").click()
    expect(dialog).to_contain_text("of 100,000 runs")
    expect(stale).to_be_visible()
    dialog.get_by_role("button", name="Stop").click()
    expect(dialog).to_contain_text("stopped by the GM")
    assert ok(client.get(odds)) == []
    dialog.get_by_role("button", name="Work them out again").click()
    expect(dialog.get_by_role("region", name="Red: losses")).to_contain_text("of 2 lost")
    expect(stale).to_be_hidden()


def test_the_gm_edits_a_secret_result_and_accepts_it(people):
    gm, client, battle = table(people, with_a_patrol(hp=600))  # One round cannot decide it.
    gm.get_by_role("list", name="Fights").get_by_role("button", name="patrol").click()
    panel = gm.get_by_role("region", name="In the background")
    panel.get_by_label("Method").select_option("full")
    panel.get_by_role("button", name="One round").click()
    expect(panel).to_contain_text("1 round, for your eyes only")
    panel.get_by_role("button", name="Review").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Status of patrol-red0").select_option("dead")
    expect(dialog.get_by_role("button", name="Accept as edited")).to_be_visible()
    fallen = dialog.get_by_role("listitem").filter(has_text="patrol-red0")
    expect(fallen.locator(".bar")).to_have_count(0)
    dialog.get_by_label("Status of patrol-red1").select_option("active")
    expect(
        dialog.locator(".result-unit", has_text="patrol-red1").locator(".bar")
    ).not_to_have_count(0)
    dialog.get_by_role("button", name="Edit the wounds of patrol-red1").click()
    dialog.get_by_role("spinbutton").first.fill("7")
    assert_accessible(gm)
    assert view_of(client, battle).units["patrol-red0"].status == "active"
    dialog.get_by_role("button", name="Accept as edited").click()
    expect(dialog).to_be_hidden()
    assert view_of(client, battle).units["patrol-red0"].status == "dead"
    assert 7 in [gauge.value for gauge in view_of(client, battle).units["patrol-red1"].gauges]
    panel.get_by_role("button", name="Play it live").click()
    expect(gm.get_by_role("button", name="Settle without players")).to_be_visible()


def test_every_screen_counts_down_to_the_next_round(people):
    gm, client, battle = table(people, skirmish())
    ann, tv = people.player(gm, "ann"), gm.context.new_page()
    tv.goto(f"{gm.url}/tv")
    ok(send(client, battle, {"type": "configure", "options": Options(timer=6)}))
    for page in (gm, ann, tv):
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:0[1-6]"))
    expect(ann.get_by_role("banner")).to_contain_text(re.compile(r"Round ([2-9]|\d\d)"))


def test_odds_add_up_and_balance_finds_the_even_number(people):
    gm, _, _ = table(people, unattended(2, 4), begin=False)
    gm.get_by_role("button", name="Odds and balance").click()
    expect(gm.get_by_text(re.compile(r"^1,000 runs"))).to_be_visible()
    shares = gm.get_by_role("region", name="patrol: outcomes").locator("b").all_inner_texts()
    blue, red, draw = (round(10 * float(share[:-1])) for share in shares)
    assert blue < red
    assert blue + red + draw == 1000
    assert_accessible(gm)
    gm.get_by_role("tab", name="Balance").click()
    gm.get_by_label("How many of these").select_option("patrol-blue0")
    expect(gm.locator(".balance-answer")).to_contain_text(re.compile(r"^4\s*like .* make it even"))


def test_a_phone_reaches_the_odds_and_the_war_room_from_the_tables_menu(people):
    gm, _, _ = table(people, unattended())
    gm.set_viewport_size(PHONE["viewport"])
    menu = gm.get_by_role("banner").get_by_role("button", name="Table menu", exact=True)
    menu.click()
    gm.get_by_role("menuitem", name="Odds and balance").click()
    expect(gm.get_by_role("region", name="patrol: outcomes")).to_be_visible()
    gm.keyboard.press("Escape")
    menu.click()
    gm.get_by_role("menuitem", name="War room").click()
    expect(line(gm, "Test")).to_contain_text("Result ready")
    assert gm.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
