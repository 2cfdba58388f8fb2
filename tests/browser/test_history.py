"""Undo, replay, fork, report and the replay file, as a GM meets them."""

import re

from playwright.sync_api import expect

from combat.engine.commands import EditUnits, Note
from tests.browser.people import PHONE, assert_accessible, expect_live
from tests.browser.table import button, fight, log, press_next, unit_row
from tests.support import torpedo

HOSTILE = "</script><img src=x onerror=alert(1)><!--"


def import_battle(people, table, **device):
    """The GM, at the replay of the battle."""
    gm = people.gm(**device)
    file = {"name": "a.echelon", "mimeType": "text/plain", "buffer": torpedo.exported(table)}
    gm.locator("input[accept='.echelon']").set_input_files(file)
    expect(playback(gm)).to_contain_text("Round 1")
    return gm


def playback(page):
    return page.get_by_role("region", name="Playback")


def choose(page, menu, item):
    button(page, menu).click()
    page.get_by_role("menuitem", name=item).click()


def ask_why(page, line):
    log(page).get_by_role("button", name="strikes Heron").first.click()
    loss = log(page).get_by_role("button", name=line).last
    loss.click()
    button(loss.locator(".."), "Why?").click()
    dialog = page.get_by_role("dialog", name="Why?")
    expect(dialog.get_by_role("listitem").last).to_contain_text("round 2Vulture launches Torpedo")
    return dialog


def test_undo_scrub_fork_and_send_to_a_friend(people, tmp_path):
    table = torpedo.about_to_strike()
    table.send(Note(HOSTILE))
    gm = import_battle(people, table)
    gm.get_by_role("link", name="Back to the table").click()
    expect_live(gm)
    marine = people.player(gm, "Marine", {"viewport": {"width": 1280, "height": 800}})

    def expect_boarders(standing):
        for page in (gm, marine):
            expect(fight(page, "Cargo deck")).to_contain_text(f"Raiders {standing}")

    press_next(gm)
    expect_boarders(0)
    ask_why(marine, "Boarder 2 is dead")
    marine.keyboard.press("Escape")
    gm.keyboard.press("z")
    expect_boarders(2)
    gm.keyboard.press("Shift+Z")
    expect_boarders(0)

    # Like a video: by the slider, by a mark, and by playing.
    choose(gm, "Table menu", "Replay")
    slider = gm.get_by_role("slider", name="Timeline")
    slider.fill("15000")
    expect(playback(gm)).to_contain_text("Round 2")
    button(gm, "Round 3: Heron is destroyed").click()
    log(gm).get_by_role("button", name="Heron is destroyed", expanded=False).click()
    expect(log(gm)).to_contain_text("Boarder 2 is dead")
    assert_accessible(gm)
    button(gm, "Previous round").click()
    expect(fight(gm, "Cargo deck")).to_contain_text("Raiders 2")

    button(gm, "Share").click()
    gm.get_by_label("Files show it as seen by").select_option(label="A spectator")
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Replay file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    marine.goto(gm.get_by_role("textbox", name="Link to this moment").input_value())
    expect(playback(marine)).to_contain_text("Round 31 of")
    expect(unit_row(marine, "Vulture$|Vulture[^']")).to_be_visible()
    expect(marine.get_by_text("Lurker")).to_have_count(0)
    gm.keyboard.press("Escape")

    button(gm, "Fork").click()
    gm.get_by_label("Name").fill("Plan B")
    button(gm, "Play from here").click()
    expect_live(gm)
    expect(gm.get_by_role("banner")).to_contain_text("Plan BRound 3Declaring")
    expect(fight(gm, "Cargo deck")).to_contain_text("Raiders 2")

    friend = people.visitor()
    friend.wait_for_load_state("networkidle")
    friend.context.set_offline(True)
    friend.goto(file.as_uri())
    friend.get_by_label("Speed").select_option("16")
    button(friend, "Play").click()
    expect(log(friend)).to_contain_text("Heron is destroyed")
    expect(button(friend, "Play")).to_be_visible()
    button(friend, "Round 3: Heron is destroyed").click()
    expect(log(friend)).to_contain_text(HOSTILE)
    button(ask_why(friend, "Boarder 2 is dead"), "Watch").last.click()
    expect(playback(friend)).to_contain_text("Round 2")
    assert "Lurker" not in file.read_text()


def test_a_moment_looks_the_same_forward_and_backward(people):
    gm = import_battle(people, torpedo.wrecked())
    slider = gm.get_by_role("slider", name="Timeline")

    def look():
        parts = (".replay-units", ".replay-card", ".replay-log", ".play-controls-place")
        return [gm.locator(part).inner_text() for part in parts]

    def walk(name):
        looks = [look()]
        while button(gm, name).get_attribute("aria-disabled") != "true":
            before = slider.get_attribute("aria-valuetext")
            button(gm, name).click()
            expect(slider).not_to_have_attribute("aria-valuetext", before)
            looks.append(look())
        return looks

    forward = walk("Next action")
    assert len(forward) > 5
    assert walk("Previous action") == forward[::-1]


def test_the_report_on_a_phone(people):
    table = torpedo.about_to_strike()
    table.send(EditUnits(("vulture",), name=HOSTILE))
    table.play_round()
    gm = import_battle(people, table, device=PHONE)
    assert_accessible(gm)
    choose(gm, "Replay menu", "After-action report")
    expect(gm.get_by_role("row", name="Boarder 2")).to_contain_text(f"round 3, by {HOSTILE}")
    assert gm.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(gm)
    with gm.expect_download() as download:
        gm.get_by_role("link", name="CSV").click()
    assert '"Boarder 2","Raiders","dead",3' in download.value.path().read_text()


def test_two_branches_side_by_side_with_their_chances(people):
    gm = import_battle(people, torpedo.wrecked())
    button(gm, "Next round").click()
    expect(playback(gm)).to_contain_text("Round 2")
    button(gm, "Fork").click()
    button(gm, "Just the odds").click()
    expect(gm.get_by_role("dialog")).to_contain_text(re.compile(r"\d%"), timeout=90_000)
    gm.keyboard.press("Escape")
    button(gm, "Fork").click()
    button(gm, "Play from here").click()
    expect_live(gm)
    choose(gm, "Table menu", "Replay")
    choose(gm, "Replay menu", "Compare with a fork")
    fork = gm.get_by_role("region", name="Last run of the Heron (fork at round 2)", exact=True)
    source = gm.get_by_role("region", name="Last run of the Heron", exact=True)
    expect(fork.get_by_role("row", name="Concord")).to_contain_text("0 of 2")
    expect(source.get_by_role("row", name="Concord")).to_contain_text("2 of 2")
    expect(source.get_by_text("The computer played on")).to_be_visible(timeout=90_000)
    expect(source.get_by_role("img", name=re.compile(r"Raiders from \d+% to 100%"))).to_be_visible()
    assert_accessible(gm)
