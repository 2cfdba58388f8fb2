from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client

from combat.accounts import throttle
from combat.accounts.models import SignInAttempt

HOME, ELSEWHERE = "192.0.2.1", "198.51.100.1"


@pytest.fixture(autouse=True)
def gm(settings, database):
    settings.SERVER_MODE = True
    User.objects.create_user("gm", password="right")


def sign_in(password, name="gm", address=HOME, **form):
    form |= {"username": name, "password": password}
    return Client().post("/accounts/sign-in", form, REMOTE_ADDR=address)


def guess(times):
    assert {sign_in("wrong").status_code for _ in range(times)} == {200}


def test_the_right_password_leads_back_to_this_site_only():
    assert sign_in("right", next="/battles/3").url == "/battles/3"
    assert sign_in("right", next="https://other.test/").url == "/"


def test_a_wrong_name_and_a_wrong_password_read_the_same():
    for response in (sign_in("wrong"), sign_in("right", name="<b>nobody")):
        assert "That name and password do not match." in response.text
        assert "<b>" not in response.text


def test_after_ten_guesses_even_the_right_password_waits_but_only_there():
    guess(10)
    refused = sign_in("right")
    assert (refused.status_code, refused["Retry-After"]) == (429, "900")
    assert sign_in("right", address=ELSEWHERE).status_code == 302
    SignInAttempt.objects.update(at=F("at") - timedelta(minutes=15))
    assert sign_in("right").status_code == 302


def test_signing_in_forgives_slips():
    guess(9)
    assert sign_in("right").status_code == 302
    guess(10)


def test_one_network_cannot_try_every_name():
    tries = [throttle.admit(f"name{n}", f"2001:db8::{n}") for n in range(51)]
    assert tries == [True] * 50 + [False]


def test_many_networks_cannot_try_one_name():
    assert [throttle.admit("gm", f"192.0.2.{n}") for n in range(201)] == [True] * 200 + [False]


@pytest.mark.parametrize("name", ["", "x" * 151, "a\0b"])
def test_an_impossible_name_is_an_error_on_the_form(name):
    assert 'role="alert"' in sign_in("right", name=name).text


def test_signing_out_ends_the_session(client):
    client.login(username="gm", password="right")
    assert "Signed in as gm" in client.get("/accounts/sign-in").text
    assert "Sign in to run" in client.post("/accounts/sign-out", follow=True).text


def test_a_laptop_has_no_sign_in(settings):
    settings.SERVER_MODE = False
    response = sign_in("right")
    assert response.url == "/"
    assert "sessionid" not in response.cookies
