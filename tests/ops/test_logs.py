import json
import logging

from django.test import Client
from django.urls import path

from config.logs import HidePaths, JsonLines


def broken(request, token):
    raise ZeroDivisionError


urlpatterns = [path("gm/<token>", broken)]


def test_a_failing_request_is_logged_by_its_route_and_never_its_token(settings, caplog):
    settings.ROOT_URLCONF = __name__
    caplog.set_level(logging.INFO)
    client = Client(raise_request_exception=False, enforce_csrf_checks=True)
    client.get("/gm/s3cret?also=s3cret")
    client.post("/gm/s3cret")
    client.get("/mistyped/s3cret")

    text = [JsonLines().format(record) for record in caplog.records if HidePaths().filter(record)]
    lines = [json.loads(line) for line in text]
    assert "s3cret" not in "".join(text)
    assert [(line["route"], line["status"]) for line in lines if "route" in line] == [
        ("/gm/<token>", 500),
        ("/gm/<token>", 403),
        ("unrouted", 404),
    ]
    assert any("ZeroDivisionError" in line.get("exception", "") for line in lines)
