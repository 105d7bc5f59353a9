"""Makes the manual's pictures from the demo: `.venv/bin/python -m docs.screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.rig import find_chromium
from tests.browser.evening import Evening, add, launch, press, roll_button, rolls, visit
from tests.servers import Server

FRAME = """<body style="margin:0;padding:20px;display:flex;gap:20px;background:#d9ccb2">
<style>img {{ height: 620px; border-radius: 14px }}</style>{}{}"""


def picture(page: Page) -> str:
    png = page.screenshot(animations="disabled")
    return f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">'


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright, find_chromium(playwright.chromium.executable_path))
        with Server(Path(folder, "data")) as server, Evening(browser, server) as evening:
            server.start("--demo")
            tv, gm = evening.projector(), evening.gm()
            gm.set_viewport_size({"width": 1280, "height": 800})
            for room in ("2 Staircase", "3 Cuckoos", "5 Hall"):
                gm.locator("#map").get_by_role("button", name=room).click()
                expect(gm.locator("#place h2")).to_contain_text(room[2:])
            add(gm, "4 x Clockwork Mouse (2)")
            server.player("Ben", "Tansy")
            server.player("Cy", "Sir")
            phone = evening.player("Ada", "Marigold Soot")
            phone.get_by_label("Indoor fog").check()
            roll_button(phone).click()
            expect(rolls(tv)).to_have_count(1)
            phone.wait_for_timeout(2500)  # until the GM is told that it is connected
            gm.screenshot(path=Path(__file__).with_name("gm.png"), animations="disabled")
            both = evening.page((1464, 660))
            both.set_content(FRAME.format(picture(tv), picture(phone)))
            both.screenshot(path=Path(__file__).with_name("table.png"))
            gm.set_viewport_size({"width": 1280, "height": 1600})
            press(visit(gm, "Rules"), "Change: Reading a roll")
            gm.get_by_label("Sum", exact=True).check()
            expect(gm.get_by_role("table", name="Chance to win a fight")).to_be_visible()
            gm.locator("#score form").screenshot(path=Path(__file__).with_name("rules.png"))


if __name__ == "__main__":
    main()
