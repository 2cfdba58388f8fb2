"""A GM brings their own forces: spreadsheets, the builder, the library and house rules."""

import re
from pathlib import Path

import pytest
import xlsxwriter
from playwright.sync_api import expect

from combat.formats.scenario import read_scenario
from tests.browser.building import go, paste, press
from tests.browser.fingers import double_click
from tests.browser.people import LAPTOP, PHONE, assert_accessible, call, expect_live, expect_round

EXAMPLES = Path(__file__).parents[2] / "examples"

# Sheets as GMs keep them. The heroes are strong enough to win whatever the dice do.
SPREADSHEETS = {
    "WCRPG": [
        ["Unit", "Qty", "Faction", "HP", "Marksmanship", "Weapon", "Damage", "Points"],
        ["Hero", 2, "Wardens", 9000, 200, "Rail rifle", 500, 40],
        ["Bandit", 3, "Outlaws", 20, 10, "Pistol", 5, 4],
    ],
    "Solar Blades": [
        ["Name", "Number", "Team", "Hit Dice", "Hit points", "Weapon", "Damage"],
        ["Hero", 2, "Wardens", 8, 9000, "Sun lance", "4d6"],
        ["Bandit", 3, "Outlaws", 1, 3, "Sling", "1d4"],
    ],
    "Altered Realms": [
        ["Name", "Count", "Side", "Hit points", "Attack bonus", "Weapon", "Damage", "Range"],
        ["Hero", 2, "Wardens", 9000, 20, "Arc caster", "4d6", 200],
        ["Bandit", 3, "Outlaws", 3, 0, "Sling", "1d4", 20],
    ],
}

# A ship with its crew and its boarders, and a fight elsewhere. Then what the ship's card shows.
PARTIES = {
    "WCRPG": (
        """Who|Type|Qty|Faction|Played by|Where|Station|Weapon|Dmg
Meridian|Cruiser||Concord|GM|High orbit||Heavy laser|410
Ana|Flight officer|||Helm|Meridian|Helm
Bo|Flight officer|||Guns|Meridian|Gunner
Boarder|Raider|x3|Pirates||Meridian
Corsair|Frigate||Pirates||High orbit
Guard|Marine|4|Concord||Outpost
Looter|Raider|4|Pirates||Outpost""",
        "Heavy laser 410 vehicle-scale damage",
    ),
    "Solar Blades": (
        """Name|Side|Player|Fight|Ship|Role|Level|HP|Hull|Scale|Crew|Armor|Attack|Damage
Meridian|Concord|GM|High orbit|||2||40/48|Starship|12|Medium|Broadside|2d8
Ana|Concord|Helm||Meridian|Pilot|3|16|||||Blaster|1d8
Bo|Concord|Guns||Meridian|Gunner|3|16|||||Blaster|1d8
Boarder|Pirates|||Meridian||1|6|||||Cutlass
Corsair|Pirates||High orbit|||2||30|Starship|8||Laser|1d6+1
Guard|Concord||Outpost|||1|6||||Light|Pulse rifle
Looter|Pirates||Outpost|||1|6|||||Pulse rifle""",
        "Hull 40 / 48",
    ),
    "Altered Realms": (
        """Character|Based on|Team|Owner|Battle|On board|Post|HP|AC
The ship
Meridian|Sky cruiser|Concord|DM|High orbit|||55|12
Ana|Ace driver|"|Helm||Meridian|Pilot
Bo|Explorer|"|Guns||"|Gunner
Marine|Shock trooper|"|||"
Boarder|Raider|Pirates|||"
Corsair|Drop ship|"||High orbit
On the ground
Guard|Rifleman|Concord||Outpost|||40|18
Looter|Raider|Pirates||Outpost""",
        "HHP55",
    ),
}


def choose_file(page, button, file):
    with page.expect_file_chooser() as chooser:
        press(page, button, exact=True)
    chooser.value.set_files(file)


def from_menu(page, unit, item):
    press(page, f"Actions for {unit}", exact=True)
    page.get_by_role("menuitem", name=item).click()


def saved(page):
    with page.expect_download() as download:
        press(page, "Save", exact=True)
    return Path(download.value.path()).read_bytes()


def play_to_the_end(gm):
    home = gm.get_by_role("button", name="Keep the survivors")
    for number in range(1, 60):
        expect(
            gm.get_by_role("banner").get_by_text(f"Round {number}", exact=True).or_(home).first
        ).to_be_visible()
        if home.is_visible():
            return home
        gm.get_by_role("region", name="Round").get_by_role(
            "button", name=re.compile("^(Accept|Resolve)")
        ).click()
    pytest.fail("the battle did not end")


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


@pytest.mark.parametrize("game", SPREADSHEETS)
def test_a_gm_goes_from_a_spreadsheet_to_a_finished_battle_and_on_to_the_next(
    people, tmp_path, game
):
    with xlsxwriter.Workbook(file := tmp_path / "forces.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for index, row in enumerate([["Friday's game"], [], *SPREADSHEETS[game]]):
            sheet.write_row(index, 0, row)

    gm = people.gm()
    go(gm, "Build")
    press(gm, game)
    press(gm, "Import a spreadsheet")
    choose_file(gm, "Choose a file", file)
    press(gm, "Import 5 units")
    press(gm, "Begin the battle")
    expect_live(gm)
    expect_round(gm, 1)

    play_to_the_end(gm).click()
    gm.get_by_role("menuitem", name="Keep records of Wardens").click()
    expect(gm.get_by_text("2 survivors kept")).to_be_visible()
    gm.goto("/war?show=records")
    expect(gm.get_by_role("region", name="Wardens").get_by_role("listitem")).to_have_count(2)
    assert_fits(gm)

    go(gm, "Build")
    press(gm, game)
    press(gm, "Add from the library")
    press(gm, "More of Hero 2")
    press(gm, "Add 1 unit")
    expect(gm.get_by_role("region", name="Main fight").get_by_text("Veteran")).to_be_visible()
    (veteran,) = read_scenario(saved(gm)).units
    assert veteran.name == "Hero 2"
    assert veteran.origin is not None


@pytest.mark.parametrize("game", PARTIES)
def test_a_pasted_party_becomes_a_ship_with_crew_and_boarders_and_a_second_fight(people, game):
    roster, on_the_card = PARTIES[game]
    gm = people.gm()
    go(gm, "Build")
    press(gm, game)
    press(gm, "Import a spreadsheet")
    paste(gm, roster.replace("|", "\t"))
    for name, shown in {
        "Meridian": on_the_card,
        "Bo": "Concord · Gunner aboard Meridian · Played by Guns",
        "Boarder": "Pirates · Fights aboard Meridian · Played by the GM",
        "Guard": "Concord · In Outpost",
    }.items():
        expect(gm.get_by_role("listitem", name=name, exact=True)).to_contain_text(shown)
    before = len(call(gm, "GET", "/battles"))
    double_click(gm.get_by_role("button", name=re.compile(r"^Import \d+ units")))
    double_click(gm.get_by_role("button", name="Begin the battle"))
    expect_round(gm, 1)

    assert len(call(gm, "GET", "/battles")) == before + 1
    view = call(gm, "GET", re.search(r"/battles/\w+", gm.url)[0])["view"]
    fights = {fight["name"]: (key, fight) for key, fight in view["fights"].items()}
    assert set(fights) == {"High orbit", "Outpost", "Aboard Meridian"}
    assert (fights["High orbit"][1]["method"], fights["Outpost"][1]["background"]) == ("live", True)
    crew = {u["name"]: u["player"] for u in view["units"].values() if u.get("post")}
    assert crew == {"Ana": "helm", "Bo": "guns"}
    inside = {
        u["side"] for u in view["units"].values() if u.get("fight") == fights["Aboard Meridian"][0]
    }
    assert inside == {"concord", "pirates"}


def test_a_form_fits_its_unit_and_a_craft_comes_from_the_library_with_its_crew(people):
    gm = people.gm()
    go(gm, "Units")
    gm.get_by_role("tab", name="Altered Realms").click()
    press(gm, "Import a spreadsheet")
    paste(
        gm, "Name,Template,Side,Aboard,Post\nRex,Battle tank,Blue\nKit,Ace driver,Blue,Rex,Driver"
    )
    press(gm, "Import 2 units")
    from_menu(gm, "Rex", "Edit")
    expect(gm.get_by_label("Handling")).to_be_visible()
    expect(gm.get_by_label("Trained")).to_have_count(0)
    gm.get_by_role("tab", name="Wounds").click()
    gm.get_by_label("DHP").fill("15")
    gm.keyboard.press("Escape")
    press(gm, "Keep editing")
    double_click(gm.get_by_role("button", name="Save"))
    expect(gm.get_by_role("region", name="Your units")).to_contain_text("DHP 15 / 30")

    go(gm, "Build")
    press(gm, "Altered Realms")
    press(gm, "Add from the library")
    press(gm, "More of Kit")
    press(gm, "More of Rex")
    press(gm, "Add 2 units")
    rex, kit = read_scenario(saved(gm)).units
    assert (rex.tracks, kit.aboard, kit.post) == ({"hit_points": 150}, rex.id, "driver")

    go(gm, "Calculator")
    gm.get_by_role("tab", name="Solar Blades").click()
    gm.get_by_label("Attacker", exact=True).select_option("Freebooter")
    gm.get_by_label("Target", exact=True).select_option("Soldier")
    gm.get_by_label("Zones apart").fill("1")
    expect(gm.get_by_role("article", name="Twin blasters, by a player")).to_contain_text("75%")
    expect(gm.get_by_role("article", name="Twin blasters, by the GM")).to_contain_text("55%")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_builder_nests_units_sets_goals_and_outlasts_a_reload(people, device):
    gm = people.gm(device=device)
    go(gm, "Build")
    press(gm, "WCRPG")
    press(gm, "Import a spreadsheet")
    paste(
        gm,
        "Name\tType\tSide\tAboard\tPost\nArk\tcruiser\tBlue\nAnka\tpilot\t\tArk\tpilot\nFang\tfrigate\tRed",
    )
    expect(gm.get_by_text("aboard Ark")).to_be_visible()
    assert_fits(gm)
    press(gm, "Import 3 units")
    gm.get_by_label("Player of Anka").fill("Helm")
    from_menu(gm, "Ark", "Start a fight aboard")
    gm.get_by_role("dialog").get_by_label("Side").select_option("Red")
    gm.get_by_label("How many of Marine", exact=True).fill("12")
    press(gm, "Add 12 units")
    gm.get_by_role("button", name="Goals").first.click()
    gm.get_by_label("Goal of Red").select_option("Capture a craft")
    gm.get_by_role("dialog").get_by_role("button", name="Save").click()
    press(gm, "Sides and options")
    gm.get_by_label("Side 2").fill("Crimson")
    gm.keyboard.press("Enter")
    gm.get_by_label("Name of the battle").fill("Still being typed")
    gm.reload()
    expect(gm.get_by_role("region", name="Aboard Ark")).to_be_visible()
    expect(gm.get_by_label("Name of the battle")).to_have_value("Still being typed")
    assert_fits(gm)

    setup = read_scenario(saved(gm))
    units = {unit.name: unit for unit in setup.units}
    outer, inner = setup.fights
    assert [side.name for side in setup.sides] == ["Blue", "Crimson"]
    assert (units["Anka"].aboard, units["Anka"].post, units["Anka"].player) == (
        "ark",
        "pilot",
        "helm",
    )
    assert (units["Marine 12"].fight, units["Marine 12"].side, inner.aboard) == (
        inner.id,
        "crimson",
        "ark",
    )
    assert outer.setup.goals["crimson"].unit == "ark"
    assert inner.plan == "cruiser"

    from_menu(gm, "Ark", "Deck plan")
    editor = gm.get_by_role("dialog", name="Plan of Ark")
    press(editor, "More for the plan")
    gm.get_by_role("menuitem", name="Remove the plan").click()
    expect(editor.get_by_role("application")).to_have_count(0)
    press(editor, "Close")
    assert read_scenario(saved(gm)).fights[1].plan is None


def test_a_crowd_comes_in_as_a_group_and_a_unit_may_start_with_a_condition(people):
    gm = people.gm()
    go(gm, "Build")
    press(gm, "WCRPG")
    press(gm, "Import a spreadsheet")
    paste(gm, "Name\tCount\tSide\tType\nScout\t1\tBlue\tmarine\nBug\t30\tRed\tpirate")
    press(gm, "Import 31 units")
    gm.get_by_role("region", name="Main fight").get_by_text("Scout", exact=True).click()
    press(gm, "Add a condition")
    gm.get_by_label("Condition", exact=True).fill("pinned")
    gm.get_by_label("Rounds").fill("2")
    assert_fits(gm)
    gm.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)

    scout, *bugs = read_scenario(saved(gm)).units
    assert [(each.name, each.rounds) for each in scout.conditions] == [("pinned", 2)]
    assert (scout.group, {bug.group for bug in bugs}) == (None, {"Bug"})


def test_a_scenario_opens_and_saves_unchanged_but_for_the_unit_that_was_dragged(people):
    gm = people.gm()
    go(gm, "Build")
    for sample in sorted(EXAMPLES.glob("*.yaml"), reverse=True):
        original = read_scenario(sample.read_bytes())
        choose_file(gm, "Open", sample)
        expect(gm.get_by_label("Name of the battle")).to_have_value(original.name)
        assert read_scenario(saved(gm)) == original

    press(gm, "Start over")
    press(gm, "WCRPG")
    press(gm, "Import a spreadsheet")
    paste(gm, "Name\tCount\tSide\nMarine\t3\tBlue\nRaider\t3\tRed")
    press(gm, "Import 6 units")
    before = read_scenario(saved(gm)).units
    token = gm.locator("[data-unit=marine-2]")
    token.focus()
    token.press("Enter")
    token.press("Shift+ArrowLeft")
    expect(gm.get_by_role("button", name="Form up again")).to_be_enabled()
    after = read_scenario(saved(gm)).units
    assert [new.name for old, new in zip(before, after, strict=True) if old != new] == ["Marine 2"]
    assert after[1].x < before[1].x
    press(gm, "Undo")
    assert read_scenario(saved(gm)).units == before


def importing_units(people):
    gm = people.gm()
    go(gm, "Units")
    gm.get_by_role("tab", name="WCRPG").click()
    press(gm, "Import a spreadsheet")
    return gm


def test_a_bad_roster_is_explained_and_a_strange_heading_can_be_mapped(people):
    gm = importing_units(people)
    paste(gm, "Name\tHD\tLife\nAnka\tlow\t44")
    expect(gm.get_by_role("alert")).to_contain_text("Row 2, column B (HD): 'low' is not a number")
    expect(gm.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    gm.get_by_label("Life").select_option("HP")
    gm.get_by_label("HD", exact=True).select_option("Notes")
    press(gm, "Import 1 unit")
    expect(gm.get_by_role("region", name="Your units")).to_contain_text(
        re.compile("Anka.*low.*HP44")
    )


def test_refused_cells_are_mended_where_they_were_pasted(people):
    gm = importing_units(people)
    paste(gm, "Name\tHD\nAnka\tlow")
    expect(gm.get_by_role("alert")).to_contain_text("'low' is not a number")
    box = gm.get_by_label("Paste cells")
    expect(box).to_be_focused()
    box.press("Control+End")
    box.press("Control+Backspace")
    box.press_sequentially("47")
    press(gm, "Import 1 unit")
    expect(gm.get_by_role("region", name="Your units")).to_contain_text(re.compile("Anka.*HD47"))


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_unit_made_in_the_form_is_worked_out_under_the_campaigns_house_rules(people, device):
    people.expect_errors("status of 422")
    gm = people.gm(device=device)
    go(gm, "Units")
    gm.get_by_role("tab", name="WCRPG").click()
    press(gm, "New unit")
    gm.get_by_label("Name", exact=True).fill("Sniper")
    expect(gm.get_by_label("Crew", exact=True)).to_have_count(0)
    gm.get_by_label("HP", exact=True).fill("0")
    expect(gm.get_by_role("alert")).to_have_text("HP: it must be at least 1")
    gm.get_by_label("HP", exact=True).fill("")
    gm.get_by_label("Marksmanship").fill("100")
    press(gm, "Add weapon")
    gm.get_by_label("Damage", exact=True).fill("77")
    assert_fits(gm)
    gm.get_by_label("Kind", exact=True).first.select_option("Vehicle")
    expect(gm.get_by_role("dialog")).to_contain_text("77 vehicle-scale damage")
    gm.get_by_label("Kind", exact=True).first.select_option("Character")
    press(gm, "Save")
    expect(gm.get_by_role("region", name="Your units")).to_contain_text("Weapon 1 77")
    assert_fits(gm)

    go(gm, "Campaign")
    gm.get_by_label("Skill points for +1").fill("10")
    press(gm, "Apply")
    expect(gm.get_by_text("Changed", exact=True)).to_be_visible()
    assert_fits(gm)

    go(gm, "Calculator")
    gm.get_by_label("Attacker", exact=True).select_option("Sniper")
    gm.get_by_label("Target", exact=True).select_option("Sniper")
    attack = gm.get_by_role("article", name="Weapon 1")
    expect(attack).to_contain_text("HD 50, +10 Marksmanship = 60")
    expect(attack).to_contain_text("61%")
    assert_fits(gm)
    gm.get_by_label("Squares apart").fill("30")
    expect(attack).to_contain_text("out of range")
