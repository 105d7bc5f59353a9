"""Times the log's pages on 100,000 entries: `.venv/bin/python -m benchmarks.long_log`.

Add `postgresql` to measure on a scratch server of that kind.
"""

import asyncio
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import rig
from benchmarks.play.games import HighdieGame

ENTRIES, PER_SESSION, RUNS = 100_000, 400, 5


async def _play(game: HighdieGame) -> None:
    """The entries to repeat, most of which are rolls."""
    for _ in range(5):
        await game.roll()
        await game.recover()
        for place in (1, 2):
            await game.players[place].do(
                "roll/", **game.access.attack(place) | {"against": "check-4"}
            )
            game.last += 1
        await game.settle()
    await game.players[1].do("log/remark/", text="We should have brought the eel spear.")


async def measure(folder: Path) -> None:
    from benchmarks import sample_data  # needs Django set up

    access = sample_data.access_to(campaign := sample_data.new_campaign())
    async with rig.highdie(folder) as server:
        with closing(HighdieGame(access, server.port)) as game:
            await _play(game)
        sample_data.lengthen_log(campaign, ENTRIES, game.last + 1 - access.last_seq, PER_SESSION)
        for number in range(300):
            campaign.notes.create(title=f"Note {number}", text="A **café** by the weir. " * 100)
        busy = campaign.characters.get(name=sample_data.HEROES[0]).pk
        nobody = campaign.characters.create(kind="foe", name="Passer-by").pk
        session = campaign.sessions.get(number=100).pk
        paths = {
            "play screen": "",
            "live log": "log/",
            "one session": f"log/?session={session}",
            "a busy character": f"log/?character={busy}&kind=fights",
            "a character never met": f"log/?character={nobody}",
            "a kind never logged": "log/?kind=fate",
            "search, many matches": "search/?q=troll",
            "search, 300 notes match": "search/?q=cafe",
            "search, one more stretch": "search/?q=x9&stretch=&in=log",
            "session as Markdown": f"log/session-{session}.md",
            "session as CSV": f"log/session-{session}.csv",
        }
        print(f"{ENTRIES} entries, in milliseconds")
        with closing(access.gm(server.port)) as gm:
            for name, path in paths.items():
                times = []
                for _ in range(1 + RUNS):
                    began = perf_counter()
                    await gm.get(path)
                    times.append(perf_counter() - began)
                print(f"{name:<26}{median(times[1:]) * 1000:6.0f}")


if __name__ == "__main__":
    with rig.scratch_folder() as folder, rig.database(folder, *sys.argv[1:2]):
        asyncio.run(measure(folder))
