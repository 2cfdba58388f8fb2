from playwright.sync_api import expect


def test_a_gm_opens_a_sample_and_a_player_joins(installed_people):
    gm = installed_people.gm("Boarding the Meridian")
    player = installed_people.player(gm, "Pilot")
    expect(player.get_by_text("Kestrel Lead").first).to_be_visible()
