"""On a phone, what a tap brings is on the screen."""

from playwright.sync_api import expect

from tests.browser.evening import PHONE, entries, live, press, visit
from tests.browser.taps import afresh


def phone_gm(demo):
    gm = demo.gm()
    gm.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    return gm


def test_a_tables_result_shows_beside_the_button_that_rolled_it(demo):
    gm = visit(phone_gm(demo), "Tables")
    gm.get_by_role("link", name="A new table").click()
    gm.get_by_label("Or paste here").fill("# Lanes\n" + "Out come 2 Cutpurses (2).\n" * 40)
    with gm.expect_navigation():
        press(gm, "Make table")
    for roll in ("Roll on Lanes", "Roll on Lanes in secret"):
        before = entries(live(gm)).count()
        afresh(gm.get_by_role("button", name=roll, exact=True))
        result = entries(gm).nth(before)
        expect(result).to_contain_text("Cutpurses")
        expect(result).to_be_in_viewport(ratio=1)
        visit(gm, "Tables")


def test_a_file_that_is_refused_says_so_on_the_screen(demo):
    gm = visit(phone_gm(demo), "Characters")
    with gm.expect_navigation():
        gm.locator("a[href$='/import/']").first.click()
    live(gm).wait_for_load_state()
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"\0\1\2"}
    gm.get_by_label("Open a file").set_input_files(file)
    expect(gm.get_by_text("That file is not text")).to_be_in_viewport(ratio=1)


def test_a_second_sam_is_asked_and_may_be_either(demo):
    gm = demo.gm()
    demo.player("Sam")
    same, other = (demo.open(demo.link("Players"), PHONE) for _ in range(2))
    for phone in (same, other):
        phone.get_by_label("Your name").fill("sam")
        press(phone, "Join")
    expect(other.get_by_label("a name to tell you apart")).to_have_value("sam 2")
    press(other, "No, join as someone new")
    live(other)
    press(same, "Yes, I am Sam")
    press(gm, "Move the seat")
    expect(same.get_by_role("heading", name="Tansy Quill")).to_be_visible()
    expect(visit(gm, "Invite").locator("#players strong")).to_have_text(["Sam", "sam 2"])
