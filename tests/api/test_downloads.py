import pytest

from combat.engine.commands import EndBattle
from tests.support.seats import join, new_battle, ok, send
from tests.support.skirmish import skirmish


@pytest.mark.parametrize(
    ("route", "suffix"),
    [
        ("export?format=echelon", "echelon"),
        ("export?format=html", "html"),
        ("report/file?format=md", "md"),
    ],
)
def test_a_files_name_says_whose_view_it_holds(host, route, suffix):
    battle = new_battle(host, skirmish())["id"]
    ann = join(host, battle, "ann")

    def whose(client, viewpoint=""):
        header = client.get(f"/api/battles/{battle}/{route}&{viewpoint}").headers
        name = header["Content-Disposition"].removeprefix('attachment; filename="Test (')
        return name.removesuffix(f').{suffix}"')

    assert whose(host) == "GM"
    assert whose(ann) == whose(host, "player=ann") == "player ann"
    assert whose(host, "spectator=true") == "spectator"
    ok(send(host, battle, EndBattle()))
    ok(host.put(f"/api/battles/{battle}/replay/openness", json={"disclosed": True}))
    assert whose(ann) == "GM", "a battle that is opened to all gives them the GM's view"
