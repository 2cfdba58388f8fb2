import gzip

import pytest

SCRIPT = b"console.log('ready');" * 50


@pytest.fixture(autouse=True)
def bundle(settings, tmp_path):
    settings.FRONTEND_DIR = tmp_path / "app"
    (tmp_path / "app" / "assets").mkdir(parents=True)
    (tmp_path / "app" / "index.html").write_text("<title>Echelon</title>")
    (tmp_path / "app" / "assets" / "main-1a2b.js").write_bytes(SCRIPT)
    (tmp_path / "private.txt").write_text("private")


@pytest.mark.parametrize("path", ["/", "/any/screen/7"])
def test_every_page_is_the_app_under_a_strict_policy(client, path):
    response = client.get(path)
    assert response.content == b"<title>Echelon</title>"
    assert response["Cache-Control"] == "no-cache"
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]


def test_hashed_assets_are_compressed_and_kept(client):
    packed = client.get("/static/app/assets/main-1a2b.js", headers={"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(packed.content) == SCRIPT
    assert "immutable" in packed["Cache-Control"]
    assert "javascript" in packed["Content-Type"]
    assert client.get("/static/app/assets/main-1a2b.js").content == SCRIPT


@pytest.mark.parametrize("name", ["assets/old.js", "assets", "a%00b", "x" * 5000])
def test_a_missing_asset_is_not_answered_with_the_page(client, name):
    assert client.get(f"/static/app/{name}").status_code == 404


def test_nothing_outside_the_bundle_is_served(client):
    assert client.get("/static/app/../private.txt").status_code == 400
