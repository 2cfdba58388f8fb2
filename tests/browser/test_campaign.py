from playwright.sync_api import expect

from tests.browser.people import call
from tests.browser.table import button


def test_two_tabs_that_change_different_house_rules_keep_both(people):
    first = people.gm()
    call(first, "POST", "/campaigns", {"name": "War"})
    tabs = {"Skill points for +1": first, "A side breaks at": first.context.new_page()}
    for tab in tabs.values():
        tab.goto("/campaign")
        tab.get_by_role("tab", name="WCRPG").click()
    for changed, (rule, tab) in enumerate(tabs.items(), 1):
        tab.get_by_label(rule).fill("10")
        button(tab, "Apply").click()
        expect(tab.get_by_text("Changed", exact=True)).to_have_count(changed)
