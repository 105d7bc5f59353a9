"""A child who cannot read makes a hero from pictures, and has things read aloud."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.evening import PHONE, TV, go_with_cookies, live, press, roll_button, visit

VOICES = Path(__file__).with_name("voices.js").read_text()
HUSH = "(hush)"
GRIM = "Tallow and Lies"


def change(demo, field, value, was):
    demo.gm_by_http.do("settings/edit/", field=field, value=str(value), was=str(was))


def open_builder(demo, script=VOICES, campaign="A Week of Mondays", **options):
    demo.gm(campaign).close()
    change(demo, "family", True, False)
    page = demo.page(PHONE, has_touch=True, **options)
    page.add_init_script(script)
    if campaign == "A Week of Mondays":
        child = demo.server.player("Kit")
        go_with_cookies(page, demo.server.port, child.home, child.cookies)
    else:
        gm = demo.gm_by_http
        go_with_cookies(page, demo.server.port, f"{gm.home}characters/", gm.cookies)
    with page.expect_navigation():
        page.get_by_role("link", name="Make a hero from pictures").tap()
    return live(page)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).tap()


def dice_on_pictures(page):
    return [one.locator(".cube:not(.lost)").count() for one in page.locator(".drop").all()]


def create(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Create hero").press("Enter")
    return live(page)


def spoken(page):
    return page.evaluate("spoken.splice(0)")


def drag_a_die(page, onto):
    """By finger, which would scroll the page if the heap let it."""
    boxes = [one.bounding_box() for one in (page.locator("#spare"), onto)]
    start, end = ({"x": box["x"] + 40, "y": box["y"] + 20} for box in boxes)
    tools = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end])):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".dragged")).to_be_visible()
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".dragged")).to_have_count(0)


def test_a_hero_is_made_by_tapping_and_dragging_alone(demo):
    page = open_builder(demo)
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    tap(page, "Snail", "Robot", "Ghost", "Dragon", "Ghost", "Next")
    tap(page, *["Drop a die on Dragon"] * 5)
    assert dice_on_pictures(page) == [1, 1, 4]
    tap(page, *["Drop a die on Snail"] * 3, "Drop a die on Ticklish", "Drop a die on Ticklish")
    assert dice_on_pictures(page) == [4, 2, 4]
    tap(page, "Take a die off Snail")
    expect(page.get_by_role("img", name="Dice left: 1")).to_be_visible()
    first = page.get_by_label("Hero’s name").input_value()
    tap(page, "Another name")
    name = page.get_by_label("Hero’s name").input_value()
    assert name not in (first, "")
    drag_a_die(page, onto=page.get_by_label("Hero’s name"))
    assert dice_on_pictures(page) == [3, 2, 4]
    drag_a_die(page, onto=page.get_by_role("button", name="Drop a die on Ticklish"))

    visit(create(page), "Sheet")
    expect(page.get_by_label("Name", exact=True)).to_have_value(name)
    for place, (cliche, dice) in enumerate([("Dragon", 4), ("Snail", 3), ("Ticklish", 3)]):
        card = page.locator(".cliche").nth(place)
        expect(card.get_by_role("button", name=f"for {cliche}").locator(".icon")).to_be_visible()
        expect(card.get_by_role("img", name=f"{dice} of {dice} dice")).to_be_visible()


def test_by_keyboard_the_focus_is_never_lost_and_each_change_is_told(demo):
    page = open_builder(demo)
    for name in ("Dragon", "Unicorn", "Next"):
        page.get_by_role("button", name=name).press("Enter")
    expect(page.get_by_role("heading", name="Drop dice on them")).to_be_focused()
    for key in ("Tab", "Tab", "Enter", "Space"):
        page.keyboard.press(key)
    expect(page.locator("output")).to_have_text("Dragon with Hiccups. Dice on it: 3. Dice left: 6.")
    page.get_by_role("button", name="Take a die off Muddy").press("Enter")
    expect(page.get_by_role("button", name="Pick more pictures")).to_be_focused()
    for _ in range(3):
        page.get_by_role("button", name="Take a die off Dragon").press("Enter")
    expect(page.get_by_role("heading", name="Pick your pictures")).to_be_focused()


def test_the_dice_follow_a_change_of_rules_and_a_refusal_loses_nothing(demo):
    page = open_builder(demo)
    tap(page, "Dragon", "Robot", "Next", *["Drop a die on Dragon"] * 3)
    change(demo, "budget", 3, 10)
    expect(page.get_by_role("img", name="Dice left: 0")).to_be_visible()
    assert dice_on_pictures(page) == [2, 1]
    tap(page, "Pick more pictures", "Ghost", "Ninja", "Next")
    assert dice_on_pictures(page) == [1, 1, 1]

    page.get_by_label("Hero’s name").fill("Bo" * 50)
    page.get_by_label("Hero’s name").press("Enter")
    expect(page.locator(".problem")).to_contain_text("at most 80 characters")
    page.get_by_label("Hero’s name").fill("Bo")
    expect(visit(create(page), "Sheet").locator(".cliche .icon")).to_have_count(3)


def test_with_careers_one_picture_marks_the_career(demo):
    page = open_builder(demo, campaign=GRIM)
    tap(page, "Dragon", "Robot", "Next", "Drop a die on Your career")
    assert dice_on_pictures(page) == [4]
    expect(create(page).locator(".cliche .icon")).to_have_count(1)


@pytest.mark.parametrize("theme", looks.THEMES)
def test_both_steps_suit_a_finger_and_keep_still_if_asked(demo, theme):
    page = open_builder(
        demo, VOICES + looks.AXE_SCRIPT, color_scheme=theme, reduced_motion="reduce"
    )
    page.evaluate("addEventListener('animationstart', () => window.moved = true)")
    for names in (["Dragon", "Ninja", "Rabbit"], ["Next", "Drop a die on Dragon"]):
        tap(page, *names)
        assert looks.misfits(page) + looks.violations(page) == []
    expect(page.get_by_role("button", name="Pick more pictures")).to_be_in_viewport(ratio=1)
    assert not page.evaluate("window.moved")


def test_an_icon_is_changed_and_removed_on_the_sheet(demo):
    page = visit(demo.player(), "Sheet")
    button = page.get_by_role("button", name="Choose a picture for Rooftop Postie")
    before = button.inner_html()
    button.click()
    press(page, "Ticklish Robot")
    expect(button).not_to_have_js_property("innerHTML", before)
    button.click()
    expect(page.get_by_role("button", name="Ticklish Robot", pressed=True)).to_be_visible()
    press(page, "No picture")
    expect(button.locator(".icon")).to_have_count(0)


def test_pictures_are_named_aloud_once_the_switch_is_on(demo):
    page = open_builder(demo)
    tap(page, "Robot")
    assert spoken(page) == []
    tap(page, "Read aloud", "Dragon", "Next", "Drop a die on Dragon")
    said = ["Pick your pictures", "Dragon with Hiccups", "Drop dice on them"]
    assert spoken(page)[1::2] == [*said, "Dragon with Hiccups, 2"]
    assert page.evaluate("speechSynthesis.used") == "Local"

    page.reload()
    expect(live(page).get_by_role("button", name="Read aloud", pressed=True)).to_be_visible()
    assert spoken(page) == []
    tap(page, "Read aloud", "Robot")
    assert spoken(page) == [HUSH]


def test_only_what_is_new_and_in_sight_is_read(demo):
    page = open_builder(demo)
    tap(page, "Read aloud")
    spoken(page)
    page.evaluate("document.body.append(window.stage = document.createElement('div'))")

    def after(html):
        update = (
            "(html) => { stage.innerHTML = html; document.dispatchEvent(new Event('updated')) }"
        )
        page.evaluate(update, html)
        return spoken(page)

    room = "<div id='room-1'><p data-speak>A <b>goose</b>.</p><p data-speak>%s</p></div>"
    won = "<p id='roll-%s' data-speak='You win!'>★</p>"
    assert after(room % "It hisses." + won % 1) == [HUSH, "A goose.", "It hisses.", "You win!"]
    assert after(room % "It hisses." + won % 1) == []
    assert after(room % "It hisses." + won % 2) == [HUSH, "You win!"]
    assert after(room % "It bows." + won % 1) == [HUSH, "It bows."]
    assert after(f"<div hidden>{won % 3}</div><details>{won % 4}</details>") == []


def test_there_is_no_switch_without_a_voice(demo):
    page = open_builder(demo, f"{VOICES} window.later = speechSynthesis.voices.splice(0);")
    switch = page.get_by_role("button", name="Read aloud")
    expect(switch).to_have_count(0)
    page.evaluate("speechSynthesis.voices = later; speechSynthesis.onvoiceschanged()")
    expect(switch).to_be_visible()

    page.context.add_init_script("delete window.speechSynthesis")
    mute = page.context.new_page()
    mute.goto(page.url)
    tap(live(mute), "Robot", "Next")
    assert mute.evaluate("window.speechSynthesis") is None
    expect(mute.get_by_role("button", name="Read aloud")).to_have_count(0)


def test_the_projector_reads_each_result_once_and_marks_it_with_its_icon(demo):
    tv, phone = demo.page(TV), demo.player()
    tv.add_init_script(VOICES)
    tv.goto(demo.link("Projector"))
    live(tv).get_by_role("button", name="Read aloud").press("Enter")
    assert "A goose in a waistcoat" in " ".join(spoken(tv))
    roll_button(phone).click()
    tv.wait_for_function("() => spoken.length")
    hush, result = spoken(tv)
    assert hush == HUSH
    assert result.split() == tv.locator(".verdict").inner_text().split()
    expect(tv.locator("#stage .icon").first).to_be_visible()
    tv.evaluate("document.dispatchEvent(new Event('updated'))")
    assert spoken(tv) == []


def test_the_phone_reads_the_room_and_then_its_own_result(demo):
    phone = demo.player()
    phone.add_init_script(VOICES)
    phone.reload()
    menu = live(phone).get_by_role("navigation", name="Pages").get_by_text("More")
    menu.click()
    press(phone, "Read aloud")
    assert "A goose in a waistcoat" in " ".join(spoken(phone))

    phone.reload()
    roll_button(live(phone)).click()
    phone.wait_for_function("() => spoken.length")
    result = phone.locator(".words[data-speak]").get_attribute("data-speak")
    assert spoken(phone) == [HUSH, " ".join(result.split())]
