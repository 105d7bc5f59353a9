"""The GM's one box."""

from playwright.sync_api import expect

from tests.browser.evening import entries
from tests.browser.looks import THEMES, add_axe, violations
from tests.servers import eventually


def box_of(gm):
    return gm.get_by_role("combobox", name="Type anything")


def chosen(gm):
    return gm.get_by_role("option", selected=True)


def test_offers_float_over_the_page_and_escape_closes_them_and_then_leaves(demo):
    box = box_of(gm := demo.gm())
    at_rest = gm.locator("#box").bounding_box()
    box.fill("3 x Docker (3)")
    expect(chosen(gm)).to_contain_text("Add three Dockers (3) as foes")
    assert gm.locator("#box").bounding_box() == at_rest and at_rest["height"] == 48
    box.press("Escape")
    expect(gm.get_by_role("listbox")).to_be_hidden()
    expect(box).to_be_focused()
    box.press("Escape")
    expect(box).not_to_be_focused()
    expect(box).to_have_value("3 x Docker (3)")


def test_the_offers_are_accessible_in_both_themes(demo):
    add_axe(gm := demo.gm())
    gm.reload()
    box_of(gm).fill("tansy")
    expect(chosen(gm)).to_contain_text("Open Tansy Quill")
    for theme in THEMES:
        gm.emulate_media(color_scheme=theme)
        assert violations(gm) == []


def test_a_choice_to_hide_outlasts_mending_the_line_and_comes_back_with_it(demo):
    box = box_of(gm := demo.gm())
    box.fill("Lurker (2)")
    box.press("ArrowDown")
    expect(chosen(gm)).to_contain_text("Add Lurker (2) as a hidden foe")
    for key in ("Backspace", "Backspace", "3", ")", "Enter"):
        box.press(key)
    expect(entries(gm).last).to_contain_text("Lurker (3)")
    assert "Lurker" not in demo.projector().content()
    box.press("ArrowUp")
    expect(chosen(gm)).to_contain_text("Add Lurker (3) as a hidden foe")


def test_an_arrow_and_enter_ahead_of_the_offers_count_once_those_come(demo):
    box, held = box_of(gm := demo.gm()), []
    gm.route("**/box/offers/*", lambda route: held.append(route), times=1)
    with gm.expect_request("**/box/offers/*"):
        box.fill("2d6")
    box.press("ArrowDown")
    box.press("Enter")
    with gm.expect_request("**/box/") as sent:
        held[0].continue_()
    assert sent.value.post_data_json["choice"] == "secret-dice"


def test_an_arrow_that_got_no_offers_holds_enter_back(demo):
    box = box_of(gm := demo.gm())
    gm.route("**/box/offers/*", lambda route: route.abort())
    box.fill("Assassin (4)")
    box.press("ArrowDown")

    def refused():
        box.press("Enter")
        return "No answer" in gm.locator("#box-problem").text_content()

    eventually(refused)
    expect(box).to_have_value("Assassin (4)")


def test_lines_typed_ahead_of_a_slow_network_are_done_in_turn_and_none_is_lost(demo):
    box, held = box_of(gm := demo.gm()), []
    box.fill("Say nothing, please.")
    expect(chosen(gm)).to_contain_text("Say to everyone")
    gm.route("**/box/offers/*", lambda route: route.abort())
    gm.route("**/box/", lambda route: held.append(route), times=1)
    with gm.expect_request("**/box/"):
        box.fill("Imp (2)")
        box.press("Enter")
    box.press_sequentially("Ogre (3\nRat (1)\nhalf a li")
    held[0].continue_()
    expect(entries(gm).last).to_contain_text("The party faces Rat (1)")
    expect(entries(gm).nth(-2)).to_contain_text("The party faces Imp (2)")
    expect(gm.locator("#notice blockquote")).to_have_text("Ogre (3")
    expect(box).to_have_value("half a li")


def test_a_line_that_got_no_answer_keeps_its_key_and_another_line_does_not_take_it(demo):
    box, keys = box_of(gm := demo.gm()), []
    gm.route("**/box/", lambda route: route.abort())
    for line in ("Imp (2)", "Imp (2)", "Ogre (4)"):
        box.fill(line)
        with gm.expect_request("**/box/") as sent:
            box.press("Enter")
        keys.append(sent.value.post_data_json["once"])
        expect(box).to_have_value(line)
    assert keys[0] == keys[1] != keys[2]


def test_a_mistyped_foe_is_said_only_when_that_is_chosen(demo):
    box = box_of(gm := demo.gm())
    box.fill("3 x Docker")
    box.press("Enter")
    expect(gm.locator("#box-problem.refused")).to_contain_text("End with its dice")
    expect(box).to_have_value("3 x Docker")
    gm.get_by_role("option", name="Say to everyone").click()
    expect(entries(gm).filter(has_text="3 x Docker")).to_have_count(1)
