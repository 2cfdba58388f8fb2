"""The parts of the table's screen, found as a person finds them, and a battle to practise in."""

import re

from playwright.sync_api import expect

# Nobody here can be killed in a few rounds, whatever the dice do.
DRILL = """
version: 1
name: Drill <b>yard</b> 🎲
ruleset: wcrpg
options: {allow_real_dice: true}
sides: [Blue, Red]
fights:
  - name: Yard
    units:
      - {name: Hero, side: Blue, template: marine, stats: {hp: 9000}, player: Hero, at: [0, 0]}
      - {name: Thug 1, side: Red, template: marine, stats: {hp: 9000}, group: Thugs, at: [50 m, 0]}
      - {name: Thug 2, side: Red, template: marine, stats: {hp: 9000}, group: Thugs, at: [0, 50 m]}
"""
# The same for a boarding of the flagship sample's size. The sentries stay in the hero's sight.
DECK_DRILL = """
version: 1
name: Deck drill
ruleset: wcrpg
options: {allow_real_dice: true}
sides: [Blue, Red]
fights:
  - name: Deck
    plan: {stock: cruiser}
    units:
      - &blue {name: Watch, side: Blue, template: marine, stats: {hp: 9000}, room: Suit room}
      - {name: Hero, side: Blue, template: marine, stats: {hp: 9000}, player: Hero, at: [29 m, 6 m]}
      - {<<: *blue, name: Guard, count: 4, room: Bridge}
      - {<<: *blue, side: Red, name: Sentry, count: 3, room: Hangar, stance: hold}
      - {<<: *blue, side: Red, name: Boarder, count: 3, room: Airlock}
"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def orders(page):
    return page.get_by_role("region", name="Orders")


def targets(page):
    """The options that show a chance to hit."""
    return orders(page).get_by_role("button", name=re.compile(r"\d+%$"))


def round_bar(page):
    return page.get_by_role("region", name="Round", exact=True)


def log(page):
    return page.get_by_role("region", name="Log", exact=True)


def fight(page, name):
    return page.get_by_role("list", name="Fights").get_by_role("button", name=name)


def unit_row(page, name):
    roster = page.get_by_role("list", name="Initiative order")
    return roster.get_by_role("button", name=re.compile(f"^{name}"))


def press_next(gm, key="Shift+N"):
    """The keys that move the round on are idle until the GM's last command has its answer."""
    expect(round_bar(gm).locator("[aria-busy=true]")).to_have_count(0)
    gm.keyboard.press(key)


def declare_an_attack(page):
    targets(page).first.click()
    button(orders(page), "Declare").click()


def choose(page, menu, item):
    """Picks from a drop-down menu. Gives the dialog, if that opens one."""
    button(page, menu).click()
    page.get_by_role("menuitem", name=item, exact=True).click()
    return page.get_by_role("dialog")


def submit(dialog, verb):
    button(dialog, verb).click()
    expect(dialog).to_have_count(0)


def card(page, name):
    """Selects a unit, on a screen that is wide enough to show the list beside it."""
    unit_row(page, re.escape(name)).click()
    return page.get_by_role("article", name=name, exact=True)
