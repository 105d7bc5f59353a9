"""Scenes, stairs, tonight's adventure, tapped words, and tables without repeats."""

from tests.stateful.actions.registry import action
from tests.stateful.turn import edit, send
from tests.stateful.uploads import picture


@action("dungeons/scenes/", 0.3)
def start_scenes(t):
    return send("gm")


@action("dungeons/{}/scene/", 0.5)
def add_scene(t):
    return send("gm", t.any("dungeon"))


@action("rooms/{}/move/")
def move_scene(t):
    return send("gm", t.room(), later=t.maybe())


@action("rooms/{}/picture/set/", 0.3)
def set_room_picture(t):
    return send("gm", t.room(), picture=picture(t))


@action("rooms/{}/picture/remove/", 0.3)
def remove_room_picture(t):
    return send("gm", t.room(lambda room: room.picture_id))


@action("dungeons/{}/map/generate/", 0.5)
def generate_map(t):
    return send("gm", t.any("dungeon"))


@action("rooms/{}/stairs/set/")
def set_stairs(t):
    return send("gm", t.room(), to=t.room() if t.maybe(0.8) else None, both_ways=t.maybe())


@action("dungeons/{}/choose/", 2)
def choose_dungeon(t):
    return send("gm", t.any("dungeon"), stay=t.maybe())


@action("dungeons/{}/edit/", 0.5)
def switch_wandering_repeats(t):
    dungeon = t.any("dungeon")
    return edit("gm", dungeon, "no_repeats", str(not dungeon.no_repeats), dungeon)


@action("tables/{}/edit/", 0.5)
def switch_table_repeats(t):
    table = t.pick(t.rows.all("randomtable"))
    return edit("gm", table, "no_repeats", str(not table.no_repeats), table.key)


@action("dungeons/{}/refill/", 0.5)
def refill_wandering(t):
    return send("gm", t.any("dungeon"))


@action("tables/{}/refill/", 0.5)
def refill_table(t):
    return send("gm", t.pick(t.rows.all("randomtable")).key)


@action("thing/", 1.5)
def tap_words(t):
    foes = ["foe 2 x Eels (2)", "foe Gogget: Purser (2), Smuggler (3)"]
    secrets = [f"secret-foe {t.secret('foe')} (2)", "secret-dice 2d6", "secret-table wandering"]
    return send("gm", thing=t.pick([*foes, "dice d6", *secrets]))
