"""The projector as updates reach it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.evening import PHONE, TV, live

# Every animation is held at its start, so whatever shows does not wait for one.
FROZEN = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("* { animation-play-state: paused !important; }");
document.adoptedStyleSheets = [sheet];
"""
ANIMATIONS = "() => document.getAnimations().map((animation) => animation.animationName)"


class Duel:
    """Tansy, who has a player, against an ogre."""

    def __init__(self, demo):
        self.gm, self.ada = demo.server.gm(), demo.server.player("Ada", "Tansy Quill")
        self.gm.do("add/", text="Ogre (6)")
        [[cliche]] = demo.server.sql(
            "SELECT id FROM characters_cliche WHERE name = 'Rooftop Postie'"
        )
        [[ogre]] = demo.server.sql("SELECT id FROM characters_character WHERE name = 'Ogre'")
        self.choice = {"cliche": cliche, "against": f"foe-{ogre}"}

    def lose(self):
        """With no dice, so that luck has no say."""
        self.ada.do("roll/", **self.choice, **{f"with-{self.choice['cliche']}": "hopeless"})


def watching(demo, **options):
    (tv := demo.page(TV, **options)).add_init_script(FROZEN)
    tv.goto(demo.link("Projector"))
    return live(tv)


def test_heaps_then_the_result_then_heaps_again_with_no_wait_for_an_animation(demo):
    duel, tv = Duel(demo), watching(demo)
    for left in (3, 2):
        duel.gm.do("roll/", **duel.choice, how="ask")
        expect(tv.locator("#asked .cube")).to_have_count(left + 1 + 6)
        expect(tv.locator("#stage .die:visible")).to_have_count(0)
        duel.lose()
        expect(tv.locator("#stage .die:visible")).to_have_count(6)
        expect(tv.locator("[data-speak]")).to_contain_text(f"dropped to ({left})")
        expect(tv.locator("#next .holder")).to_have_text([re.compile("Tansy"), "Ogre"])
    expect(tv.locator("#stage .leaving")).to_have_count(1)
    expect(tv.locator("#party .leaving")).to_have_count(2)
    assert {"tumble", "decide", "leave"} <= set(tv.evaluate(ANIMATIONS))


def test_one_answer_is_shown_while_others_are_still_awaited(demo):
    duel, tv = Duel(demo), watching(demo)
    demo.server.player("Ben", "Sir Dumpling")
    check = duel.choice | {"against": "check-4"}
    duel.gm.do("roll/", **check, how="ask-all")
    expect(tv.locator("#asked .matchup")).to_have_count(2)
    duel.ada.do("roll/", **check)
    expect(tv.locator("#stage .die:visible")).to_have_count(4)
    expect(tv.locator("#asked .name")).to_have_text([re.compile("Sir Dumpling")])


@pytest.mark.parametrize("by_button", [False, True])
def test_nothing_moves_for_those_who_ask(demo, by_button):
    duel, tv = Duel(demo), watching(demo, reduced_motion="no-preference" if by_button else "reduce")
    if by_button:
        tv.get_by_role("button", name="Keep still").press("Enter")
        tv.reload()
    duel.lose()
    expect(tv.locator("#stage .leaving")).to_have_count(1)
    assert tv.evaluate(ANIMATIONS) == []


@pytest.mark.parametrize(
    ("link", "size", "lacking", "told"),
    [
        ("Players", PHONE, "1dvh", True),
        ("Projector", TV, "1dvh", False),
        ("Projector", TV, "1dvh|hidden auto", True),
    ],
)
def test_a_browser_that_is_too_old_is_told_so(demo, link, size, lacking, told):
    page = demo.open(demo.link(link), size)
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    styles = (Path(__file__).parents[2] / "static/css/theme.css").read_text()
    older = re.sub(lacking, "unheard-of", styles)
    page.route("**/theme.css", lambda route: route.fulfill(body=older, content_type="text/css"))
    page.reload()
    expect(notice).to_be_visible(visible=told)
