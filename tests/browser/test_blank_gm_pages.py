"""When the GM leaves a browser, no page of theirs stays on any of its screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.evening import live, press, say

NO_STREAM = "window.EventSource = class extends EventTarget { close() {} }"
OUT_OF_SIGHT = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
DEAF = "window.BroadcastChannel = class extends EventTarget { postMessage() {} }"
SEND_PIN = """(url) => fetch(url, {
  method: "POST",
  body: new URLSearchParams({ pin: "1234" }),
  headers: { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/highdie_csrf=(\\w+)/)[1] },
}).then((reply) => reply.json())"""
SECRET = "Baron Traitor"


def tab(gm, url, script=""):
    page = gm.context.new_page()
    page.add_init_script(script)
    page.goto(url)
    return page


def lock(gm, home):
    gm.goto(f"{home}invite/")
    gm.get_by_label("PIN").fill("1234")
    press(gm, "Lock and hand over")
    gm.wait_for_url("**/play/**")


def sign_out(gm, home):
    gm.goto(home.partition("gm/")[0])
    gm.get_by_text("Your account").click()
    press(gm, "Sign out")
    expect(gm.locator("#notice")).to_contain_text("You have no password")
    press(gm, "Sign out anyway")
    expect(gm.get_by_role("button", name="Sign in")).to_be_visible()


def is_shut(page):
    expect(page.get_by_role("heading", name=re.compile("No dice|Game master$"))).to_be_visible()
    assert SECRET not in page.content() and "Mondays" not in page.title()


def every_page(gm, home):
    """One of each shape of address that links lead to, and those that only forms lead to."""
    shapes, pages = set(), []
    waiting = [home, f"{home}search/?q=Baron", f"{home}log/?kind=remarks"]
    while waiting:
        url = waiting.pop()
        shape = re.sub(r"\d+|=.*|(?<=/tables/).+|(?<=/careers/).+", "", url)
        if shape in shapes:
            continue
        shapes.add(shape)
        reply = gm.evaluate("url => fetch(url).then((reply) => reply.text())", url)
        if reply.startswith("<!doctype html>"):
            pages.append(url)
            links = re.findall(r'<a [^>]*href="/gm/\d+/([^"#]*)', reply)
            waiting += [home + link.replace("&amp;", "&") for link in links]
    return pages


@pytest.fixture
def gm(demo):
    gm = demo.gm()
    say(gm, SECRET)
    return gm


def test_locking_shuts_every_page_of_the_gms_with_no_help_from_a_stream(gm):
    home, site = gm.url, gm.url.partition("gm/")[0]
    gm.goto(f"{home}notes/")
    live(gm).get_by_label("Title of a new note").fill(SECRET)
    with gm.expect_navigation():
        gm.keyboard.press("Enter")
    urls = [*every_page(gm, home), site, f"{site}game-masters/"]
    assert len(urls) > 20
    assert all(any(part in url for url in urls) for part in ("/print/", "/card", "/help/"))
    gm.goto(f"{site}nowhere/")  # a page that stays, from which to lock and unlock
    other = tab(gm, "about:blank", NO_STREAM)
    for url in urls:
        assert other.goto(url).ok, url
        gm.evaluate(SEND_PIN, f"{home}invite/hand-over/")
        gm.evaluate("new BroadcastChannel('curtain').postMessage('')")
        expect(other.get_by_role("link", name="Unlock"), url).to_be_visible()
        is_shut(other)
        gm.evaluate(SEND_PIN, "/unlock/")


@pytest.mark.parametrize("leave", [lock, sign_out])
def test_tabs_out_of_sight_asleep_or_cut_off_are_emptied_and_back_shows_nothing(gm, leave):
    home, search = gm.url, f"{gm.url}search/?q=Baron"
    hidden, asleep, cut_off = (tab(gm, search, script) for script in (OUT_OF_SIGHT, DEAF, ""))
    typing = tab(gm, f"{home}characters/import/")
    typing.get_by_role("textbox").first.fill(SECRET)
    cut_off.route("**/gm/**", lambda route: route.fulfill(status=204))  # so it stays where it is
    gm.goto(search)
    leave(gm, home)
    is_shut(hidden)
    is_shut(typing)
    assert "Baron" not in hidden.url
    expect(cut_off.locator("body")).to_be_empty()
    expect(asleep.get_by_role("main")).to_contain_text(SECRET)
    # As when Back brings a page out of the browser's memory.
    wake = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
    assert SECRET not in asleep.evaluate(f"{wake}, document.documentElement.outerHTML")
    is_shut(asleep)
    for _ in range(3):
        if "search" not in gm.url:
            gm.go_back()
    assert "search" in gm.url
    is_shut(gm)


def test_a_tab_asks_again_when_it_is_looked_at(demo, gm):
    search = tab(gm, f"{gm.url}search/?q=Baron")
    demo.server.sql("DELETE FROM django_session")  # as a new password does from elsewhere
    search.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    is_shut(search)


def test_the_projector_and_an_unlocked_page_are_left_alone(demo, gm):
    home, projector = gm.url, tab(gm, demo.link("Projector"))
    projector.evaluate("window.untouched = true")
    lock(gm, home)
    gm.goto(f"{home.partition('gm/')[0]}unlock/")
    gm.get_by_label("PIN").fill("1234")
    press(gm, "Unlock")
    gm.wait_for_url(home)
    search = tab(gm, f"{home}search/?q=Baron")
    say(live(gm), "Carry on")
    expect(search.get_by_role("main")).to_contain_text(SECRET)
    assert projector.evaluate("window.untouched")
