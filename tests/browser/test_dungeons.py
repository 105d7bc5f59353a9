import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.evening import live, press, reach, visit
from tests.dungeons.files import picture_file


def editor(gm, button):
    with visit(gm, "Dungeons").expect_navigation():
        press(gm, button)
    return live(gm)


def point(page, cell):
    script = """([x, y]) => {
      const toScreen = document.getElementById("canvas").getScreenCTM();
      const at = new DOMPoint(x * 40, y * 40).matrixTransform(toScreen);
      return [at.x, at.y];
    }"""
    return page.evaluate(script, [place + 0.5 for place in cell])


def drag(page, tool, *cells):
    page.get_by_role("radiogroup", name="Tool").get_by_label(tool, exact=True).check()
    page.mouse.move(*point(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*point(page, cell))
    with page.expect_response(re.compile(r"/map/\?editing")):
        page.mouse.up()


def boxes(page, *expected):
    spots = page.locator("#canvas [data-room]")
    expect(spots).to_have_count(len(expected))
    for spot, box in zip(spots.all(), expected, strict=True):
        expect(spot).to_have_attribute("data-box", box)


def test_drawing_with_a_mouse_and_running_it_on_the_projector(demo):
    gm, tv, phone = editor(demo.gm(), "Start with a blank grid"), demo.projector(), demo.player()
    drag(gm, "Room", (94, 97), (96, 99))
    gm.get_by_role("textbox", name="Room", exact=True).fill("Boot Room (2)")
    gm.get_by_role("textbox", name="What players are told").fill("So many boots.")
    drag(gm, "Round", (101, 96), (105, 100))
    drag(gm, "Corridor", (97, 98), (100, 98))
    drag(gm, "Door", (99, 98))
    drag(gm, "Move", (95, 98), (95, 97))
    drag(gm, "Move", (96.4, 98.4), (96.4, 100.4))
    boxes(gm, "94,96,3,5", "101,96,5,5")
    gm.get_by_role("button", name="Undo", exact=True).first.dblclick()
    boxes(gm, "94,97,3,3", "101,96,5,5")
    gm.keyboard.press("Control+y")
    boxes(gm, "94,96,3,3", "101,96,5,5")

    gm.get_by_role("button", name="Enter", exact=True).first.click()
    expect(tv.locator("#big-map text")).to_have_text(["1"])
    for page in (tv, phone):
        expect(page.get_by_text("So many boots.")).to_be_visible()
    visit(gm, "Play").get_by_role("button", name="2 Room 2", exact=True).click()
    expect(tv.locator("#big-map text")).to_have_text(["1", "2"])
    reach(gm.get_by_label("Reveal or hide")).check()
    gm.get_by_role("button", name="1 Boot Room", exact=True).click()
    expect(visit(phone, "Map").locator("#map text")).to_have_text(["2"])


def test_drawing_by_keyboard_and_by_touch(demo):
    gm = editor(demo.gm(), "Start with a blank grid")
    gm.get_by_role("application").focus()
    for key in ("r", "Space", "ArrowRight", "ArrowRight", "ArrowDown", "Space"):
        gm.keyboard.press(key)
    expect(gm.locator("#canvas [data-room]")).to_have_attribute("data-box", re.compile(",3,2$"))
    first = gm.locator("#canvas [data-room]").get_attribute("data-box")
    wire = gm.context.new_cdp_session(gm)

    def touch(*gesture):
        for kind, fingers in zip(
            ("touchStart", "touchMove", "touchEnd"), (*gesture, []), strict=True
        ):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            wire.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch([point(gm, (94, 96))], [point(gm, (97, 98))])
    boxes(gm, first, "94,96,4,3")
    before = point(gm, (101, 100))[0] - point(gm, (100, 100))[0]
    touch([(300, 400), (400, 400)], [(250, 400), (450, 400)])
    gm.wait_for_function(
        "b => document.getElementById('canvas').getScreenCTM().a * 40 > b * 1.5", arg=before
    )
    boxes(gm, first, "94,96,4,3")


def test_a_picture_is_uploaded_outlined_and_revealed(demo):
    gm, tv = visit(demo.gm(), "Dungeons"), demo.projector()
    file = {"name": "the_old_mill.png", "mimeType": "image/png"}
    with gm.expect_navigation():
        gm.get_by_role("link", name="Open a PDF").click()
    chooser = live(gm).get_by_label("Open a file")
    chooser.set_input_files({**file, "buffer": picture_file(kind="GIF").read()})
    expect(gm.get_by_text("That file is not a JPEG")).to_be_visible()
    gm.get_by_label("Or paste here").fill("The Mill\n1. Wheel")
    chooser.set_input_files({**file, "buffer": picture_file().read()})
    gm.get_by_role("button", name="Top left corner").press("Shift+ArrowRight")
    press(gm, "Make dungeon")
    expect(gm.locator("#canvas image")).to_have_attribute("height", str(53 * 40))
    expect(gm.locator("#canvas image")).to_be_visible()
    expect(gm.get_by_role("textbox", name="Title")).to_have_value("The Mill")
    drag(gm, "Room", (10, 10), (29, 19))
    with tv.expect_response(re.compile("/picture/")) as sent:
        press(gm, "Enter")
    assert sent.value.headers["content-type"] == "image/webp"


def printed(page, paper):
    expect(page.locator(".sheet[data-fitted]")).to_be_attached()
    pdf = pypdfium2.PdfDocument(page.pdf(format=paper))
    return len(pdf), " ".join(
        " ".join(sheet.get_textpage().get_text_range() for sheet in pdf).split()
    )


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_thirty_rooms_of_two_lines_print_on_one_page(demo, paper):
    gm = visit(demo.gm(), "Dungeons")
    gm.get_by_label("Huge").check()
    gm.get_by_label("Seed").fill("paper")
    gm.get_by_label("Theme").select_option("plague-abbey")
    press(gm, "Generate")
    expect(gm.locator("#key > li")).to_have_count(30)
    last = gm.locator("#key summary strong").last.inner_text()[4:-4]
    gm.get_by_role("link", name="Print", exact=True).click()
    pages, text = printed(gm, paper)
    assert (pages, last in text, "Games Workshop" in text) == (1, True, True)
    lines = gm.locator(".key p").evaluate_all(
        "ps => ps.map(p => p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight))"
    )
    assert sum(lines) / 30 > 1.8
    assert (
        gm.locator(".sheet").evaluate("s => parseFloat(getComputedStyle(s).fontSize)")
        >= 7 * 4 / 3 - 0.01
    )


def test_the_editor_warns_of_overflow_and_the_print_cuts_nothing(demo):
    gm = editor(demo.gm(), "Generate")
    warning = gm.get_by_text("no longer fits one page")
    expect(warning).to_be_hidden()
    gm.get_by_text("Paste more rooms").click()
    rooms = "".join(f"Cell {n} (1): {'Drip and drop. ' * 12}End{n}\n" for n in range(60))
    gm.get_by_label("Paste or type rooms").fill(rooms)
    press(gm, "Add rooms")
    press(gm, "Update the key")
    expect(warning).to_be_visible()
    gm.get_by_role("link", name="Print", exact=True).click()
    pages, text = printed(gm, "A4")
    assert pages > 1
    assert all(f"End{n}" in text for n in range(60))


def test_strokes_drawn_offline_are_saved_once_the_server_is_back(demo):
    gm = editor(demo.gm(), "Start with a blank grid")
    gm.get_by_role("radio", name="Room", exact=True).check()
    gm.context.set_offline(True)
    for left in (94, 100):
        gm.mouse.move(*point(gm, (left, 97)))
        gm.mouse.down()
        gm.mouse.move(*point(gm, (left + 2, 99)))
        gm.mouse.up()
    expect(gm.get_by_text("Your strokes are kept")).to_be_visible()
    gm.context.set_offline(False)
    boxes(gm, "94,97,3,3", "100,97,3,3")
