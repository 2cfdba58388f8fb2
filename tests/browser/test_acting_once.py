"""One intention acts once, however it is doubled, and is not lost without a question."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_click, double_tap, hurry, press_again
from tests.browser.people import (
    LAPTOP,
    LOST_CONNECTION,
    People,
    call,
    expect_round,
    open_scenario,
)
from tests.browser.table import (
    DRILL,
    button,
    card,
    declare_an_attack,
    orders,
    press_next,
    round_bar,
    submit,
    targets,
)


@pytest.fixture
def laptop(shared_laptop):
    return shared_laptop


@pytest.fixture
def gm(people):
    page = people.gm(reduced_motion="reduce")
    open_scenario(page, DRILL)
    return page


def stored(page):
    """The server's screen, once this page has had an answer to all that it sent."""
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('outbox'))")
    return call(page, "GET", page.evaluate("location.pathname"))


def test_the_gms_buttons_and_keys(people, gm):
    button(round_bar(gm), "Accept 2 proposals").click()
    button(gm, "Resolve without them").click()
    expect(button(round_bar(gm), "Accept 2 proposals")).to_be_enabled()
    press_again(gm, 400)
    assert stored(gm)["view"]["clock"]["waiting_for_gm"]

    press_next(gm)
    expect_round(gm, 3)
    expect(round_bar(gm).locator("[aria-busy=true]")).to_have_count(0)
    hurry(gm, 120)
    gm.keyboard.press("Shift+N")
    assert stored(gm)["view"]["clock"]["round"] == 3

    double_click(button(gm, "Undo"))
    assert stored(gm)["history"]["epoch"] == 1
    for key in ("Enter", "Space"):
        button(gm, "Undo").focus()
        epoch = stored(gm)["history"]["epoch"]
        for _ in range(3):
            gm.keyboard.down(key)  # held, so that it repeats
            stored(gm)
        gm.keyboard.up(key)
        stored(gm)
        hurry(gm)
        gm.keyboard.press(key)
        assert stored(gm)["history"]["epoch"] == epoch + 1
    expect(gm.locator(".toast")).to_have_count(0)

    # Slow presses, while the first has no answer.
    people.expect_errors(LOST_CONNECTION)
    gm.context.set_offline(True)
    expect(gm.get_by_text("Reconnecting")).to_be_visible()
    button(gm, "Redo").click()
    press_again(gm, 2000)
    gm.keyboard.press("Shift+Z")
    expect(gm.get_by_text("Reconnecting · 1 to send")).to_be_visible()


def test_a_players_targets_and_repeat(people, gm):
    phone = people.player(gm, "Hero")
    double_tap(targets(phone).first)
    expect(phone.get_by_role("list", name="Picked actions").get_by_role("listitem")).to_have_count(
        1
    )
    double_tap(button(phone, "Declare"))
    button(round_bar(gm), "Accept 2 proposals").click()
    expect_round(gm, 2)
    button(round_bar(gm), "Accept 2 proposals").click()
    expect(round_bar(phone)).to_have_text("Waiting for you")
    repeat = orders(phone).get_by_role("button", name="Repeat")
    repeat.tap()
    expect_round(phone, 3)
    expect(repeat).to_be_enabled()
    press_again(phone, touch=True)
    assert stored(phone)["view"]["clock"]["waiting_for"]


def test_one_typed_die_serves_one_attack(people, gm):
    hero = people.player(gm, "Hero", LAPTOP)
    command = {"type": "use_real_dice", "on": True}
    body = {"type": "command", "id": "real", "round": 1, "epoch": 0, "command": command}
    call(hero, "POST", f"{hero.evaluate('location.pathname')}/commands", body)
    targets(hero).first.click()
    expect(orders(hero).get_by_text("or add an action")).to_be_visible()
    declare_an_attack(hero)
    button(round_bar(gm), "Accept 2 proposals").click()

    die = hero.get_by_label("Die 1")
    die.fill("50")
    first = stored(hero)["view"]["clock"]["step"]
    # With no answer yet, the die is still in its field for the later presses.
    people.expect_errors(LOST_CONNECTION)
    hero.context.set_offline(True)
    expect(hero.get_by_text("Reconnecting")).to_be_attached()
    button(hero, "That is what I rolled").click()
    press_again(hero, 120)
    die.press("Enter")
    hero.context.set_offline(False)
    expect(die).to_have_value("")
    clock = stored(hero)["view"]["clock"]
    assert clock["roll"]["unit"] == "hero"
    assert clock["step"] != first
    expect(hero.locator(".toast")).to_have_count(0)


def test_quick_play_on_different_controls_is_not_held_up(gm):
    button(gm, "Table menu").click()
    hurry(gm, 120)
    gm.get_by_role("menuitem", name="Light theme").click()
    expect(gm.locator("html")).to_have_attribute("data-theme", "light")

    gm.keyboard.press("j")
    first = gm.get_by_role("article").get_attribute("aria-label")
    hurry(gm, 120)
    gm.keyboard.press("j")
    expect(gm.get_by_role("article")).not_to_have_attribute("aria-label", first)

    zoom = button(gm, "Zoom in")
    zoom.evaluate(
        "button => button.addEventListener('click', () => { window.zooms ??= 0; zooms++ })"
    )
    zoom.dblclick()
    assert gm.evaluate("zooms") == 2


def test_a_double_click_by_the_real_clock_opens_a_menu_and_leaves_it_open(chromium, laptop):
    gm = People(chromium.plain, laptop).gm(device=LAPTOP)
    open_scenario(gm, DRILL)
    button(gm, "Table menu").dblclick()
    expect(gm.get_by_role("menuitem", name="Keys")).to_be_visible()


def test_a_dialog_with_changes_asks_before_it_closes(gm):
    def edit():
        card(gm, "Hero").get_by_role("button", name="Edit").click()
        return gm.get_by_role("dialog", name="Hero")

    question = gm.get_by_role("dialog", name="Discard your changes?")
    form = edit()
    expect(form).to_be_visible()
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("dialog")).to_have_count(0)

    edit().get_by_label("Name", exact=True).fill("Heroine")
    for _ in range(3):
        gm.keyboard.press("Escape")
        expect(question).to_be_visible()
        gm.keyboard.press("Escape")
        expect(question).to_have_count(0)
    form.evaluate("dialog => dialog.close()")  # as a phone's back gesture may
    button(question, "Keep editing").click()
    expect(form.get_by_label("Name", exact=True)).to_have_value("Heroine")
    button(form, "Close").click()
    button(question, "Discard").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)


def test_a_player_is_told_when_their_order_is_gone(people, gm):
    phone = people.player(gm, "Hero")
    declare_an_attack(phone)
    expect(orders(phone)).to_contain_text("Declared")
    expect(round_bar(gm)).not_to_contain_text("Hero")
    button(gm, "Undo").click()
    gone = "The GM undid something, so your order for Hero is gone."
    expect(phone.locator(".toast")).to_have_text(gone)
    expect(orders(phone)).to_contain_text(gone)

    declare_an_attack(phone)
    expect(orders(phone)).to_contain_text("Declared")
    expect(orders(phone)).not_to_contain_text(gone)
    card(gm, "Hero").get_by_role("button", name="Edit").click()
    gm.get_by_role("tab", name="Stats").click()
    gm.get_by_role("button", name=re.compile("^Remove")).first.click()
    submit(gm.get_by_role("dialog"), "Save")
    expect(orders(phone)).to_contain_text("Hero needs new orders")
