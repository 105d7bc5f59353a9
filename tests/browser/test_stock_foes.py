import pypdfium2
from playwright.sync_api import expect

from tests.browser.evening import entries, press, visit
from tests.dungeons.files import picture_file


def test_a_stock_foe_is_pictured_called_by_name_and_printed(demo):
    gm = visit(demo.gm(), "Characters")
    cliches = ", ".join(f"{'Mender of Weather Machines ' * 2}No {n} (6)" for n in range(12))
    gm.get_by_label("New foe for your cast").fill(f"Snag: {cliches}")
    press(gm, "Add to your cast")
    gm.get_by_role("link", name="Snag").click()
    photo = {"name": "snag.png", "mimeType": "image/png", "buffer": picture_file().read()}
    gm.wait_for_load_state()
    gm.get_by_label("Add a portrait").set_input_files(photo)
    expect(gm.locator(".portrait")).to_have_js_property("naturalWidth", 400)

    visit(gm, "Play").get_by_label("Type anything").fill("2 x sn")
    gm.get_by_role("option", name="Add two Snags (6)").click()
    expect(entries(gm).last).to_contain_text("Two Snags (6) appear")

    press(gm, "What to do with Snags")
    gm.get_by_role("link", name="Edit Snag 2").click()
    gm.get_by_role("link", name="Print a card").click()
    gm.wait_for_selector("main[data-fitted]")
    for paper in ("A4", "Letter"):
        [page] = pypdfium2.PdfDocument(gm.pdf(format=paper))
        text = page.get_textpage().get_text_range()
        assert text.count("(6)") == 12 and "John Ross" in text
