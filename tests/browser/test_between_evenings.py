import re

from playwright.sync_api import expect

from tests.browser.evening import dig_for, live, press, roll_button, rolls, visit

FITS = """() => {
  const shown = [...document.querySelectorAll(".bar > *, .tabs a, .tabs summary")]
    .filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect());
  const apart = (a, b) => a === b || a.right <= b.left + 1 || b.right <= a.left + 1
    || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  return shown.length > 5 && shown.every((a) =>
    a.left >= 0 && a.right <= innerWidth + 1 && shown.every((b) => apart(a, b)));
}"""


def test_the_gm_ends_the_evening_and_a_player_reads_the_recap(demo):
    gm, phone = visit(demo.gm(), "Play"), demo.player()
    roll_button(phone).click()
    expect(rolls(gm)).to_have_count(1)
    for page in (gm, phone):
        for width in (1920, 1280, 900, 768, 360):
            page.set_viewport_size({"width": width, "height": 740})
            assert page.evaluate(FITS), width
    visit(phone, "Home")
    with gm.expect_navigation():
        dig_for(gm, "End session")
    live(gm).get_by_label("Recap").fill("The goose *knows*.")
    press(gm, "Share with the players")
    expect(phone.locator("#last em")).to_have_text("knows")
    press(gm, "Ended too soon? Undo")
    with gm.expect_navigation():
        dig_for(gm, "End session")
    expect(live(gm).get_by_label("Recap")).to_have_value("The goose *knows*.")
    press(gm, "Draft afresh")
    expect(phone.locator("#last")).to_contain_text("Tansy Quill joined the party")
    expect(gm.get_by_label("Recap")).to_have_value(re.compile("Tansy Quill joined"))
    phone.get_by_role("link", name="Are the dice fair?").click()
    expect(phone.locator(".report").first).to_contain_text("Too few rolls to tell")
