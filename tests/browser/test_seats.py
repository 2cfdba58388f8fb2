"""Joining, leaving and talking, by people who double-click and whose connections fail."""

import re

from playwright.sync_api import expect

from tests.browser.fingers import double_click
from tests.browser.people import (
    PHONE,
    assert_accessible,
    call,
    expect_live,
    invitation,
    open_scenario,
)
from tests.browser.table import button
from tests.browser.test_around_the_table import chat, say

DUEL = """
version: 1
name: Duel
ruleset: wcrpg
sides: [Blue, Red]
fights:
  - name: Yard
    units:
      - {name: Hero, side: Blue, template: marine, player: Hero}
      - {name: Rival, side: Red, template: marine, player: Rival}
"""


def answer(page, question, verb):
    button(page.get_by_role("dialog", name=question), verb).click()


def lose_one_reply(page, pattern):
    """The server gets the request, but the page never hears back."""
    page.evaluate(
        """pattern => {
            const plain = window.fetch;
            window.fetch = async (path, init) => {
                const response = await plain(path, init);
                if (init.method !== "POST" || !path.includes(pattern)) return response;
                window.fetch = plain;
                throw new TypeError("Failed to fetch");
            };
        }""",
        pattern,
    )


def test_opposed_players_join_by_their_own_links_and_nothing_is_lost_unasked(people):
    gm = people.gm(reduced_motion="reduce")
    double_click(gm.get_by_role("button", name="Boarding the Meridian"))
    expect_live(gm)
    assert len(call(gm, "GET", "/battles")) == 1
    open_scenario(gm, DUEL)
    blue, red = invitation(gm, "Blue"), invitation(gm, "Red")
    hero = people.visitor(blue, PHONE)
    expect(hero.get_by_role("listitem")).to_have_text([re.compile("^Hero")])
    double_click(hero.get_by_role("button", name="Hero"))
    expect_live(hero)
    watcher = people.visitor(invitation(gm, "Spectators"), PHONE)
    double_click(button(watcher, "Just watch"))
    expect_live(watcher)

    hero.goto(red[red.index("/join/") :])
    expect(hero.get_by_text("only the GM can give you these parts")).to_be_visible()
    assert_accessible(hero)
    button(hero, "Just watch").click()
    answer(hero, "Give up Hero?", "Cancel")
    hero.get_by_role("link", name="Play on as Hero").click()
    expect_live(hero)

    button(gm, "Invite").click()
    changes = gm.get_by_role("region", name="Who took which part").locator("bdi")
    expect(changes).to_have_text(["Guest 2 came to watch", "Guest 1 took Hero (Blue)"])
    assert_accessible(gm)
    button(gm, "More for Guest 2").click()
    gm.get_by_role("menuitem", name="Revoke their seat").click()
    answer(gm, "Revoke the seat of Guest 2?", "Cancel")
    button(gm, "More for Hero").click()
    gm.get_by_role("menuitem", name="Free this part").click()
    answer(gm, "Take Hero from Guest 1?", "Free the part")
    expect(changes.first).to_have_text("The GM took Hero (Blue) from Guest 1")
    expect(changes).to_have_count(3)

    notice = hero.get_by_role("alert").filter(has_text="The GM has freed your part, Hero")
    expect(notice).to_be_visible()
    assert_accessible(hero)
    button(notice, "OK").click()
    expect(notice).to_have_count(0)


def test_chat_outlasts_a_lost_reply_and_an_outage_and_the_gm_answers_a_spectator(people):
    people.expect_errors("net::ERR_")
    gm = people.gm("Boarding the Meridian", reduced_motion="reduce")
    watcher = people.visitor(invitation(gm), reduced_motion="reduce")
    button(watcher, "Just watch").click()
    heard_by_gm, heard_by_watcher = chat(gm), chat(watcher)
    lose_one_reply(watcher, "/chat")
    say(watcher, "May I play?", to="GM")
    expect(heard_by_gm).to_contain_text("May I play?")

    watcher.route("**/chat", lambda route: route.abort())
    say(watcher, "Hello?", to="GM")
    expect(heard_by_watcher).to_contain_text("Sending…")
    watcher.reload()
    watcher.unroute("**/chat")
    expect(heard_by_gm.locator(".chat-message > p:last-child")).to_have_text(
        ["May I play?", "Hello?"]
    )

    button(gm, "Whisper to Guest 1").first.click()
    gm.keyboard.type("Next round\n")
    expect(chat(watcher).locator(".whisper > p:last-child")).to_have_text(
        ["May I play?", "Hello?", "Next round"]
    )
    assert_accessible(gm)
