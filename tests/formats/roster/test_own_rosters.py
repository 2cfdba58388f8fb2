"""Rosters in a GM's own headings and habits."""

import re
from pathlib import Path

import pytest

from combat.formats.unit_preview import unit_preview, unplaced
from tests.formats.roster.sheets import (
    ALTERED_REALMS,
    SOLAR_BLADES,
    WCRPG,
    as_ods,
    as_xlsx,
    faults_of,
    read,
    units_of,
)


def sheet_of(data, rules=WCRPG, **meanings):
    (unit,) = units_of(data, rules, **meanings)
    return unit.sheet


def weapons_of(data, rules=WCRPG):
    return [(each.name, each.text) for each in rules.card(stats_of(data, rules)).weapons]


def stats_of(data, rules):
    return rules.stats(unplaced(rules, sheet_of(data, rules), {}))


def stock(rules, key):
    return next(each.sheet for each in rules.templates() if each.key == key)


# Weapons


@pytest.mark.parametrize(
    ("rules", "row", "damage"),
    [
        (WCRPG, "Cruiser,Heavy laser,410,", "410 vehicle-scale"),
        (WCRPG, "Marine,Heavy laser,410,", "410 character-scale"),
        (WCRPG, "Cruiser,Heavy laser,410,character", "410 character-scale"),
        (ALTERED_REALMS, "Battle tank,Heavy laser,2d6,", "2d6 Deca"),
    ],
)
def test_a_weapon_takes_its_carriers_scale_unless_told(rules, row, damage):
    ((_, text),) = weapons_of(f"Template,Weapon,Damage,Weapon scale\n{row}", rules)
    assert text.startswith(damage)


@pytest.mark.parametrize("template", ["Battle tank", "Strike jet"])
def test_a_named_weapon_is_the_templates_own_with_the_changes_given(template):
    own = next(each for each in WCRPG.templates() if each.name == template).sheet["weapons"][0]
    assert sheet_of(f"Template,Weapon,Ammo\n{template},cannon,8")["weapons"] == [own | {"ammo": 8}]


def test_a_weapon_from_another_ready_made_unit_keeps_its_stats():
    (rifle,) = sheet_of("Template,Weapon,Ammo\nMedic,Rifle,3")["weapons"]
    assert rifle == stock(WCRPG, "marine")["weapons"][0] | {"ammo": 3}


@pytest.mark.parametrize("rules", [WCRPG, SOLAR_BLADES, ALTERED_REALMS])
def test_no_weapon_is_invented(rules):
    cause = "is not a ready-made weapon; give its Damage"
    assert faults_of("Name,HP,Weapon\nAnka,9,Zorch\nBo,9,Quux", rules) == [
        f"row 2, column C (Weapon): 'Zorch' {cause} (likewise row 3 ('Quux'))"
    ]


@pytest.mark.parametrize(
    "cell", ["Rifle, Knife", "rifle and knife", "Rifle/Knife", "Rifle + Knife"]
)
def test_a_cell_may_list_several_weapons(cell):
    assert (
        sheet_of(f"Template\tWeapons\nMedic\t{cell}")["weapons"]
        == stock(WCRPG, "marine")["weapons"]
    )


def test_stats_beside_several_weapons_are_not_shared_out_by_guess():
    assert "is several" in faults_of("Template\tWeapon\tAmmo\nMedic\tRifle, Knife\t3")[0]


def test_a_weapons_dice_may_follow_its_name():
    sheet = sheet_of("Name;HP;Attacks\nWolf;9;Bite 1d8+2, Claws (2d4)", ALTERED_REALMS)
    assert [(w["name"], w["damage"]) for w in sheet["weapons"]] == [
        ("Bite", "1d8+2"),
        ("Claws", "2d4"),
    ]


def test_damage_with_no_name_changes_the_templates_weapon_or_makes_one():
    rifle, knife = stock(WCRPG, "marine")["weapons"]
    assert sheet_of("Template,Dmg\nMarine,50")["weapons"] == [rifle | {"damage": 50}, knife]
    sheet = sheet_of("Name,HP,Attack 1 damage,Attack 2 damage\nYeti,9,4d6,N/A", SOLAR_BLADES)
    assert [(each["name"], each["damage"]) for each in sheet["weapons"]] == [("Weapon 1", "4d6")]
    assert "weapons" not in sheet_of("Template,Weapon\nMarine,none")


@pytest.mark.parametrize(
    "table",
    [
        "Weapon,Damage,Weapon,Damage,Ammo\nAnka,9,Axe,30,Bow,12,5",
        "Weapon,Weapon,Damage,Damage,Ammo,Ammo\nAnka,9,Axe,Bow,30,12,,5",
        "Weapon 1,Dmg,Weapon 2,Dmg,Ammo\nAnka,9,Axe,30,Bow,12,5",
        "Melee weapon,Damage,Ranged weapon,Damage,Ammo\nAnka,9,Axe,30,Bow,12,5",
    ],
)
def test_repeated_headings_are_further_weapons(table):
    axe, bow = {"name": "Axe", "damage": 30}, {"name": "Bow", "damage": 12, "ammo": 5}
    assert sheet_of(f"Name,HP,{table}")["weapons"] == [axe, bow]


# Headings


@pytest.mark.parametrize(
    ("rules", "heading", "cell", "column"),
    [
        *((WCRPG, heading, "7", "HP") for heading in ("Hit Points", "Health", "Max HP")),
        (WCRPG, "Armor", "7", "Armour"),
        (WCRPG, "Init", "7", "Initiative"),
        (WCRPG, "Move", "7", "Speed"),
        (WCRPG, "Attack", "+7", "Attack Bonus"),
        (WCRPG, "Attack", "Knife", "Weapon 1 name"),
        (WCRPG, "Dmg", "7", "Weapon 1 damage"),
        (WCRPG, "Range", "7", "Weapon 1 optimal"),
        (WCRPG, "AC", "7", "Note: AC"),
        *((SOLAR_BLADES, heading, "7", "Hit Dice") for heading in ("Level", "HD")),
        (SOLAR_BLADES, "HP", "7", "Hit points"),
        (SOLAR_BLADES, "Armor", "Heavy", "Armour"),
        (SOLAR_BLADES, "DR", "2", "Armour"),
        (SOLAR_BLADES, "Attack", "2d6", "Weapon 1 damage"),
        (SOLAR_BLADES, "Attack", "+4", "Skill: Attack"),
        *((ALTERED_REALMS, each, "17", "Armour Class") for each in ("AC", "Armor Class", "Armor")),
        (ALTERED_REALMS, "Armor", "2", "DR"),
        *((ALTERED_REALMS, heading, "7", "Top Speed") for heading in ("Move", "Speed")),
        (ALTERED_REALMS, "Speed", "30 ft.", "Note: Speed"),
        (ALTERED_REALMS, "Init", "+2", "Initiative"),
        (ALTERED_REALMS, "Attack", "+7", "Attack bonus"),
        (ALTERED_REALMS, "Range", "melee", "Weapon 1 range"),
        (ALTERED_REALMS, "Level", "7", "Note: Level"),
    ],
)
def test_a_heading_is_read_where_it_means_something(rules, heading, cell, column):
    roster = read(f"Template,{heading}\n{rules.templates()[0].key},{cell}", rules)
    assert (roster.faults, roster.headings[heading]) == ([], column)


def test_common_headings_replace_a_templates_stats():
    sheet = sheet_of("Name,Template,HP,AC\nGuard,Rifleman,40,18", ALTERED_REALMS)
    assert (sheet["hit_points"], sheet["armour_class"]) == (40, 18)


def test_a_unit_named_after_a_ready_made_one_starts_from_it_and_says_so():
    roster = read("Name,HP\nMarine,80\nFighter,80")
    assert [each.sheet for each in roster.units] == [
        stock(WCRPG, "marine") | {"hp": 80},
        {"hp": 80},
    ]
    assert roster.remarks == [
        "Started from the ready-made unit of the same name: Marine.",
        "With no Template or Kind, these are of the Kind character: Fighter.",
    ]


def test_hull_and_dhp_say_what_sort_of_unit_has_them():
    ana, ark = units_of("Name,HP,Hull\nAna,9,\nArk,,40", SOLAR_BLADES)
    assert [(u.sheet["kind"], u.sheet["hit_points"]) for u in (ana, ark)] == [
        ("person", 9),
        ("craft", 40),
    ]
    assert sheet_of("Name,DHP\nWyrm,4", ALTERED_REALMS)["scale"] == "deca"
    (fault,) = faults_of("Template,DHP\nInterceptor,60", ALTERED_REALMS)
    assert fault.startswith(
        "row 2, column B (DHP): DHP goes with Scale deca, and this unit's is hecto"
    )
    assert "differs from the row's other" in faults_of("Name,HP,Hull\nArk,9,40", SOLAR_BLADES)[0]


@pytest.mark.parametrize(
    ("heading", "cells", "column", "doubt"),
    [
        ("Class", ["Fighter"], "", "'Fighter' may not mean the ready-made Starfighter"),
        ("Class", ["Marine", "Medic", "Fighter"], "", "'Fighter' may not mean"),
        ("Class", ["Cruiser", "Frigate"], "Template", ""),
        ("Type", ["Fighter", "Wizard"], "", "'Wizard' is not"),
        ("Type", ["tank", "Marine"], "Template", ""),
        ("Type", ["Vehicle", "character"], "Kind", ""),
        ("Model", ["Mk IV", "T-34"], "", "'Mk IV' is not a ready-made unit"),
        ("Number", ["1", "2", "3"], "", "it seems to number the rows"),
        ("Number", ["1701", "4"], "", "'1701' looks like a serial number"),
        ("Number", ["NCC-1", "NCC-2"], "", "'NCC-1' is not a number"),
        ("Number", ["1", "6", "4"], "Count", ""),
        ("Role", ["Tank", "Healer"], "", "'Tank' is not a post"),
        ("Ship", ["Nowhere"], "", "'Nowhere' is not a unit of this sheet"),
    ],
)
def test_a_doubtful_heading_is_judged_by_its_cells(heading, cells, column, doubt):
    roster = read(f"Name,HP,{heading}\n" + "\n".join(f"Brak,9,{cell}" for cell in cells))
    assert (roster.faults, roster.headings[heading]) == ([], column or f"Note: {heading}")
    assert roster.doubts.get(heading, "").startswith(doubt)
    assert bool(roster.doubts) == bool(doubt)


def test_the_gms_word_outweighs_the_cells():
    assert sheet_of("Name,Class\nRed,Fighter", Class="Template")["medium"] == "space"
    assert units_of("Name,Qty\nMarine,4", Qty="")[0].count == 1


@pytest.mark.parametrize("word", ["GM", "gm", "The G.M.", "DM", "NPC", "none", "-"])
def test_the_gm_is_no_player(word):
    assert units_of(f"Name,Player\nMarine,{word}")[0].player is None


# Cells


@pytest.mark.parametrize("delimiter", "\t,;")
def test_typed_quotation_marks_lose_no_row_and_no_mark(delimiter):
    table = """Name|Template|Side|Notes
"Ace" Jones|Marine|Red|"Hold the line
Bo|"|"|"
Cy|Medic|"|a 6" gun
Di|"|Blue|"
"""
    units = units_of(table.replace("|", delimiter))
    assert [(unit.name, unit.side, unit.notes) for unit in units] == [
        ('"Ace" Jones', "Red", '"Hold the line'),
        ("Bo", "Red", '"Hold the line'),
        ("Cy", "Red", 'a 6" gun'),
        ("Di", "Blue", 'a 6" gun'),
    ]


def test_pasted_cells_lose_only_the_quotation_marks_that_the_spreadsheet_added():
    pasted = 'Name\tNotes\nMarine\t"Hold"\nMedic\t"Two\nlines, ""so"""\nRaider\t"Go\nMedic\t6"'
    assert [unit.notes for unit in units_of(pasted)] == ['"Hold"', 'Two\nlines, "so"', '"Go', '6"']


def test_numbers_may_be_dressed_as_people_write_them():
    roster = read("Name,Count,Marksmanship,Armour,Kind,Automated\nBot,x6,45%,15 (hide),ship,WAHR")
    (unit,) = roster.units
    wanted = {"kind": "capital_ship", "marksmanship": 45, "armour": 15, "automated": True}
    assert (unit.count, unit.sheet) == (6, wanted)
    assert roster.remarks == ["What stands in brackets was not read: column D (Armour)."]


@pytest.mark.parametrize(
    ("rules", "heading", "cell", "clean"),
    [
        (SOLAR_BLADES, "Armor", "Medium armor", "medium"),
        (SOLAR_BLADES, "HD", "3 HD", "3"),
        (SOLAR_BLADES, "HD", "3HD", "3"),
        (SOLAR_BLADES, "Level", "Level 3", "3"),
        (SOLAR_BLADES, "Damage", "Damage: 2d6", "2d6"),
        (ALTERED_REALMS, "AC", "AC 15 (hide)", "15"),
        (ALTERED_REALMS, "Init", "Init -2", "-2"),
        (WCRPG, "HP", "45/60 hit points", "45/60"),
        (WCRPG, "Ammo", "7 rounds", "7"),
    ],
)
def test_a_cell_may_repeat_its_heading(rules, heading, cell, clean):
    table = f"Template,{heading}\n{rules.templates()[0].name},"
    assert units_of(table + cell, rules) == units_of(table + clean, rules)
    assert units_of(table + cell, rules) != units_of(table, rules)


def test_no_armor_is_none():
    assert sheet_of("Name,HD,Armor\nAnka,2,no armor", SOLAR_BLADES)["armour"] == "none"


@pytest.mark.parametrize("cell", ["30 DHP", "30 AC", "HP", "many HP"])
def test_another_heading_in_a_cell_is_not_dropped(cell):
    assert faults_of(f"Name,Hit points\nAnka,{cell}", ALTERED_REALMS) == [
        f"row 2, column B (Hit points): '{cell}' is not a number"
    ]


@pytest.mark.parametrize(("cell", "mean"), [("1d6−1", 2.5), ("2d8 + -3", 6), ("7 (2d6)", 7)])
def test_dice_are_read_as_people_write_them(cell, mean):
    assert (
        stats_of(f"Name,Weapon,Damage\nRat,Bite,{cell}", SOLAR_BLADES).weapons[0].dice.mean == mean
    )


@pytest.mark.parametrize(
    "table", ["HP\nAnka,45/60", "HP,Max HP\nAnka,45,60", "HP,Current HP\nAnka,60,45"]
)
def test_a_wounded_unit_has_what_is_left_and_its_maximum(table):
    (unit,) = units_of(f"Name,{table}")
    gauge = unit_preview(WCRPG, unit.sheet, unit.tracks).gauges[0]
    assert (gauge.value, gauge.maximum, unit.tracks) == (45, 60, {"hp": 45})


def test_what_is_left_of_any_stat_goes_to_its_counters():
    (tank,) = units_of("Template,Armour,Weapon,Ammo\ntank,50/90,Cannon,3/8")
    arcs = {f"{arc} armour": 50 for arc in ("front", "right", "rear", "left")}
    assert tank.tracks == arcs | {"Cannon ammo": 3}
    assert "is two numbers" in faults_of("Template,Range\nMarine,2/6")[0]


@pytest.mark.parametrize(
    "table", ["HP\n15/30", "Current DHP\n15", "HP left\n15", "Track: hit_points\n150"]
)
def test_counters_are_in_the_units_own_scale(table):
    (tank,) = units_of("Template," + table.replace("\n", "\nBattle tank,"), ALTERED_REALMS)
    assert tank.tracks == {"hit_points": 150}


def test_an_exported_track_past_its_bounds_is_brought_within_them():
    roster = read("Name,Template,Track: hp\nAnka,Marine,-9000")
    assert roster.units[0].tracks == {"hp": 0}
    assert roster.remarks == ["Tracks past their bounds were brought within them: Anka."]


def test_a_stat_that_will_be_on_no_card_is_explained_once():
    roster = read("Name,Template,HP,Crew\nOne,tank,777,\nTwo,tank,500,\nAnka,marine,,4")
    hit_points, crew = roster.remarks
    assert hit_points.startswith("HP on a craft is that of each of its crew")
    assert hit_points.endswith(": One, Two.")
    assert crew == "Crew is not meant for the Kind character: Anka."


def test_a_column_of_unknown_templates_is_one_fault():
    (fault,) = faults_of("Name,Template\n" + "".join(f"Orc,Xyz {n}\n" for n in range(300)))
    assert fault.count("choose from") == 1
    assert fault.endswith("and 291 more)")


def test_section_titles_are_passed_over_or_stand_for_what_the_gm_says():
    table = "Name,Count\nWardens\nMarine,2\nMedic\nOutlaws,\nRaider,6"
    roster = read(table)
    assert [unit.name for unit in roster.units] == ["Marine", "Medic", "Raider"]
    assert roster.remarks == [
        "Taken for titles, not units: 'Wardens' in row 2, 'Outlaws' in row 5."
    ]
    assert roster.headings["Section titles"] == ""
    sides = [unit.side for unit in units_of(table, **{"Section titles": "Side"})]
    assert sides == ["Wardens", "Wardens", "Outlaws"]


# Workbooks


def troubled(heading):
    def write(tab):
        tab.write_row(0, 0, ["Name", heading, "Dodge"])
        tab.write_column(1, 0, ["Marine", "Medic", "Raider"])
        tab.write_formula("B2", "=1/0", None, "#DIV/0!")
        tab.write("B3", 1e12, tab.format({"num_format": "[h]:mm"}))
        tab.write("B4", -1e12, tab.format({"num_format": "d-mmm"}))
        tab.write("C2", 0.45, tab.format({"num_format": 9}))
        tab.write("C3", 1, tab.format({"num_format": "0.0%"}))
        tab.write("C4", 7, tab.format({"num_format": '0"%"'}))

    return write


def test_only_the_cells_that_are_read_matter():
    def scratch(tab):
        troubled("HP")(tab)
        tab.hide()

    roster = read(as_xlsx(Army=troubled("Cost"), Scratch=scratch))
    assert [unit.sheet["dodge"] for unit in roster.units] == [45, 100, 7]
    assert "The tab Scratch is hidden, so it was not read." in roster.remarks
    error, *_ = faults_of(as_xlsx(Army=troubled("HP")))
    assert error.startswith("Army, row 2, column B (HP): '#DIV/0!' is a formula's error")


def test_an_open_document_has_errors_and_percentages_too():
    cell = "<table:table-cell {}><text:p>{}</text:p></table:table-cell>".format
    error = cell('office:value-type="string" office:string-value="" x:value-type="error"', "#REF!")
    percent = cell('office:value-type="percentage" office:value="0.45"', "45%")
    ages = cell('office:value-type="time" office:time-value="PT99999999999999H00M00S"', "long")
    rows = [
        ["Name", "Dodge", "Cost", "Age"],
        ["Marine", percent, error.replace("x:", "calcext:"), ages],
    ]
    assert sheet_of(as_ods(rows))["dodge"] == 45
    assert "formula's error" in read(as_ods(rows), Cost="HP").faults[0].cause


# Who is where


def test_one_column_may_place_units_in_fights_and_aboard_craft():
    table = """Who,Type,Where,Role
Meridian,Cruiser,High orbit,
Ana,Flight officer,aboard the meridian,Helm
Bo,Flight officer,Meridian,Captain
Cy,Flight officer,Meridian,Cook
Raider,Raider,Outpost,"""
    roster = read(table)
    assert [(unit.fight, unit.aboard, unit.post) for unit in roster.units] == [
        ("High orbit", None, None),
        (None, "Meridian", "pilot"),
        (None, "Meridian", "commander"),
        (None, "Meridian", None),
        ("Outpost", None, None),
    ]
    posts = "pilot, gunner, engineer, medic, communications, science, commander"
    assert roster.remarks == [f"The posts are {posts}, so these hold none: Cy (Cook)."]


def test_a_place_that_cannot_be_is_a_fault():
    assert "did you mean 'gunner'" in faults_of("Name,Post\nMarine,Gunnr")[0]
    (fault,) = faults_of("Name,HP,Aboard\nArk,900,\nAna,9,Ark\nBo,9,Ark")
    assert fault.startswith("row 3: 'Ark' is not a craft")


def test_the_manuals_roster_is_read_whole():
    manual = (Path(__file__).parents[3] / "docs/forces.md").read_text("utf-8")
    roster = read(re.search(r"^\| Name \| Template.*?\n\n", manual, re.DOTALL | re.MULTILINE)[0])
    assert [unit.fight or unit.aboard for unit in roster.units] == [
        *("High orbit", "Meridian", "Meridian", "High orbit"),
        *("Outpost", "Outpost"),
    ]
    assert all(roster.headings.values())


def test_a_driver_is_trained_unless_the_row_says_not():
    text = "Name,HP,Post,Trained\nMira,9,driver,\nKit,9,driver,no\nJo,9,gunner,"
    trained = [unit.sheet["trained"] for unit in units_of(text.encode(), ALTERED_REALMS)]
    assert trained == [True, False, False]


def test_a_range_in_metres_is_told_what_the_column_counts():
    (fault,) = faults_of(b"Name,HP,Weapon,Dmg,Range\nBess,9,Cannon,2d6,400 m", ALTERED_REALMS)
    assert "In tiles of its scale" in str(fault)


def test_run_by_and_gun_are_headings():
    (unit,) = units_of(b"Name,HP,Run by,Gun,Dmg\nAna,9,Kim,Flechette,44", WCRPG)
    assert (unit.player, unit.sheet["weapons"][0]["name"]) == ("Kim", "Flechette")
