"""What is measured in Chromium. The phone that taps and the projector are real pages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from statistics import median
from time import time
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

from benchmarks import campaigns, rig
from benchmarks.play.server import Figures
from benchmarks.play.tables import BareTable, Table
from benchmarks.wire import Person
from campaigns.views.access import DEVICE_COOKIE

_CLOCKS = """
const now = () => performance.timeOrigin + performance.now();
const note = (tap) => (window.tapped = performance.timeOrigin + tap.timeStamp);
addEventListener("click", note, true);
window.nextEntry = () => (window.entry = new Promise((arrived) => {
  const observer = new MutationObserver(() => { arrived(now()); observer.disconnect(); });
  observer.observe(document.getElementById("lines"), { childList: true });
})) && null;
"""
_TAPS, _WARM_UP = 41, 5
_BETWEEN_TAPS = 0.35  # each phone waits twice this, after which a tap is a new one
_LONG_EVENING = 5000


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        path = rig.find_chromium(playwright.chromium.executable_path)
        async with await playwright.chromium.launch(
            executable_path=path, args=rig.CHROMIUM_OPTIONS
        ) as browser:
            yield browser


async def _page(browser: Browser, *, phone: bool) -> Page:
    width, height = (360, 740) if phone else (1920, 1080)
    page = await browser.new_page(viewport={"width": width, "height": height}, has_touch=phone)
    await page.add_init_script(_CLOCKS)
    return page


async def _open(browser: Browser, person: Person, *, phone: bool = False) -> Page:
    page, site = await _page(browser, phone=phone), f"http://{rig.HOST}:{person.port}"
    if value := person.cookie.partition("=")[2]:
        await page.context.add_cookies([{"name": DEVICE_COOKIE, "value": value, "url": site}])
    await page.goto(site + person.home)
    await asyncio.sleep(1)
    return page


class Meter:
    """Bytes that a page has received, headers included, as Chromium counts them."""

    def __init__(self) -> None:
        self._sizes: dict[str, float] = {}

    async def on(self, page: Page) -> "Meter":
        wire = await page.context.new_cdp_session(page)
        wire.on("Network.dataReceived", self._part)
        wire.on("Network.loadingFinished", self._whole)
        await wire.send("Network.enable")
        return self

    def _part(self, news: Any) -> None:
        # Of an open stream, Chromium may give only the length of what it has read.
        size = news["encodedDataLength"] or news["dataLength"]
        self._sizes[news["requestId"]] = self._sizes.get(news["requestId"], 0) + size

    def _whole(self, news: Any) -> None:
        self._sizes[news["requestId"]] = news["encodedDataLength"]

    @property
    def kb(self) -> float:
        return sum(self._sizes.values()) / 1000


async def _tap(table: BareTable, phone: Page, tv: Page) -> float:
    await table.rest()
    await asyncio.sleep(_BETWEEN_TAPS)
    button = await phone.locator("#roll").bounding_box()
    assert button
    await tv.evaluate("nextEntry()")
    await phone.touchscreen.tap(button["x"] + 10, button["y"] + 10)
    await asyncio.sleep(0.15)  # asking the pages any sooner would slow them
    arrived: float = await asyncio.wait_for(tv.evaluate("entry"), 30)
    tapped: float = await phone.evaluate("tapped")
    return arrived - tapped


async def taps(server: rig.Process, floor: rig.Process) -> Figures:
    async with chromium() as browser:
        with (
            closing(Table(campaigns.new_table(), server.port, slice(1, 6), tv=False)) as table,
            closing(BareTable(floor.port, 6)) as bare,
        ):
            nobody = Person(floor.port, "/")
            ours = (
                await _open(browser, table.seats[0].person, phone=True),
                await _open(browser, table.projector),
            )
            theirs = await _open(browser, nobody, phone=True), await _open(browser, nobody)
            pairs = [
                (await _tap(table, *ours), await _tap(bare, *theirs))
                for _ in range(_WARM_UP + _TAPS)
            ]
            tap, least = map(median, zip(*pairs[_WARM_UP:], strict=True))
            meter, sizes = await Meter().on(ours[0]), []
            await ours[0].reload()
            for _ in range(12):
                await table.rest()
                await asyncio.sleep(_BETWEEN_TAPS)
                before = meter.kb
                await _tap(table, *ours)
                await asyncio.sleep(_BETWEEN_TAPS)
                sizes.append(meter.kb - before)
    return {
        "tap_ms": tap,
        "floor_tap_ms": least,
        "tap_vs_floor": tap / least,
        "update_kb": max(sizes),
    }


async def first_load(server: rig.Process) -> Figures:
    """From the join link, by a name and a ready hero, to the first roll."""
    campaign = campaigns.new_table()
    campaign.characters.filter(name=campaigns.HEROES[0]).update(seat=None)
    async with chromium() as browser:
        meter = await Meter().on(phone := await _page(browser, phone=True))
        await phone.goto(f"http://{rig.HOST}:{server.port}/join/{campaign.join_token}")
        await phone.get_by_label("Your name").fill("Ada")
        for name in ("Join", f"Play {campaigns.HEROES[0]}"):
            await phone.get_by_role("button", name=name, exact=True).tap()
        await phone.locator("#connection.live").wait_for()
        await phone.locator("#roll").tap()
        await phone.locator("#lines .fresh.roll").wait_for()
        await asyncio.sleep(1)
        return {"first_load_kb": meter.kb}


async def _weigh(table: Table, tv: Page) -> tuple[float, float]:
    """The nodes that the projector holds, on the page or off it, and its time to show a roll."""
    times = []
    for _ in range(_TAPS):
        await table.rest()
        await asyncio.sleep(0.1)
        await tv.evaluate("nextEntry()")
        began = time() * 1000
        await table.roll()
        times.append(await asyncio.wait_for(tv.evaluate("entry"), 30) - began)
    await table.recover()
    await asyncio.sleep(1)
    tools = await tv.context.new_cdp_session(tv)
    await tools.send("HeapProfiler.collectGarbage")
    return (await tools.send("Memory.getDOMCounters"))["nodes"], median(times)


async def long_evening(server: rig.Process) -> Figures:
    async with chromium() as browser:
        with closing(Table(campaigns.new_table(), server.port, slice(0), tv=False)) as table:
            tv = await _open(browser, table.projector)
            nodes, pace = await _weigh(table, tv)
            for _ in range(_LONG_EVENING):
                await asyncio.gather(table.roll(), asyncio.sleep(0.018))  # within a seat's pace
                await table.rest()
            await tv.locator(f"#entry-{table.last}").wait_for(state="attached", timeout=120_000)
            later_nodes, later_pace = await _weigh(table, tv)
    return {
        "projector_nodes": later_nodes,
        "projector_nodes_vs_start": later_nodes / nodes,
        "projector_ms": later_pace,
        "projector_ms_vs_start": later_pace / pace,
    }
