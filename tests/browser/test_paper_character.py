"""A character's own sheet on a phone, and another unit once that character is down."""

from playwright.sync_api import expect

from tests.browser.people import assert_accessible, open_scenario
from tests.browser.table import button, card, orders, round_bar, submit

PARTY = """
version: 1
name: Cantina
ruleset: solar_blades
sides: [Crew, Guards]
fights:
  - name: Bar
    units:
      - name: Vessa
        side: Crew
        player: Vessa
        stats:
          agility: 15
          own_skills: [{name: Stealth, value: 2, attribute: Agility}]
          own_counters: [{name: Luck, maximum: 4}]
          own_notes: [{name: Debt, text: Owes the harbour master}]
      - {name: Hand, side: Crew, template: deckhand, count: 2}
      - {name: Guard, side: Guards, template: deckhand}
"""


def test_a_player_uses_their_sheet_falls_and_is_handed_another_unit(people):
    gm = people.gm()
    open_scenario(gm, PARTY)
    phone = people.player(gm, "Vessa")
    vessa = phone.get_by_role("article", name="Vessa")
    button(vessa, "Spend 1 Luck").tap()
    expect(vessa).to_contain_text("3 / 4")
    button(gm, "Undo").click()
    expect(vessa).to_contain_text("4 / 4")

    gm.keyboard.press("Escape")
    card(gm, "Vessa")
    gm.keyboard.press("e")
    editor = gm.get_by_role("dialog")
    editor.get_by_role("tab", name="Stats").click()
    button(editor, "Debt").click()
    editor.get_by_label("Text").fill("Paid in full")
    submit(editor, "Save")
    vessa.get_by_text("Sheet", exact=True).tap()
    expect(vessa).to_contain_text("Paid in full")

    button(vessa, "Roll a check").tap()
    checks = phone.get_by_role("dialog")
    checks.get_by_label("Modifier").fill("-3")
    button(checks, "Stealth 70%").tap()
    expect(checks.get_by_role("status")).to_contain_text("Vessa checks Stealth at -3: ")
    assert_accessible(phone)
    phone.keyboard.press("Escape")

    gm.keyboard.press("e")
    editor.get_by_label("HP").fill("0")
    submit(editor, "Save")
    button(gm, "1 only watching").click()
    submit(gm.get_by_role("dialog"), "Hand 2")
    expect(phone.get_by_text("You now command Hand 2")).to_be_visible()
    button(orders(phone), "Hold").tap()
    expect(round_bar(phone)).to_have_text("Waiting for the GM")
