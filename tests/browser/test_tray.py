"""A player's phone: the dice in hand, and their own result."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.evening import (
    TAP_PAUSE,
    aim_at,
    entries,
    live,
    press,
    roll_button,
    rolls,
    visit,
)
from tests.browser.taps import afresh, counting, taps


def in_hand(phone):
    return phone.locator("#in-hand .cube:not(.lost)")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ask(demo, phone, against="check-4"):
    cliche = phone.locator("[name=cliche]").first.get_attribute("value")
    return lambda: demo.gm_by_http.do("roll/", cliche=cliche, against=against, how="ask")


def test_an_extra_die_is_one_tap_and_nine_are_still_big(demo):
    phone = counting(demo.player())
    aim_at(phone, "Regular")
    with taps(phone, 1):
        press(phone, "An extra die")
        expect(in_hand(phone)).to_have_count(5)
    for _ in range(4):
        press(phone, "An extra die")
    expect(in_hand(phone)).to_have_count(9)
    phone.wait_for_function("() => !document.getAnimations().length")
    tray = phone.locator("#tray").bounding_box()
    for cube in in_hand(phone).all():
        box = cube.bounding_box()
        assert cube.evaluate("cube => cube.clientWidth") >= 56
        assert tray["y"] <= box["y"] <= tray["y"] + tray["height"] - box["height"]
    roll_button(phone).click()
    expect(phone.locator("#result .ours .die")).to_have_count(9)
    assert phone.locator("#result .die").first.evaluate("die => die.offsetWidth") >= 56
    expect(rolls(phone)).to_contain_text("Tansy Quill: 5 extra dice")
    expect(roll_button(phone)).to_have_text("Roll 4 dice")
    for _ in range(6):
        press(phone, "One die fewer")
    expect(roll_button(phone)).to_have_text("Roll 1 die")
    expect(phone.locator("#in-hand .cube.lost")).to_have_count(3)
    press(phone, "An extra die")
    expect(roll_button(phone)).to_have_text("Roll 2 dice")


def test_a_tap_or_a_flick_throws_and_a_tap_on_the_result_only_picks_it_up(demo):
    phone = demo.player()
    aim_at(phone, "Regular")
    x, y = centre(phone.locator("#tray"))
    phone.wait_for_timeout(TAP_PAUSE)
    plus = phone.get_by_role("button", name="An extra die").bounding_box()
    phone.mouse.click(plus["x"] - 3, plus["y"] - 3)
    for reading in (True, False):
        phone.mouse.click(*centre(phone.locator("#place p")))
        expect(in_hand(phone).first).to_be_visible(visible=not reading)
    phone.touchscreen.tap(x, y)
    expect(phone.locator("#result")).to_be_visible()
    phone.wait_for_timeout(TAP_PAUSE)
    phone.touchscreen.tap(x, y)
    expect(in_hand(phone).first).to_be_visible()
    expect(rolls(phone)).to_have_count(1)
    phone.wait_for_timeout(TAP_PAUSE)
    phone.mouse.move(x, y)
    phone.mouse.down()
    phone.mouse.move(x + 30, 20, steps=3)
    phone.mouse.up()
    expect(rolls(phone)).to_have_count(2)


def test_on_a_short_phone_the_dice_give_way_to_the_words(demo):
    phone = demo.player("Ada", "Marigold Soot")
    phone.set_viewport_size({"width": 360, "height": 640})
    phone.get_by_label("Indoor fog").check()
    roll_button(phone).click()
    expect(phone.locator("#result .ours .die")).to_have_count(6)
    parts = ["#result .ours", "#result .words", "#result .theirs", "#one-more"]
    boxes = [phone.locator(part).bounding_box() for part in parts]
    for upper, lower in itertools.pairwise(boxes):
        assert upper["y"] + upper["height"] <= lower["y"] + 2
    assert phone.locator(parts[1]).evaluate("words => words.scrollHeight - words.clientHeight") < 3


def test_nothing_that_others_do_hides_a_result_until_it_is_undone(demo):
    gm, ben = demo.gm(), demo.server.player("Ben")
    phone = demo.player("Ada", "Sir Dumpling")
    aim_at(phone, "Heroic")
    press(phone, "Real dice")
    press(phone, "2")
    result = phone.locator("#result")
    expect(result).to_contain_text("Not this time")
    expect(phone.locator("#tray")).to_have_attribute("data-shows", "lost")
    seq = rolls(phone).get_attribute("id").removeprefix("entry-")
    ben.do("roll/free/", dice="3d6")
    ask(demo, phone)()
    expect(phone.get_by_text("Your roll!")).to_be_visible()
    expect(result).to_be_in_viewport(ratio=1)
    live(visit(visit(phone, "Sheet"), "Play"))
    expect(result).to_contain_text("Not this time")
    press(phone, "An extra die")
    expect(result).to_be_hidden()
    press(phone, "Last roll")
    expect(phone.locator("#tray").get_by_role("button", name="Reroll")).to_be_visible()
    demo.gm_by_http.do(f"log/{seq}/undo/")
    expect(entries(gm).last).to_contain_text("undid")
    expect(result).to_be_hidden()
    expect(phone.get_by_role("button", name=re.compile("Reroll|Last roll"))).to_have_count(0)


def test_the_six_keys_stay_put_and_a_wrong_tap_has_a_way_back(demo):
    gm, phone = demo.gm(), demo.player()
    demo.gm_by_http.do("settings/edit/", field="foes_real", value="True", was="False")
    keys = phone.locator(".keypad button")
    press(phone, "Real dice")
    expect(keys).to_have_count(6)
    places = [key.bounding_box() for key in keys.all()]
    assert min(min(place["width"], place["height"]) for place in places) >= 56
    press(phone, "2")
    expect(phone.get_by_text("Waiting for the dice")).to_be_visible()
    afresh(phone.get_by_role("button", name="Back"))
    afresh(phone.get_by_role("button", name="4", exact=True))
    expect(gm.get_by_role("heading", name=re.compile("^Doorstep.*best die"))).to_be_visible()
    press(gm, "4")
    expect(keys.nth(4)).to_be_disabled()
    assert [key.bounding_box() for key in keys.all()] == places
    afresh(keys.nth(0))
    expect(phone.get_by_text("Waiting for the dice")).to_be_visible()
    afresh(gm.get_by_role("button", name="2", exact=True))
    expect(phone.locator("#result")).to_contain_text("Ouch!")
    afresh(phone.get_by_role("button", name="Wrong tap"))
    afresh(phone.get_by_role("button", name="3", exact=True))
    expect(phone.locator("#result")).to_contain_text("You win!")
    expect(roll_button(phone)).to_have_text("Roll 4 dice")


@pytest.mark.parametrize("tab", ["Sheet", "Map", "Log"])
def test_your_roll_buzzes_on_any_page_and_is_answered_there(demo, tab):
    demo.gm()
    phone = counting(demo.player())
    asking = ask(demo, phone)
    visit(phone, tab).evaluate("() => { navigator.vibrate = () => (window.buzzed = true); }")
    address = phone.url
    asking()
    expect(phone.get_by_text("Your roll!")).to_be_in_viewport(ratio=1)
    phone.wait_for_function("() => window.buzzed")
    with taps(phone, 1):
        press(phone, "Roll 4 dice")
        expect(phone.locator("#result .ours .die")).to_have_count(4)
    expect(phone.locator("#result")).to_be_in_viewport(ratio=1)
    press(phone.locator("#tray"), "Close")
    expect(phone.locator("#tray")).to_be_hidden()
    assert phone.url == address
