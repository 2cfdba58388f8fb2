"""Columns that are no stat of the game stay on the sheet, as skills, counters and notes."""

from pathlib import Path

import pytest

from combat.formats.roster.writing import write_roster
from combat.formats.unit_preview import unit_preview
from combat.rulesets import all_rulesets
from tests.formats.roster.sheets import (
    ALTERED_REALMS,
    SOLAR_BLADES,
    WCRPG,
    faults_of,
    read,
    units_of,
)

PARTY = (Path(__file__).parents[3] / "examples/party-roster.csv").read_bytes()


def gauges_of(unit, rules):
    shown = unit_preview(rules, unit.sheet, unit.tracks).gauges
    return {each.label: (each.value, each.maximum) for each in shown}


def test_a_party_sheet_loses_no_column():
    roster = read(PARTY, SOLAR_BLADES)
    assert (roster.faults, len(roster.headings)) == ([], 25)
    assert all(roster.headings.values())
    assert {
        "Kept on each sheet as skills: Stealth (Agility), Piloting, Medicine.",
        "Kept on each sheet as counters: Sanity, Luck, Ammo.",
        "Kept on each sheet as notes: Archetype, Concept, XP, Credits, Gear, Complication.",
    } <= set(roster.remarks)
    vessa, halm, *_ = roster.units
    left = {"HP": (14, 17), "Sanity": (11, 11), "Luck": (3, 4), "Ammo": (9, 12)}
    assert gauges_of(vessa, SOLAR_BLADES) == left
    assert "Ammo" not in gauges_of(halm, SOLAR_BLADES)
    card = unit_preview(SOLAR_BLADES, vessa.sheet, {}).card
    assert {("Willpower", "10"), ("Stealth (Agility)", "2"), ("Piloting", "14")} <= set(card.stats)
    assert dict(card.notes)["Credits"] == "1,200"


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_party_is_exported_and_read_back_unchanged(form):
    party = units_of(PARTY, SOLAR_BLADES)
    assert units_of(write_roster(party, SOLAR_BLADES, form), SOLAR_BLADES) == party


@pytest.mark.parametrize("rules", all_rulesets().values(), ids=all_rulesets())
def test_every_game_keeps_them_and_text_stays_text(rules):
    key = rules.templates()[0].key
    rows = f"Template,Juggling,Sanity,Motto\n{key},12,4/9,=1+1\n{key},,,none"
    units = units_of(rows, rules)
    assert units[0].sheet["own_skills"] == [{"name": "Juggling", "value": 12}]
    assert gauges_of(units[0], rules)["Sanity"] == (4, 9)
    assert [unit.sheet["own_notes"][0]["text"] for unit in units] == ["=1+1", "none"]
    exported = write_roster(units, rules, "csv")
    assert b'"\'=1+1"' in exported
    assert units_of(exported, rules) == units


@pytest.mark.parametrize(
    ("rules", "heading", "cell", "column"),
    [
        (SOLAR_BLADES, "Luck", "12", "Luck"),
        (SOLAR_BLADES, "Luck", "d6", "Note: Luck"),
        (WCRPG, "Luck", "3", "Counter: Luck"),
        (WCRPG, "Tactical", "140", "Tactical"),
        (WCRPG, "Command", "Third Fleet", "Note: Command"),
        (WCRPG, "Tonnage", "4000", "Note: Tonnage"),
        (WCRPG, "Hacking", "40 (with a kit)", "Note: Hacking"),
        (WCRPG, "Birthday", "12/3", "Note: Birthday"),
        (WCRPG, "Counter: Hacking", "4", "Counter: Hacking"),
        (ALTERED_REALMS, "STR", "16 (+3)", "Strength"),
        (ALTERED_REALMS, "Strength", "+3", "Skill: Strength"),
    ],
)
def test_a_column_is_judged_by_its_heading_and_cells(rules, heading, cell, column):
    roster = read(f"Template,{heading}\n{rules.templates()[0].key},{cell}", rules)
    assert (roster.faults, roster.headings[heading]) == ([], column)


@pytest.mark.parametrize("headings", ["Luck,Max Luck", "Current Luck,Luck"])
def test_a_counter_may_take_two_columns(headings):
    (unit,) = units_of(f"Name,HP,{headings}\nAna,9,2,5", SOLAR_BLADES)
    assert gauges_of(unit, SOLAR_BLADES)["Luck"] == (2, 5)


def test_the_gm_may_say_otherwise():
    (unit,) = units_of("Name,Flares,Mood\nMarine,3,Grim", Flares="Counter: Flares", Mood="")
    assert gauges_of(unit, WCRPG)["Flares"] == (3, 3)
    assert "own_notes" not in unit.sheet
    assert "is not a number" in faults_of("Name,Skill: Mood\nMarine,Grim")[0]


def test_a_note_beside_a_second_weapon_is_added_to_the_first():
    (unit,) = units_of("Name,Weapon,Finish\nMarine,Rifle,Black\n,Knife,Rusty")
    assert unit.sheet["own_notes"] == [{"name": "Finish", "text": "Black\nRusty"}]
