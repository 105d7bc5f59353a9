"""The GM's dialog for like foes."""

from playwright.sync_api import expect

from tests.browser.evening import add, entries, press


def test_one_foe_after_another_is_hit_without_opening_the_dialog_again(demo):
    add(gm := demo.gm(), "3 x Docker (2)")
    press(gm, "What to do with Dockers")
    dialog = gm.get_by_role("dialog", name="Dockers × 3")
    for name in ("Hit Docker 1", "Hit Docker 3", "Hit all"):
        press(dialog, name)
    expect(dialog.get_by_role("img", name="0 of 2 dice")).to_have_count(2)
    press(dialog, "Hide Docker 2")
    expect(dialog.get_by_role("button", name="Show Docker 2")).to_be_focused()
    press(dialog, "Hide all")
    expect(dialog.get_by_role("button", name="Hide all")).to_be_hidden()
    press(dialog, "Show Docker 3")
    expect(dialog.get_by_role("button", name="Hide Docker 3")).to_be_visible()
    press(dialog, "Show all")
    expect(dialog.get_by_role("button", name="Hide Docker 2")).to_be_visible()
    press(dialog, "Clear away Docker 1")
    dialog = gm.get_by_role("dialog", name="Dockers × 2")
    press(dialog, "Clear all away")
    expect(dialog).to_be_hidden()
    expect(entries(gm).last).to_contain_text("Two Dockers left the story")
