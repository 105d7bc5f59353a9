"""What is measured in Chromium. The phone that taps and the projector are real pages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from statistics import median
from time import time
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

from benchmarks import rig, sample_data
from benchmarks.clients import HttpClient
from benchmarks.play.games import Figures, Game, HighdieGame

_CLOCKS = """
const now = () => performance.timeOrigin + performance.now();
const note = (tap) => (window.tapped = performance.timeOrigin + tap.timeStamp);
addEventListener("click", note, true);
const arrival = (selector) => new Promise((arrived, failed) => {
  if (document.querySelector(selector)) failed(new Error(`${selector} is there already`));
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    arrived(now());
    observer.disconnect();
  });
  observer.observe(document.body, { childList: true, subtree: true });
});
window.watchFor = (selectors) => void (window.arrivals = Promise.all(selectors.map(arrival)));
"""
_ENTRY, _DICE = "#lines #entry-{}", "#stage #roll-{} .die"
_TAPS, _WARM_UP = 31, 5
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


async def _open(browser: Browser, client: HttpClient, *, phone: bool = False) -> Page:
    page, site = await _page(browser, phone=phone), f"http://{rig.HOST}:{client.port}"
    if client.cookie:
        name, value = client.cookie.split("=")
        await page.context.add_cookies([{"name": name, "value": value, "url": site}])
    await page.goto(site + client.home)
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


async def _rest(game: Game) -> None:
    await game.rest()
    await asyncio.sleep(_BETWEEN_TAPS)


async def _tap(game: Game, phone: Page, tv: Page, *awaited: str) -> list[float]:
    """Milliseconds from a tap until each of these, with that roll's number, is on the projector."""
    button, seq = await phone.locator("#roll").bounding_box(), game.next_seq()
    assert button
    await tv.evaluate("(all) => watchFor(all)", [selector.format(seq) for selector in awaited])
    await phone.touchscreen.tap(button["x"] + 10, button["y"] + 10)
    await asyncio.sleep(0.15)  # asking the pages any sooner would slow them
    arrivals: list[float] = await asyncio.wait_for(tv.evaluate("arrivals"), 30)
    tapped: float = await phone.evaluate("tapped")
    return [arrived - tapped for arrived in arrivals]


async def taps(server: rig.ServerProcess, floor: rig.ServerProcess) -> Figures:
    access = sample_data.access_to(sample_data.new_campaign())
    async with chromium() as browser:
        with (
            closing(HighdieGame(access, server.port, slice(1, 6), tv=False)) as game,
            closing(Game(floor.port, 6)) as bare,
        ):
            phone, tv, bare_phone, bare_tv = await asyncio.gather(
                _open(browser, game.players[0], phone=True),
                _open(browser, game.projector),
                _open(browser, bare.players[0], phone=True),
                _open(browser, bare.players[0]),
            )
            turns = []
            for _ in range(_WARM_UP + _TAPS):
                await _rest(game)
                ours = await _tap(game, phone, tv, _DICE, _ENTRY)
                await _rest(bare)
                turns.append(ours + await _tap(bare, bare_phone, bare_tv, _ENTRY))
            stage, entry, least = map(median, zip(*turns[_WARM_UP:], strict=True))
            meter, sizes = await Meter().on(phone), []
            await phone.reload()
            for _ in range(12):
                await _rest(game)
                before = meter.kb
                await _tap(game, phone, tv, _DICE)
                await asyncio.sleep(_BETWEEN_TAPS)
                sizes.append(meter.kb - before)
    return {
        "stage_ms": stage,
        "entry_ms": entry,
        "floor_tap_ms": least,
        "stage_vs_floor": stage / least,
        "update_kb": max(sizes),
    }


async def first_load(server: rig.ServerProcess) -> Figures:
    """From the join link, by a name and a ready hero, to the first roll."""
    campaign = sample_data.new_campaign()
    campaign.characters.filter(name=sample_data.HEROES[0]).update(seat=None)
    async with chromium() as browser:
        meter = await Meter().on(phone := await _page(browser, phone=True))
        await phone.goto(f"http://{rig.HOST}:{server.port}/join/{campaign.join_token}")
        await phone.get_by_label("Your name").fill("Ada")
        for name in ("Join", f"Play {sample_data.HEROES[0]}"):
            await phone.get_by_role("button", name=name, exact=True).tap()
        await phone.locator("#connection.live").wait_for()
        await phone.locator("#roll").tap()
        await phone.locator("#lines .fresh.roll").wait_for()
        await asyncio.sleep(1)
        return {"first_load_kb": meter.kb}


async def _weigh(game: HighdieGame, tv: Page) -> tuple[float, float]:
    """The nodes that the projector holds, on the page or off it, and its time to show a roll."""
    times = []
    for _ in range(_TAPS):
        await game.rest()
        await asyncio.sleep(0.1)
        await tv.evaluate("(all) => watchFor(all)", [_ENTRY.format(game.last + 1)])
        began = time() * 1000
        await game.roll()
        times.append((await asyncio.wait_for(tv.evaluate("arrivals"), 30))[0] - began)
    await game.recover()
    await asyncio.sleep(1)
    tools = await tv.context.new_cdp_session(tv)
    await tools.send("HeapProfiler.collectGarbage")
    return (await tools.send("Memory.getDOMCounters"))["nodes"], median(times)


async def long_evening(server: rig.ServerProcess) -> Figures:
    campaign = sample_data.new_campaign()

    def join(**watching: bool) -> closing[HighdieGame]:
        access = sample_data.access_to(campaign)
        return closing(HighdieGame(access, server.port, slice(0), **watching))

    async with chromium() as browser:
        with join(tv=False) as game:
            tv = await _open(browser, game.projector)
            nodes, pace = await _weigh(game, tv)
        # Waiting on a second projector costs the server little, and gives each roll its own update.
        with join(gm=False) as game:
            for number in range(1, _LONG_EVENING + 1):
                await asyncio.gather(game.roll(), asyncio.sleep(0.017))  # within a seat's pace
                if number % 5 == 0:  # before the troll's six dice, or a hero's four, can run out
                    await game.recover(party=number % 15 == 0)
        await tv.locator(f"#entry-{game.last}").wait_for(state="attached", timeout=120_000)
        with join(tv=False) as game:
            later_nodes, later_pace = await _weigh(game, tv)
    return {
        "projector_nodes": later_nodes,
        "projector_nodes_vs_start": later_nodes / nodes,
        "projector_ms": later_pace,
        "projector_ms_vs_start": later_pace / pace,
    }
