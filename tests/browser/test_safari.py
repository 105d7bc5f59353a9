"""Chromium, with what Safari lacks taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser.evening import LAPTOP, PHONE, entries, live, say, visit
from tests.dungeons.files import picture_file

TOP_LINE = """() => {
  const edge = Math.max(document.querySelector(".scroll").getBoundingClientRect().top, 0);
  const lines = [...document.querySelectorAll("#lines > li")];
  return lines.findLast((line) => line.getBoundingClientRect().top > edge).id;
}"""


def test_edits_uploads_and_strokes_are_sent_without_request_submit(demo):
    gm = demo.gm()
    gm.context.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    visit(gm, "Characters").get_by_role("link", name="Tansy Quill").first.click()
    assert "native code" not in live(gm).evaluate("String(document.forms[0].requestSubmit)")
    for words in ("Tall", "Taller"):
        with gm.expect_response("**/edit/"):
            gm.get_by_label("Description").fill(words)
            gm.get_by_label("Description").blur()
    file = {"name": "tansy.png", "mimeType": "image/png", "buffer": picture_file((8, 8)).read()}
    gm.get_by_label("Add a portrait").set_input_files(file)
    expect(gm.get_by_text("Change portrait")).to_be_visible()
    expect(gm.locator("#notice")).to_be_empty()
    gm.reload()
    expect(gm.get_by_label("Description")).to_have_value("Taller")

    spot = visit(gm, "Play").locator(".m-spot:not([data-room])").first
    with gm.expect_response("**/tap/") as tapped:
        spot.dispatch_event("click")
    assert tapped.value.ok


@pytest.mark.parametrize(
    ("size", "page", "anchoring"),
    [(LAPTOP, "", "none"), (LAPTOP, "log/", "none"), (PHONE, "log/", "none"), (LAPTOP, "", "auto")],
)
def test_a_log_that_is_scrolled_back_keeps_its_place(demo, size, page, anchoring):
    gm, ada = demo.gm(), demo.server.player("Ada")
    for number in range(40):
        ada.do("log/remark/", text=f"Remark {number}")
    reader = gm.context.new_page()
    reader.set_viewport_size({"width": size[0], "height": size[1]})
    reader.goto(gm.url + page)
    live(reader).locator("*").evaluate_all(
        "(all, how) => all.forEach((one) => (one.style.overflowAnchor = how))", anchoring
    )
    entries(reader).filter(has_text="Remark 25").evaluate("(line) => line.scrollIntoView()")
    line = reader.locator(f"#{reader.evaluate(TOP_LINE)}")
    place = pytest.approx(line.bounding_box()["y"], abs=1.5)

    ada.do("roll/free/", dice="3d6")
    say(gm, "A long one. " * 20)
    expect(entries(reader).last).to_contain_text("A long one.")
    assert line.bounding_box()["y"] == place
    entries(gm).last.get_by_role("button", name="Undo").click()
    expect(reader.locator("#lines s")).to_have_count(1)
    assert line.bounding_box()["y"] == place

    reader.locator("*").evaluate_all("(all) => all.forEach((one) => (one.scrollTop = 0))")
    say(gm, "The latest")
    expect(entries(reader).filter(has_text="The latest")).to_be_in_viewport()
