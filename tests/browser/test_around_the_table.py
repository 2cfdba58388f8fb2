"""Chat, pings, pictures, the TV and printed sheets, with several people at once."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, assert_accessible, expect_live, invitation, open_scenario
from tests.browser.table import DRILL, button, card, choose, fight, log, submit
from tests.support.images import image_file

ODD_TEXT = "<img src=x onerror=alert(1)> **שלום** 🎲"
MAGENTA = (255, 0, 255)


def chat(page):
    page.get_by_role("tab", name="Chat").click()
    return page.get_by_role("log", name="Messages")


def say(page, text, to="Everyone"):
    page.get_by_label("Send to").select_option(label=to)
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Message", exact=True)).to_have_value("")


def open_tv(gm):
    dialog = choose(gm, "GM tools", "The room's TV")
    with gm.context.expect_page() as opened:
        dialog.get_by_role("link", name="Open the TV view").click()
    submit(dialog, "Close")
    expect(opened.value.get_by_role("application")).to_be_visible()
    return opened.value


def give_picture(dialog, colour):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": image_file(colour=colour)}
    dialog.locator("input[type=file]").set_input_files(file)
    expect(dialog.get_by_role("img")).to_be_visible()


def shows_magenta(page):
    """Whether the map draws the backdrop, which it dims."""
    pixels = Image.open(BytesIO(page.get_by_test_id("map").screenshot())).convert("RGB")
    tinted = [n for n, (r, g, b) in pixels.getcolors(10**7) if min(r, b) > g + 40]
    return sum(tinted) > 10_000


def test_chat_and_whispers_stay_text_and_reach_their_seats(people):
    gm = people.gm("Boarding the Meridian", reduced_motion="reduce")
    pilot, sergeant = people.player(gm, "Pilot"), people.player(gm, "Sergeant")
    heard_by_gm, heard_by_pilot = chat(gm), chat(pilot)
    say(gm, "The torpedo is a dud", to="Pilot")
    say(pilot, "Keep the GM busy", to="Sergeant")
    say(pilot, ODD_TEXT)

    expect(heard_by_gm.get_by_text(ODD_TEXT, exact=True)).to_be_visible()
    expect(heard_by_gm).not_to_contain_text("busy")
    expect(heard_by_pilot).to_contain_text("whispers to Pilot")
    expect(sergeant.get_by_role("tab", name="Chat")).to_have_text("Chat2")
    sergeant.reload()
    expect(sergeant.get_by_role("tab", name="Chat")).to_have_text("Chat2")
    expect(chat(sergeant)).to_contain_text("Keep the GM busy")
    expect(sergeant.get_by_role("tab", name="Chat")).to_have_text("Chat")
    assert "a dud" not in sergeant.content()
    assert_accessible(sergeant)
    choose(pilot, "Table menu", "Light theme")
    assert_accessible(pilot)


def test_the_tv_keeps_secrets_follows_pings_and_action_and_shows_the_code(people):
    gm = people.gm("Boarding the Meridian", reduced_motion="reduce")
    pilot = people.player(gm, "Pilot", LAPTOP, reduced_motion="reduce")
    fight(gm, "High orbit").click()
    card(gm, "Jackal Two")
    button(gm, "Hide").click()
    expect(button(gm, "Reveal")).to_be_visible()
    tv = open_tv(gm)
    on_show = tv.get_by_role("application")

    for name in ("Outer patrol", "High orbit"):
        fight(pilot, name).click()
        button(pilot, "Ping").click()
        pilot.get_by_role("application").click(position={"x": 60, "y": 200})
        expect(on_show).to_have_accessible_name(f"Map of {name}")
    expect(on_show.locator("[data-unit=jackal-one]")).to_have_count(1)
    assert "Jackal Two" not in tv.content()

    fight(gm, "Hangar deck").click()
    card(gm, "Marine 1")
    choose(gm, "More for the selection", "Kill")
    expect(tv.get_by_role("log")).to_contain_text("Marine 1 is dead")
    expect(on_show).to_have_accessible_name("Map of Hangar deck")
    assert_accessible(tv)

    link = invitation(gm)
    dialog = choose(gm, "GM tools", "The room's TV")
    button(dialog, "Show the join code").click()
    expect(tv.get_by_role("region", name="Join code")).to_contain_text(link)
    submit(dialog, "Close")
    button(gm, "Invite").click()
    button(gm, "Replace the link").click()
    button(gm, "Replace").click()
    expect(gm.get_by_role("textbox", name="Link to join")).not_to_have_value(link)
    gm.keyboard.press("Escape")
    link = invitation(gm)
    expect(tv.get_by_role("region", name="Join code")).to_contain_text(link)
    tv.reload()
    expect(tv.get_by_role("region", name="Join code")).to_contain_text(link)
    button(choose(gm, "GM tools", "The room's TV"), "Hide it").click()
    expect(tv.get_by_role("region", name="Join code")).to_have_count(0)


def test_pictures_reach_a_player_once_seen_and_go_onto_printed_sheets(people):
    gm = people.gm(reduced_motion="reduce")
    open_scenario(gm, DRILL)
    hero = people.player(gm, "Hero", LAPTOP, reduced_motion="reduce")
    assert not shows_magenta(hero)
    dialog = choose(gm, "More for the fight", "Background picture")
    with hero.expect_response("**/pictures/*"):
        give_picture(dialog, MAGENTA)
    dialog.get_by_label("Width (m)").fill("400")
    assert_accessible(gm)
    submit(dialog, "Done")
    assert any(shows_magenta(hero) for _ in range(20))

    card(gm, "Thug 1")
    button(gm, "Hide").click()
    give_picture(choose(gm, "More for the selection", "Portrait"), "green")
    submit(dialog, "Done")
    button(gm, "Reveal").click()
    expect(log(hero)).to_contain_text("Thug 1 is revealed")
    expect(card(hero, "Thug 1").locator("image")).to_have_count(1)

    choose(hero, "Table menu", "Print unit sheets")
    expect(hero.get_by_role("article")).to_have_count(1)
    expect(hero.get_by_role("article", name="Hero")).to_contain_text("9,000 / 9,000")
    hero.get_by_label("Whose sheets").select_option(label="Red")
    expect(hero.get_by_role("article", name="Thug 1").locator("img")).to_have_js_property(
        "naturalWidth", 256
    )
    assert_accessible(hero)
    hero.emulate_media(media="print")
    expect(button(hero, "Print")).to_be_hidden()
    hero.emulate_media(media="screen")
    hero.get_by_role("link", name="Back to the table").click()
    expect_live(hero)
