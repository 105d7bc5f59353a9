"""Campaigns from empty to crowded, and every screen of them that somebody can be looking at.

Run as a program on a server's data, as Django refuses queries beside Playwright. It prints JSON.
Screens are visited afterwards, so each scene that differs needs a table of its own.
"""

import json
import random
from unittest.mock import patch

from django.test.utils import setup_test_environment
from django.urls import reverse

from campaigns.models import Account
from campaigns.viewers import GM, PROJECTOR, Viewer
from highdie.server.startup import open_data
from tests.dungeons.files import picture_file
from tests.highdie.routes.every import names, routes
from tests.tables import Person, Table

LONG = "Disgraced Under-Secretary to the Guild of Lamplighters No. "  # and a digit: 60 letters
HEROES = ["Wilhelmina Featherstonehaugh-Cholmondeley", "Bo", "Grünhilde", "Sir Pell", "Yusuf", "Io"]
PROSE = "Green water drips from the vault, and something is counting the drips aloud. " * 3
# Whatever else answers a GET must be a page or a dialog, and is looked at.
NOT_PAGES = {
    *("portrait", "note_picture", "picture", "map", "map_file"),
    *("export_campaign", "table_csv", "careers_csv", "session_markdown", "session_csv"),
    *("earlier", "preview", "suggest_stock"),
}
PASTED = {
    "import_characters": f"{HEROES[0]}\n{LONG}1 (4), Piper (3)\n\nMo Reed\nEel Wife (4)",
    "import_dungeon": f"The Weir\n1. {LONG}1 (3)\n{PROSE}\n2. Boat Shed",
    "import_key": f"1. {LONG}1 (3)\n9. Boat Shed",
    "import_table": f"1-4. {PROSE}\n6. Fish",
    "import_careers": f"Eel Wife (Rogue)\n{LONG}1 (Ranger)",
}


def visit(scene, role, person, name, url, **more):
    cookies = {key: cookie.value for key, cookie in person.client.cookies.items() if cookie.value}
    about = {"scene": scene, "role": role, "name": name, "url": url, "status": 200}
    return about | {"cookies": cookies, **more}


def play(scene, table, roles="gm player projector", **more):
    for role in roles.split():
        person = getattr(table, role)
        yield visit(scene, role, person, "play", person.url("play"), **more)


def pages(scene, table, every):
    for name, route in every.items():
        if route.post is not None or name in (*NOT_PAGES, "unlock"):
            continue
        allowed = route.allowed.split()
        roles = ("gm", "player", "projector") if route.door else ("gm", "stranger")
        if "stranger" in allowed and name != "home":
            roles = ("stranger",)
        for role in (role for role in roles if role in allowed):
            person = getattr(table, role)
            url = route.url(name, route.door and person.viewer.door)
            more = {"paste": PASTED[name]} if name in PASTED and scene != "empty" else {}
            if name.endswith("_dialog") or name == "character_text":
                url, more = person.url("rules"), {"dialog": url}
            yield visit(scene, role, person, name, url, **more)


def crowd(table):
    """Eight heroes with the longest of names, in a generated dungeon."""
    table.gm.edit(table.campaign, "name", "The Long and Lamentable History of the Lower Fen")
    table.gm.edit(table.campaign, "budget", 30)
    for n, name in enumerate(HEROES):
        table.make_hero(table.join(name.split()[0]), name, f"{LONG}{n} (4)", f"Poet {n} (3)")
    table.gm.does("add_cliche", table.una, cliche=f"{LONG}9 (6)")
    table.gm.edit(table.una, "description", PROSE)
    table.gm.does("generate", size=10)
    for room in table.campaign.dungeons.latest("pk").rooms.all()[:3]:
        table.gm.does("enter_room", room)
    return table


def empty(every):
    table = Table("newcomer")
    table.campaign = table.account.campaigns.create(name="New")
    table.gm.viewer = Viewer(GM, table.campaign.pk)
    table.projector = Person(
        Viewer(PROJECTOR, table.campaign.pk, proof=table.campaign.projector_token)
    )
    table.player = table.join("Ada")
    bare = {n: r for n, r in every.items() if r.door and not r.args}
    yield from pages("empty", table, bare)
    url = reverse("join", args=[table.campaign.join_token])
    yield visit("empty", "stranger", table.stranger, "join", url)


def crowded(table, every):
    table.gm.does("refuse_claim", *every["refuse_claim"].args)
    note = every["note"].args[0]
    table.gm.edit(note, "text", f"# The weir\n\n{PROSE} Ask [[Odo]].\n\n- {LONG}1\n- Eels")
    table.gm.does("show_note", note)
    table.gm.does("take_down_note", note)
    table.gm.does("share_recap", *every["recap"].args, shared="on")
    table.gm.does("remove_character", table.add(f"{LONG}7 (2)"))
    crowd(table)
    yield from pages("crowded", table, every)
    for role in ("gm", "player"):
        person = getattr(table, role)
        yield visit("menu", role, person, "notes", person.url("notes"), tap=".tabs summary")
        yield visit("found", role, person, "search", person.url("search") + "?q=guild")
    yield visit("shared", "player", table.player, "note", table.player.url("note", note))
    drawn = table.campaign.dungeons.latest("pk")
    for name in ("dungeon", "print"):
        yield visit("generated", "gm", table.gm, name, table.gm.url(name, drawn))


def exploring():
    table = crowd(Table("guide"))
    table.add(f"2 x {LONG[:55]} (4)")
    yield from play("exploring", table)


def duel():
    table = Table("duellist")
    table.gm.does("generate", size=6)
    table.gm.does("enter_room", table.campaign.dungeons.latest("pk").rooms.first())
    table.player.does("add_gear", table.una, gear="Net +1")
    table.player.does("set_portrait", table.una, picture=picture_file())
    extras = ["specialty", "lucky", f"gear-{table.una.gear.get().pk}"]
    ogre = table.add("Ogre (4)")
    table.player.does("roll", **table.choice("Ranger", ogre, *extras, borrow=["Cook"]))
    yield from play("duel", table)
    yield from play("options", table, "gm player", tap="#more summary")


def battle():
    """Sixty dice a side."""
    table = crowd(Table("general"))
    for text in (f"7 x {LONG[:55]} (4)", "15 x Rat (4)"):
        table.add(text)
    sides = {
        f"side-{who.pk}": int(who.name.startswith("Rat"))
        for who in table.campaign.characters.filter(kind__in=["hero", "foe"])
    }
    table.gm.does("set_sides", **sides)
    table.gm.does("next_round", round=0, pooled="on")
    table.gm.does("roll_for_the_rest", table.call().pk)
    yield from play("battle", table)


def asked():
    table = crowd(Table("asker"))
    table.gm.does("roll", **table.choice("Ranger", table.add(f"{LONG}8 (4)")), how="ask-all")
    table.claim("Ben")
    yield from play("asked", table)


def real_dice():
    table = Table("thrower")
    table.player.does("roll", **table.choice("Ranger", table.add("Ogre (4)")), how="real")
    yield from play("real-dice", table)


def grim():
    table = Table("witch-hunter")
    table.set(ruleset="warhammer")
    table.gm.edit(table.una, "school", "ruby")
    table.gm.edit(table.odo, "fate_points", 2)
    table.player.does("roll", **table.choice("Ranger", 3), **table.spell("Ranger", "other"))
    table.gm.does("offer_fate", table.odo)
    yield from play("grim", table, "gm projector")
    yield visit("peril", "player", table.other, "play", table.other.url("play"))
    yield from play("grim", table, "player", tap=".chip.spell")
    for name, *args in (["builder"], ["rules"], ["sheet", table.una]):
        yield visit("grim", "player", table.player, name, table.player.url(name, *args))
    for name, *args in (["settings"], ["tables"], ["table", "gore-1"], ["sheet", table.una]):
        yield visit("grim", "gm", table.gm, name, table.gm.url(name, *args))


def interrupted():
    table = Table("reader")
    table.gm.does("make_note", title=f"{LONG}1")
    note = table.campaign.notes.get()
    table.gm.edit(note, "text", PROSE)
    table.gm.does("set_note_picture", note, picture=picture_file((400, 300)))
    table.gm.does("show_note", note)
    yield from play("handout", table, "gm projector")
    table = Table("minimalist")
    table.gm.does("show_join_code", show="on")
    yield from play("inviting", table, "projector")
    table.set(ruleset="no-pool")
    yield visit("no-pool", "gm", table.gm, "rules", table.gm.url("rules"))
    table = Table("sleeper")
    table.player.does("pause")
    yield from play("paused", table)


def shut_out():
    table = Table("lender")
    phone, url = table.claim("Ben")[0], reverse("join", args=[table.campaign.join_token])
    yield visit("claiming", "stranger", phone, "join", url)
    yield visit("error", "stranger", table.stranger, "404", "/nowhere/", status=404)
    yield visit("error", "stranger", table.stranger, "403", table.player.url("play"), status=403)
    table.gm.does("hand_over", pin="1234")
    yield visit("lent", "player", table.gm, "unlock", reverse("unlock"))
    yield visit("lent", "player", table.gm, "403", table.gm.url("play"), status=403)


def main():
    open_data()
    setup_test_environment()
    with patch("campaigns.randomness.secrets.randbelow", random.Random(1).randrange):
        Account.objects.all().delete()  # so that the next is the host
        table = Table()
        every = routes(table)
        visits = [*crowded(table, every), *empty(every)]
        for scene in (exploring, duel, battle, asked, real_dice, grim, interrupted, shut_out):
            visits += scene()
    posted = {name for name, route in every.items() if route.post is not None}
    wanted = set(names()) - posted - NOT_PAGES
    print(json.dumps({"visits": visits, "pages": sorted(wanted)}))
