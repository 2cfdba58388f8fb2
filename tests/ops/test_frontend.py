import mimetypes
import zlib

import pytest

SCRIPT = b"console.log('ready');" * 5000


@pytest.fixture(autouse=True)
def bundle(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path / "app"
    (tmp_path / "app" / "assets").mkdir(parents=True)
    (tmp_path / "app" / "index.html").write_text("<title>Echelon</title>")
    (tmp_path / "app" / "assets" / "main-1a2b.js").write_bytes(SCRIPT)
    (tmp_path / "app" / "icon.svg").write_text("<svg/>")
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
    # In one piece, since a browser may read no further than the first.
    assert zlib.decompress(packed.content, wbits=31) == SCRIPT
    assert "immutable" in packed["Cache-Control"]
    assert client.get("/static/app/assets/main-1a2b.js").content == SCRIPT


def test_a_range_is_answered_with_the_whole_file(client):
    response = client.get("/static/app/assets/main-1a2b.js", headers={"Range": "bytes=0-999"})
    assert (response.status_code, response.content) == (200, SCRIPT)


def test_a_script_is_one_whatever_the_system_calls_it(client, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert "javascript" in client.get("/static/app/assets/main-1a2b.js")["Content-Type"]


def test_a_file_with_no_hash_in_its_name_is_asked_for_each_time(client):
    icon = client.get("/static/app/icon.svg")
    assert icon["Cache-Control"].startswith("max-age=0")
    again = client.get("/static/app/icon.svg", headers={"If-None-Match": icon["ETag"]})
    assert (again.status_code, again.get("Content-Type")) == (304, None)


def test_a_file_has_the_pages_security_headers(client):
    page, icon = client.get("/"), client.get("/static/app/icon.svg")
    for name in ("Content-Security-Policy", "X-Content-Type-Options", "X-Frame-Options"):
        assert icon[name] == page[name]


@pytest.mark.parametrize("name", ["assets/old.js", "assets", "a%00b", "x" * 5000])
def test_a_missing_asset_is_not_answered_with_the_page(client, name):
    assert client.get(f"/static/app/{name}").status_code == 404


@pytest.mark.parametrize("name", ["../private.txt", "..%2Fprivate.txt", "..%5Cprivate.txt"])
def test_nothing_outside_the_bundle_is_served(client, name):
    assert client.get(f"/static/app/{name}").status_code == 404
