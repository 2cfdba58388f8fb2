"""The GM overrules units and rolls, while a player watches the result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, assert_accessible, call, expect_round, open_scenario
from tests.browser.table import (
    DRILL,
    button,
    card,
    choose,
    declare_an_attack,
    log,
    orders,
    round_bar,
    submit,
    unit_row,
)

MORE = "More for the selection"
ODD_NAME = "<i>مرحبا 🦊"


@pytest.fixture
def gm(people):
    page = people.gm(reduced_motion="reduce")
    open_scenario(page, DRILL)
    return page


@pytest.fixture
def hero(people, gm):
    return people.player(gm, "Hero", LAPTOP, reduced_motion="reduce")


def record(gm, unit):
    return call(gm, "GET", f"/battles/{gm.url.rpartition('/')[2]}/record?unit={unit}")


def resolve(gm):
    round_bar(gm).get_by_role("button", name=re.compile("Accept . proposal")).click()


def test_a_group_is_harmed_healed_given_a_condition_and_edited(gm, hero):
    dialog = gm.get_by_role("dialog")
    gm.get_by_role("button", name="Thugs 2 of 2").click()
    button(gm, "Damage").click()
    dialog.get_by_label("Amount").fill("30")
    dialog.get_by_label("Scale").select_option("vehicle")
    assert_accessible(gm)
    submit(dialog, "Damage")
    expect(unit_row(hero, "Thug 2")).to_contain_text("8,730 / 9,000")  # armour stops 30
    gm.keyboard.press("x")
    dialog.get_by_label("Amount").fill("100")
    submit(dialog, "Heal")
    expect(unit_row(hero, "Thug 1")).to_contain_text("8,830 / 9,000")

    gm.keyboard.press("c")
    dialog.get_by_label("Condition").fill("pinned")
    dialog.get_by_label("Rounds").fill("2")
    dialog.get_by_label("Ends at").select_option("turn_end")
    assert_accessible(gm)
    submit(dialog, "Apply")
    expect(card(hero, "Thug 2")).to_contain_text("pinned, 2 rounds")
    gm.keyboard.press("c")
    button(dialog, "Lift pinned").click()
    expect(log(hero)).to_contain_text("Thug 2 is no longer pinned")
    submit(dialog, "Cancel")

    gm.keyboard.press("e")
    dialog.get_by_role("tab", name="Stats").click()
    dialog.get_by_label("Marksmanship").fill("77")
    assert_accessible(gm)
    submit(dialog, "Save")
    assert [record(gm, f"thug-{n}")["sheet"]["marksmanship"] for n in (1, 2)] == [77, 77]

    card(gm, "Thug 1")
    button(gm, "Edit").click()
    dialog.get_by_label("Name").fill(ODD_NAME)
    dialog.get_by_label("Side").select_option(label="Blue")
    dialog.get_by_label("Played by").select_option(label="Hero")
    dialog.get_by_label("Group").fill("")
    dialog.get_by_label("Armour", exact=True).fill("7")
    assert_accessible(gm)
    submit(dialog, "Save")
    expect(hero.get_by_role("list", name="Your units")).to_contain_text(ODD_NAME)
    expect(card(hero, ODD_NAME)).to_contain_text("7 / 30")
    expect(unit_row(hero, re.escape(ODD_NAME))).to_contain_text("8,830 / 9,000")


def test_turning_a_group_is_one_step_to_undo(gm):
    def facings():
        units = call(gm, "GET", f"/battles/{gm.url.rpartition('/')[2]}")["view"]["units"]
        return [units[f"thug-{n}"].get("facing", 0) for n in (1, 2)]

    before = facings()
    gm.get_by_role("button", name="Thugs 2 of 2").click()
    dialog = choose(gm, MORE, "Move")
    dialog.get_by_label("Facing").select_option(label="South-west")
    submit(dialog, "Move")
    assert facings() == [225, 225] != before
    button(gm, "Undo").click()
    expect(button(gm, "Redo")).to_be_enabled()
    assert facings() == before


def test_hidden_reinforcements_are_crewed_revealed_destroyed_and_removed(gm, hero):
    name, dialog = "Battle tank", choose(gm, "GM tools", "Add units")
    dialog.get_by_label("Search").fill("battle tank")
    dialog.get_by_label("Hidden from the other sides").check()
    dialog.get_by_role("button", name="More of").first.click()
    assert_accessible(gm)
    submit(dialog, "Add 1 unit")
    dialog = choose(gm, "GM tools", "Write a note")
    dialog.get_by_label("Note").fill("It waits behind the shed")
    dialog.get_by_label("Secret").check()
    submit(dialog, "Add the note")
    gm.keyboard.press("w")
    dialog.get_by_label("Note").fill("An engine coughs")
    submit(dialog, "Add the note")
    expect(log(hero)).to_contain_text("An engine coughs")
    expect(log(gm)).to_contain_text("behind the shed")
    assert name not in hero.content()
    assert "behind the shed" not in hero.content()

    card(gm, name)
    button(gm, "Reveal").click()
    expect(unit_row(hero, name)).to_be_visible()
    card(gm, "Thug 1")
    choose(gm, MORE, "Move").get_by_label("Where").select_option(label=f"Riding {name}")
    dialog.get_by_label("Post").select_option("gunner")
    assert_accessible(gm)
    submit(dialog, "Move")
    expect(card(hero, "Thug 1")).to_contain_text(re.compile(f"gunner.*{name}"))
    choose(gm, MORE, "Move").get_by_label("Where").select_option(label="Yard")
    submit(dialog, "Move")
    expect(log(hero)).to_contain_text("Thug 1 joins the fight: Yard")

    card(gm, name)
    choose(gm, MORE, "Destroy")
    expect(unit_row(hero, name)).to_contain_text("destroyed")
    choose(gm, MORE, "Revive")
    expect(log(hero)).to_contain_text(f"{name} is back in the fight")
    choose(gm, MORE, "Remove from the battle")
    expect(unit_row(hero, name)).to_have_count(0)


def test_a_forced_miss_is_changed_to_a_hit_from_the_log(gm, hero):
    card(gm, "Hero")
    dialog = choose(gm, MORE, "Force the next roll")
    dialog.get_by_label("Faces").fill("99")
    submit(dialog, "Force")
    expect(gm.get_by_text("Next roll: 99")).to_be_visible()
    declare_an_attack(hero)
    resolve(gm)
    expect_round(hero, 2)
    shot = log(hero).get_by_role("button", name="Hero fires")
    expect(shot).to_contain_text("miss")

    log(gm).get_by_role("button", name="Hero fires").click()
    button(gm, "Change the roll").click()
    dialog.get_by_label("New faces for d%").fill("120")
    button(dialog, "Change and play on").click()
    expect(dialog.get_by_role("alert")).to_contain_text("reads 0 to 99")
    assert_accessible(gm)
    dialog.get_by_label("New faces").fill("10")
    submit(dialog, "Change and play on")
    expect(shot).to_contain_text(re.compile(r"\bhit"))
    expect_round(hero, 2)
    shot.click()
    expect(log(hero)).to_contain_text("rolled 10 (set by the GM)")


def test_a_ruling_on_an_attempt_and_a_downed_characters_fate(gm, hero):
    dialog = gm.get_by_role("dialog")
    button(orders(hero), "Try something").click()
    hero.get_by_label("What do you try?").fill("drop the <b>crane</b> on him")
    hero.keyboard.press("Enter")
    button(orders(hero), "Declare").click()
    resolve(gm)
    gm.get_by_role("button", name="1 to rule on").click()
    expect(dialog).to_contain_text("drop the <b>crane</b> on him")
    expect(dialog).to_contain_text("d%: ")
    dialog.get_by_label("Check", exact=True).select_option(label="Other dice")
    dialog.get_by_label("Target number").fill("12")
    dialog.get_by_label("Real dice").fill("14")
    for outcome, amount in (("On a success", "500"), ("On a failure", "1")):
        effects = dialog.get_by_role("group", name=outcome)
        button(effects, "Add an effect").click()
        effects.get_by_role("menuitem", name="Damage").click()
        effects.get_by_label("To", exact=True).select_option(label="Thug 2")
        effects.get_by_label("Amount").fill(amount)
    assert_accessible(gm)
    submit(dialog, "Make the check")
    expect(log(hero)).to_contain_text("on him”: success (real dice)")
    expect(unit_row(hero, "Thug 2")).to_contain_text("8,530 / 9,000")
    expect(orders(hero)).not_to_contain_text("Waiting for the GM's ruling")

    choose(gm, MORE, "Knock down")
    button(gm, "Back on their feet").click()
    expect(log(hero)).to_contain_text("Hero is back in the fight")
    choose(gm, MORE, "Knock down")
    button(gm, "Roll for it").click()
    dialog.get_by_label("Real dice").fill("99")
    submit(dialog, "Make the check")
    expect(log(hero)).to_contain_text("Hero is dead")
    expect(gm.get_by_role("button", name="to rule on")).to_have_count(0)


def test_a_ruling_is_saved_as_a_button_and_used_in_a_surprise_round(gm, hero):
    dialog = gm.get_by_role("dialog")
    button(gm, "Set up").click()
    dialog.get_by_label("Surprised").select_option(label="Red")
    submit(dialog, "Save")
    card(gm, "Hero")
    choose(gm, MORE, "Call for a check")
    dialog.get_by_role("tab", name="It succeeds").click()
    button(dialog, "Add an effect").click()
    dialog.get_by_role("menuitem", name="Damage").click()
    dialog.get_by_label("To", exact=True).select_option(label="Thug 2")
    dialog.get_by_label("Amount").fill("100")
    dialog.get_by_label("Then save it as an ability").check()
    button(dialog, "Make the ruling").click()
    dialog.get_by_label("Ability", exact=True).fill("Grenade")
    dialog.get_by_label("Used on").select_option(label="An area")
    dialog.get_by_label("Range (m)").fill("60")
    dialog.get_by_label("Area (m across)").fill("6")
    dialog.get_by_label("Uses in a battle").fill("3")
    assert_accessible(gm)
    submit(dialog, "Save")

    button(orders(hero), "Grenade").click()
    option = orders(hero).get_by_role("button", name="Thug 2")
    expect(option).to_contain_text("100 character damage")
    option.click()
    button(orders(hero), "Declare").click()
    expect(log(hero)).to_contain_text("Hero uses Grenade on Thug 2")
    expect(unit_row(hero, "Thug 2")).to_contain_text("8,830 / 9,000")
    expect_round(hero, 2)
