import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.evening import press, visit
from tests.browser.test_dungeons import drag, editor, printed


def map_height(page):
    """In millimetres."""
    return page.locator(".plate").evaluate("plate => plate.offsetHeight") * 25.4 / 96


def test_a_long_key_gives_the_map_a_page_of_its_own(demo):
    gm = visit(demo.gm(), "Dungeons")
    gm.get_by_label("Seed").fill("1")
    gm.get_by_label("Theme").select_option("toyworks")
    press(gm, "Generate")
    gm.get_by_text("Paste more rooms").click()
    rooms = "".join(f"Cell {n} (1): {'Drip and drop. ' * 12}End{n}\n" for n in range(18))
    gm.get_by_label("Paste or type rooms").fill(rooms)
    press(gm, "Add rooms")
    press(gm, "Update the key")
    expect(gm.get_by_text("no longer fits one page")).to_be_visible()
    gm.get_by_role("link", name="Print", exact=True).click()
    expect(gm.get_by_text("too long for one page with a readable map")).to_be_visible()
    expect(gm.get_by_label("Map on a page of its own")).to_be_checked()
    for paper in ("A4", "Letter"):
        first, second = pypdfium2.PdfDocument(gm.pdf(format=paper))
        assert "End0" not in first.get_textpage().get_text_range()
        assert all(f"End{n}" in second.get_textpage().get_text_range() for n in range(18))
    assert map_height(gm) > 200
    gm.get_by_label("Map on a page of its own").uncheck()
    assert (printed(gm, "Letter")[0], map_height(gm) < 65) == (1, True)


@pytest.mark.parametrize("link", ["Print", "Players’ page", "Bring in a key"])
def test_the_editors_links_open_whole_pages(demo, link):
    gm = editor(demo.gm(), "Generate")
    with gm.expect_navigation():
        gm.get_by_role("link", name=link, exact=True).click()
    expect(gm.get_by_role("heading", level=1)).to_be_visible()
    assert gm.evaluate("document.styleSheets.length") > 1


def test_the_way_in_is_marked_with_a_tap(demo):
    gm = editor(demo.gm(), "Start with a blank grid")
    drag(gm, "Room", (94, 97), (96, 99))
    drag(gm, "Way in", (94, 98))
    expect(gm.locator("#canvas .m-way-in")).to_be_visible()
