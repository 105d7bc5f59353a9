"""Guessing is stopped, and the rest of the table at the same address is not."""

from types import SimpleNamespace

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns import rate_limits
from campaigns.models import Tally
from campaigns.rate_limits import Pace, address_of
from tests.campaigns.test_devices import tv_code
from tests.campaigns.test_joining import join
from tests.games import Person

RIGHT = "eels all the way"


def browser(address="127.0.0.1"):
    person = Person()
    person.client.defaults["REMOTE_ADDR"] = address
    person.client.get("/tv")
    return person


def sign_in(person, password, name="gm"):
    return person.send(reverse("sign_in"), {"username": name, "password": password}).status_code


@pytest.fixture
def host(game):
    game.account.set_password(RIGHT)
    game.account.save()


def test_wrong_passwords_are_stopped_for_a_while_but_never_the_gms_own_browser(host):
    laptop, prankster = browser(), browser()
    assert [sign_in(laptop, RIGHT) for _ in range(12)] == [200] * 12
    assert [sign_in(prankster, n, " GM") for n in range(11)] == [422] * 10 + [429]
    refusal = browser().send(reverse("sign_in"), {"username": "gm", "password": RIGHT})
    assert (refusal.status_code, int(refusal["Retry-After"]) > 800) == (429, True)
    assert "Wait 15 minutes" in refusal.json()["message"]
    assert (sign_in(laptop, RIGHT), sign_in(browser("127.0.0.2"), RIGHT)) == (200, 200)
    Tally.objects.update(expires=timezone.now())
    assert sign_in(prankster, RIGHT) == 200


def test_guessing_from_many_addresses_or_at_many_names_is_stopped(host):
    assert [sign_in(browser(f"127.0.1.{n}"), n) for n in range(51)][-2:] == [422, 429]
    person = browser()
    assert [sign_in(person, "x", f"gm{n}") for n in range(101)][-2:] == [422, 429]


def test_a_full_table_joins_from_an_address_that_has_tried_too_many_wrong_links(game):
    wrong = [game.stranger.client.get(f"/join/guess{n}").status_code for n in range(31)]
    assert wrong == [403] * 30 + [429]
    for number in range(48):
        join(game, f"Player {number}")
    assert game.projector.get("play").status_code == 200


def test_one_phone_cannot_pester_the_gm_for_ever(game):
    phone, claim = game.claim("Ada")
    url = reverse("claim_seat", args=[game.campaign.join_token])
    asked = [phone.send(url, {"seat": claim.seat_id}).status_code for _ in range(10)]
    assert (asked, claim.seat.claims.count()) == ([200] * 9 + [429], 1)
    join(game, "Cy")


def test_a_child_guessing_codes_does_not_lock_out_the_tv(game):
    code, child = tv_code(game), browser()
    tries = [child.client.post("/tv", {"code": "x"}).status_code for _ in range(80)]
    assert tries == [422] * 6 + [429] * 74
    assert child.client.post("/tv", {"code": code}).status_code == 429
    assert browser().client.post("/tv", {"code": code}).status_code == 302


def test_new_cookies_do_not_buy_endless_guesses(db):
    tries = [browser().client.post("/tv", {"code": "x"}).status_code for _ in range(61)]
    assert tries[-2:] == [422, 429]


def test_pins_cannot_be_run_through(game):
    game.gm.does("hand_over", pin="2468")
    pins = [*range(1000, 1005), 2468]
    tries = [game.gm.send(reverse("unlock"), {"pin": pin}).status_code for pin in pins]
    assert tries == [422] * 5 + [429]


def test_a_seat_has_a_burst_of_actions_and_then_a_pace(game, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 1000)
    monkeypatch.setattr(rate_limits, "time", clock)
    monkeypatch.setattr(rate_limits, "ACTIONS_FROM_A_SEAT", Pace(burst=4, per_second=2))

    def remarks(person, count):
        return [person.tries("remark", text="Hi").status_code for _ in range(count)]

    assert remarks(game.player, 5) == [200] * 4 + [429]
    assert remarks(game.other, 1) + remarks(game.gm, 5) == [200] * 6
    clock.monotonic = lambda: 1001
    assert remarks(game.player, 3) == [200, 200, 429]


@pytest.mark.parametrize(
    ("address", "counted_as"),
    [("::ffff:127.0.0.2", "127.0.0.2"), ("2001:db8::1:2", "2001:db8::/64"), ("junk", "")],
)
def test_addresses(rf, address, counted_as):
    assert address_of(rf.get("/", REMOTE_ADDR=address)) == counted_as
