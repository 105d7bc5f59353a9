"""Every route of 0.1.0 answers, and does its job when it is sent the fields that it had then."""

import io
import re

from PIL import Image

from tests.release import stored
from tests.release.people import (
    as_gm,
    ask_for_seat,
    back_in_seat,
    does,
    get,
    ids,
    last_entry,
    post,
)

ROUTES = (stored.FOLDER / "routes.txt").read_text().splitlines()
PARTS = {"door": r"(gm|play|projector)/\w+", "int": r"\d+", "slug": r"[\w-]+"}
# As they are numbered in Tales of the Fen.
UNA, ODO, OGRE, LURKER = 1, 3, 5, 6
RANGER, COOK, CHAIRMAN = 1, 2, 4
SPELL, EXCHANGE = 7, 21

PAGES = """
    / /tv /game-masters/ /unlock/ home/ dice/ rules/ settings/ invite/ invite/help/ removed/ export/
    adventure/ recovery/ fight/sides/ roll/preview/ search/ sessions/1/
    log/ log/earlier/ log/session-1.csv log/session-1.md log/21/change/
    log/21/injury/ log/7/chaos/3/ careers/ careers.csv careers/own-1/ new-careers/ stock/suggest/
    characters/ characters/new/ characters/import/ characters/cards/ characters/1/
    characters/1/card/ characters/1/exits/ characters/1/portrait/ characters/1/text/
    dungeons/ dungeons/import/ dungeons/1/ dungeons/1/import/ dungeons/1/map/ dungeons/1/map.svg
    dungeons/1/picture/ dungeons/1/print/
    notes/ notes/1/ tables/ tables/own-1/ tables/own-1/csv/ new-table/
"""


def pattern(route):
    if route.startswith("^"):
        return route
    return re.sub(r"<(\w+):\w+>", lambda part: PARTS[part[1]], route.replace(".", r"\."))


def picture():
    Image.new("RGB", (400, 400), "teal").save(file := io.BytesIO(), "PNG")
    return {"picture": ("teal.png", file.getvalue())}


def edit(gm, thing, field, was):
    assert does(gm, f"{thing}edit/", field=field, value="New", was=was).json()["saved"] == "New"


def is_heard(who, url, **data):
    """For what only some dice allow: it is done, or refused in words."""
    response = post(who, url, **data)
    assert response.status_code in (200, 422), (url, response.text)
    who.heard.add(response.url.path)


def amend_old_rolls(gm, ada, ben):
    does(gm, "calls/1/answer/", side=0, question="face0", answer=6)
    does(gm, "calls/1/off/")
    does(gm, f"log/{EXCHANGE}/change/set/", winner=0)
    does(ada, "roll/", cliche=RANGER, against=f"foe-{OGRE}")
    does(ada, f"log/{last_entry(ada)}/reroll/{UNA}/")
    is_heard(gm, f"log/{last_entry(gm)}/take-die/")
    does(gm, f"log/{SPELL}/chaos/{ODO}/set/", words="Sneezes.")


def fight(gm, ada, ben):
    does(gm, "fight/lethal/", lethal="on")
    does(ben, f"fight/{ODO}/leave/")
    does(ben, f"fight/{ODO}/join/")
    does(gm, "fight/sides/set/", fight=1)
    is_heard(gm, "fight/next/", round=1, pooled="on")
    is_heard(gm, f"fight/{OGRE}/fate/", words="Sent home.")
    does(gm, "fight/end/")
    does(gm, f"characters/{LURKER}/show/")
    does(gm, "recovery/set/", what=COOK, words="Soup.")
    for step, fields in (("verdict", {"winner": 0}), ("rest", {})):
        does(ben, "roll/", cliche=CHAIRMAN, against=f"foe-{OGRE}", how="real")
        call = ids(gm, "", r"calls/(\d+)/")[-1]
        does(gm, f"calls/{call}/{step}/", **fields)


def talk(gm, ada, ben):
    does(gm, "roll/free/", dice="3d6", secret="on")
    does(gm, f"log/{last_entry(gm)}/reveal/")
    does(ada, "log/remark/", text="Hello")
    does(gm, f"log/{last_entry(gm)}/undo/")
    does(ada, "pause/")
    does(gm, "resume/")
    does(gm, "add/", text="Imp (2)")
    does(gm, "adventure/end/", adventure=1)
    does(gm, "session/end/")
    does(gm, "session/start/")
    does(gm, "sessions/1/share/", shared="on")
    edit(gm, "sessions/1/", "recap", stored.in_database(1).rows["session"][0].recap)
    does(gm, "sessions/1/draft/")


def change_sheets(gm, ada, ben):
    una = f"characters/{UNA}/"
    does(gm, "settings/edit/", field="budget", value=30, was=10)
    edit(ada, una, "description", "")
    does(ada, f"{una}cliches/", cliche="Spy")
    does(ada, f"{una}sidekicks/", cliche="Dog")
    does(ada, f"{una}gear/", gear="Rope")
    edit(ada, "gear/1/", "name", "Button")
    does(ada, "gear/1/remove/")
    edit(ada, f"cliches/{COOK}/", "name", "Cook")
    for step in ("leap", "primary", "remove"):
        does(gm, f"cliches/{COOK}/{step}/")
    does(gm, f"{una}hamper/")
    does(gm, f"{una}injure/", words="A limp.")
    does(ada, f"{una}portrait/set/", picture())
    does(ada, f"{una}portrait/remove/")
    does(ada, f"{una}free/")
    does(ada, f"{una}take/")
    does(gm, "characters/make/", **{"name": "Cy", "c0-cliche": "Spy (2)"})
    for step in ("preview", "save"):
        does(gm, f"characters/import/{step}/", text="Mo Reed\nPiper (3)")
    does(gm, f"characters/{OGRE}/keep/")
    does(gm, "stock/add/", foe="Troll (5)")
    does(gm, f"stock/{ids(gm, 'characters/', r'stock/([0-9]+)/bring/')[-1]}/bring/", count=2)
    does(gm, f"{una}remove/")
    does(gm, f"removed/hero/{UNA}/")


def turn_grim(gm, ada, ben):
    odo = f"characters/{ODO}/"
    does(gm, "settings/edit/", field="ruleset", value="warhammer", was="darkworm")
    does(gm, "careers/make/", name="Eel Wife", calling="rogue")
    edit(gm, "careers/own-1/", "name", "Mudlark")
    does(gm, f"{odo}career/", career="own-1")
    edit(gm, "careers/fishwife/", "name", "Fishwife")
    does(gm, "careers/fishwife/restore/")
    for step in ("preview", "save"):
        does(gm, f"new-careers/{step}/", text="Bog Cutter (Rogue)")
    does(ada, "recruit/step/", step="race", roll="on")
    is_heard(ada, "recruit/finish/")
    now = post(gm, f"{odo}edit/", field="fate_points", value=9, was="").json()["theirs"]
    does(gm, f"{odo}edit/", field="fate_points", value=9, was=now)
    for steps in (["fate/spend"], ["fate/decline", "spare"], ["fate/decline", "death"]):
        for step in ("fate/offer", *steps):
            does(gm, f"{odo}{step}/")


def keep_notes_and_tables(gm, ada, ben):
    does(gm, "notes/new/", title="The Weir")
    edit(gm, "notes/1/", "title", "The Ferry “Анна”")
    does(gm, "notes/1/picture/set/", picture())
    get(gm, "notes/1/picture/")
    for step in ("picture/remove", "take-down", "show", "remove"):
        does(gm, f"notes/1/{step}/")
    does(gm, "tables/make/", name="Smells", rows="Tar")
    edit(gm, "tables/own-1/", "name", "Sounds")
    for step in ("roll", "remove", "restore"):
        does(gm, f"tables/own-1/{step}/")
    for step in ("preview", "save"):
        does(gm, f"new-table/{step}/", text="1-5. Tar\n6. Fish")


def dig(gm, ada, ben):
    does(gm, "dungeons/1/stroke/", tool="corridors", cells="5,2 6,2")
    does(gm, "dungeons/1/undo/")
    does(gm, "dungeons/1/redo/")
    does(gm, "dungeons/1/tap/", at="5,2")
    does(gm, "dungeons/1/edit/", field="wandering", value="Rats\nBats", was="")
    does(gm, "dungeons/1/rooms/", rooms="Shed (2)")
    does(gm, "dungeons/1/picture/set/", picture())
    does(gm, "rooms/2/edit/", field="loot", value="Net +1", was="")
    for step in ("enter", "spawn", "clear"):
        does(gm, f"rooms/2/{step}/")
    does(gm, "rooms/2/loot/", loot="Net +1", hero=UNA)
    for step in ("leave", "again", "remove"):
        does(gm, f"rooms/2/{step}/")
    for step in ("preview", "suggest", "save"):
        for place in ("dungeons/", "dungeons/1/"):
            does(gm, f"{place}import/{step}/", text="1. Toll Stair (3)\n9. Boat Shed")
    for step in ("wander", "picture/remove", "copy", "reset", "remove"):
        does(gm, f"dungeons/1/{step}/")
    does(gm, "dungeons/blank/")
    does(gm, "dungeons/generate/", size=6)
    does(gm, "dungeons/make/", rooms="Shed (2)")
    does(gm, "dungeons/picture/", picture())


def mind_the_doors(server, gm):
    phone, claim = ask_for_seat(server, gm, 2)
    does(gm, f"claims/{claim}/refuse/")
    does(gm, "players/2/co-gm/", co_gm="on")
    does(gm, "players/2/remove/")
    does(gm, "invite/address/", host="localhost")
    does(gm, "invite/code/", show="on")
    get(phone, "/tv")
    is_heard(gm, "invite/tv/", code="0000")
    does(gm, "invite/reset/")
    does(gm, "invite/hand-over/", pin="1234")
    does(gm, "/unlock/", pin="1234")
    does(gm, "remove/")
    does(gm, "/campaigns/1/restore/")
    does(gm, "/campaigns/", name="Another")
    does(gm, "/campaigns/demo/")
    does(gm, "/campaigns/import/", {"archive": stored.ARCHIVES[0].read_bytes()})
    does(gm, "/game-masters/invite/", name="kit")
    guest = as_gm(server, gm, 4, account=2)
    does(guest, "/sign-out/")  # who has no password
    assert guest.get(guest.home).status_code == 403
    does(gm, "/game-masters/2/shut-out/")
    does(gm, "/password/", password="eels all the way")
    does(phone, "/sign-in/", username="gm", password="eels all the way")
    get(phone, gm.home)


def test_every_route_answers(backup):
    answered, visitor = set(), backup.visitor

    def watched_visitor():
        made = visitor()
        made.heard = answered
        made.event_hooks["response"] = [
            lambda response: response.is_error or answered.add(response.url.path)
        ]
        return made

    backup.visitor = watched_visitor
    gm = as_gm(backup, backup.gm(), 1)
    ada, ben = (back_in_seat(backup, gm, seat) for seat in (1, 2))
    for page in ("", *PAGES.split()):
        get(gm, page)
    for page in ("", f"as/{UNA}/", "sheet/", "map/"):
        get(ada, page)
    for part in (
        amend_old_rolls,
        fight,
        talk,
        change_sheets,
        turn_grim,
        keep_notes_and_tables,
        dig,
    ):
        part(gm, ada, ben)
    mind_the_doors(backup, gm)

    silent = [r for r in ROUTES if not any(re.fullmatch(pattern(r), p[1:]) for p in answered)]
    assert silent == []
