"""A GM's own party, from a pasted roster to the report, on a bare install and with every button
pressed twice."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.building import go, paste, press
from tests.browser.people import PHONE, call, expect_live, expect_round, invitation
from tests.browser.table import button, card, fight, orders, round_bar, submit, targets

pytestmark = pytest.mark.usefixtures("double_clicks")

# The dice are real. Whatever they do, nobody that the story needs can fall in two rounds.
ROSTER = """Who|Type|Qty|Faction|Played by|Where|Station|Hit Points|Shields|Weapon|Dmg|Range
Halcyon|Cruiser||Wardens|GM|High orbit|||9000|Heavy laser|410|40
Ana|Flight officer|||Helm|Halcyon|Helm
Bo|Flight officer|||Guns|Halcyon|Gunner
Cy|Marine|||Deck|Halcyon
Cutthroat|Raider||Reavers||Halcyon||5000||Cosh|3|9
Gibbet|Frigate||Reavers||High orbit|||9000|Mass driver|90|40
Sentry|Marine|x4|Wardens||Outpost
Looter|Raider|x4|Reavers||Outpost"""
WOUND = re.compile(r" takes (\d+) (Lethal|non-lethal|damage)\b")
SCALES = {"Lethal": "character", "non-lethal": "character", "damage": "vehicle"}


def join(people, link, part):
    page = people.visitor(link, PHONE)
    page.get_by_role("button", name=re.compile(f"^{part}")).tap()
    expect_live(page)
    return page


def finish_off(gm, place, name):
    fight(gm, place).click()
    button(card(gm, name), "Damage").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Amount").fill("99999")
    submit(dialog, "Damage")


def whole_log(gm, battle):
    lines, page = [], call(gm, "GET", f"{battle}/log")
    while True:
        tops = [line for passage in page["passages"] for line in passage["entries"]]
        lines += [each for line in tops for each in line.get("details", [line])]
        if page.get("earlier") is None:
            return lines
        page = call(gm, "GET", f"{battle}/log?round={page['earlier']}")


def column(table, place):
    """The sums by scale of a column, counted from the right."""
    sums = Counter()
    for cell in table.locator(f"tbody td:nth-last-child({place})").all_inner_texts():
        for figure, scale in re.findall(r"(\d[\d,]*)[ ]?([a-z]*)", cell):
            sums[scale] += int(figure.replace(",", ""))
    return sums


def test_a_pasted_party_plays_to_a_report_that_agrees_with_the_log(installed_people):
    people = installed_people
    gm = people.gm()
    go(gm, "Build")
    press(gm, "WCRPG")
    press(gm, "Import a spreadsheet")
    paste(gm, ROSTER.replace("|", "\t"))
    expect(gm.get_by_role("listitem", name="Halcyon", exact=True)).to_contain_text("410 vehicle")
    before = len(call(gm, "GET", "/battles"))
    press(gm, "Import 14 units")
    press(gm, "Begin the battle")
    expect_round(gm, 1)
    battle = re.search(r"/battles/\w+", gm.url)[0]
    assert len(call(gm, "GET", "/battles")) == before + 1

    link = invitation(gm)
    helm, guns, deck = (join(people, link, part) for part in ("Helm", "Guns", "Deck"))
    targets(guns).first.tap()
    button(orders(guns), "Declare").tap()
    for page in (helm, deck):
        button(orders(page), "Hold").tap()
    round_bar(gm).get_by_role("button", name=re.compile("^Accept")).click()
    for page in (gm, helm, guns, deck):
        expect_round(page, 2)

    round_bar(gm).get_by_role("button", name=re.compile("^Accept")).click()
    button(round_bar(gm), "Resolve without them").click()
    expect_round(guns, 3)

    fight(gm, "Outpost").click()
    button(gm.get_by_role("region", name="In the background"), "Accept").click()
    expect(fight(gm, "Outpost")).to_contain_text(re.compile("Won by|Ended"))
    finish_off(gm, "Aboard Halcyon", "Cutthroat")
    finish_off(gm, "High orbit", "Gibbet")
    button(gm, "After-action report").click()
    expect(gm.get_by_text("Ended in round 3")).to_be_visible()

    lines = whole_log(gm, battle)
    wounds = Counter()
    for found in filter(
        None, (WOUND.search(e["text"]) for e in lines if e.get("kind") == "damage")
    ):
        wounds[SCALES[found[2]]] += int(found[1])
    # A comrade's aid can bring a fallen unit back, so its last fate is the one that counts.
    fates = {line["actor"]: line.get("kind") for line in lines if line.get("status")}
    fallen = [unit for unit, fate in fates.items() if fate == "loss"]
    sides = gm.get_by_role("region", name=re.compile("^The sides of"))
    assert set(wounds) == {"character", "vehicle"}
    assert column(sides, 3) == column(sides, 2) == wounds
    lost = sum(int(text.split()[0]) for text in sides.locator(".ledger-count").all_inner_texts())
    assert column(sides, 1)[""] == lost == len(fallen)
    assert sum("Bo fires" in line["text"] for line in lines) in (2, 3), "once, then the computer"
