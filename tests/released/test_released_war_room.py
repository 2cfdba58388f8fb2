"""The war room on the summaries that release 0.1.0 stored."""

from tests.released.test_released_database import KEPT, upgraded  # noqa: F401 - a fixture
from tests.support.seats import ok


def test_it_knows_what_waits_and_how_a_battle_ended(upgraded):  # noqa: F811
    (campaign,) = KEPT["shown"]["campaigns"]
    with upgraded.gm_client() as gm:
        board = ok(gm.get(f"/api/campaigns/{campaign}/dashboard"))["battles"]
    rolling, settled, ended = (board[KEPT["battles"][k]] for k in ("rolling", "settled", "ended"))
    assert rolling["need"] == "ruling"
    assert rolling["summary"]["roll"]
    assert "result" in (settled["need"], *settled.get("also", ()))
    assert ended["latest"] == "No winner: by the GM's ruling"
