"""Making dungeons, drawing their maps, and running them."""

from tests.stateful.actions.registry import action
from tests.stateful.turn import edit, send
from tests.stateful.uploads import picture


def _key(t):
    return "\n".join(f"{t.secret('room')} ({t.number(1, 4)})" for _room in range(2))


def _corridor(t, dungeon):
    """A cell of a corridor or a door."""

    def cells(data):
        if isinstance(data, list) and [type(part) for part in data[:2]] == [int, int]:
            yield f"{data[0]},{data[1]}"
        elif isinstance(data, list | dict):
            for part in data.values() if isinstance(data, dict) else data:
                yield from cells(part)

    return t.pick(sorted(cells([dungeon.features.get(name) for name in ("corridors", "doors")])))


@action("dungeons/generate/", 0.5)
def generate(t):
    return send("gm", size=6, seed=t.number(1, 9999))


@action("dungeons/make/", 0.4)
def paste_dungeon(t):
    return send("gm", rooms=_key(t))


@action("dungeons/import/save/", 0.2)
def import_dungeon(t):
    return send("gm", text=_key(t))


@action("dungeons/blank/", 0.2)
def blank_dungeon(t):
    return send("gm")


@action("dungeons/picture/", 0.2)
def dungeon_from_picture(t):
    return send("gm", picture=picture(t))


@action("dungeons/{}/copy/", 0.4)
def copy_dungeon(t):
    return send("gm", t.any("dungeon"))


@action("dungeons/{}/remove/")
def remove_dungeon(t):
    return send("gm", t.any("dungeon"))


@action("removed/{}/{}/", 2)
def bring_back_dungeon(t):
    return send("gm", "dungeon", t.pick(t.rows.all("dungeon", gone=True)))


@action("dungeons/{}/edit/")
def edit_dungeon(t):
    dungeon = t.any("dungeon")
    values = {"notes": t.secret("gm"), "wandering": t.secret("roll"), "title": "The Sump"}
    field, value = t.pick([*values.items(), ("rating", t.pick(["", 2, 5]))])
    return edit("gm", dungeon, field, value, dungeon)


@action("dungeons/{}/rooms/", 0.7)
def add_rooms(t):
    return send("gm", t.any("dungeon"), rooms=_key(t))


@action("dungeons/{}/import/save/", 0.2, reveals=True)  # the key may be that of a revealed room
def import_key(t):
    return send("gm", t.any("dungeon"), text=f"{t.number(20, 40)}. {t.secret('room')} (3)")


@action("add/", 1.5)
def add_room(t):
    return send("gm", text=f"Cellar ({t.number(1, 4)})", kind="room")


@action("add/")
def add_hidden_room(t):
    return send("gm", text=f"{t.secret('room')} (3)", kind="room", hidden=True)


@action("rooms/{}/edit/", 4)
def edit_room(t):
    room = t.room(current=True) if t.maybe(0.3) else t.room()
    words = "Crypt" if room.revealed else t.secret("room")
    values = {"name": words, "told": words, "notes": t.secret("gm"), "key": t.number(1, 12)}
    values |= {"loot": f"{t.secret('loot')} +1", "rating": t.pick(["", 1, 3, 5])}
    return edit("gm", room, *t.pick(values.items()), room)


@action("rooms/{}/again/", 0.5)
def reroll_room(t):
    return send("gm", t.room())


@action("rooms/{}/remove/", 1.5)
def remove_room(t):
    return send("gm", t.room(revealed=t.maybe()))


@action("dungeons/{}/stroke/", 1.5)
def shape_room(t):
    room, x, y = t.room(), t.number(0, 20), t.number(0, 20)
    cells, tool = f"{x},{y} {x + t.number(1, 4)},{y + 2}", t.word("rect round irregular fit pin")
    return send("gm", room.dungeon_id, tool=tool, cells=cells, room=room if t.maybe(0.8) else None)


@action("dungeons/{}/stroke/")
def paint(t):
    x, y = t.number(0, 20), t.number(0, 20)
    cells = " ".join(f"{x + step},{y}" for step in range(t.number(1, 6)))
    tool = t.word("corridors corridors water stairs columns erase")
    return send("gm", t.any("dungeon"), tool=tool, cells=cells)


@action("dungeons/{}/stroke/")
def place_door(t):
    dungeon, tool = t.any("dungeon"), t.word("plain locked secret secret archway portcullis erase")
    return send("gm", dungeon, tool=tool, cells=_corridor(t, dungeon))


@action("dungeons/{}/tap/")
def tap_map(t):
    return send("gm", dungeon := t.any("dungeon"), at=_corridor(t, dungeon))


@action("dungeons/{}/brush/", reveals=True)
def brush(t):
    dungeon, y = t.any("dungeon", lambda dungeon: dungeon.picture_id), t.number(0, 20)
    cells = " ".join(f"{x},{y}" for x in range(t.number(1, 20)))
    return send("gm", dungeon, cells=cells, hide=t.maybe(0.3))


@action("dungeons/{}/brush/undo/", 0.5, reveals=True)
def undo_brush(t):
    return send("gm", t.any("dungeon", lambda dungeon: dungeon.fog))


@action("dungeons/point/", 0.3)
def point(t):
    return send(t.seated(), x=t.number(0, 9), y=t.number(0, 9))


@action("dungeons/{}/picture/set/", 0.2)
def set_map_picture(t):
    return send("gm", t.any("dungeon"), picture=picture(t))


@action("dungeons/{}/picture/remove/", 0.4)
def remove_map_picture(t):
    return send("gm", t.any("dungeon", lambda dungeon: dungeon.picture_id))


# These two can give a room that players know a name that it had while hidden.
@action("dungeons/{}/undo/", 4, reveals=True)
def undo_edit(t):
    return send("gm", t.pick(t.rows.all("revision", undone=False)).dungeon_id)


@action("dungeons/{}/redo/", 3, reveals=True)
def redo_edit(t):
    return send("gm", t.pick(t.rows.all("revision", undone=True)).dungeon_id)


@action("rooms/{}/enter/", 5, reveals=True)
def enter_room(t):
    return send("gm", t.room())


@action("rooms/{}/enter/", 2, reveals=True)
def reveal_or_hide_room(t):
    return send("gm", t.room(revealed=t.maybe(), current=False), reveal=True)


@action("rooms/{}/leave/", 1.5)
def leave_room(t):
    return send("gm", t.room(current=True))


@action("rooms/{}/clear/")
def clear_room(t):
    return send("gm", t.room())


@action("rooms/{}/spawn/", reveals=True)
def spawn(t):
    return send("gm", t.room(), name=t.pick(["", "2 Eels"]))


@action("rooms/{}/loot/", reveals=True)
def give_loot(t):
    room = t.room(lambda room: room.loot)
    return send("gm", room, loot=room.loot.split(";")[0], hero=t.character("hero"))


@action("dungeons/{}/wander/", 0.5, reveals=True)
def wander(t):
    return send("gm", t.any("dungeon", lambda dungeon: dungeon.wandering))


@action("dungeons/{}/wander/", 0.7)
def wander_in_secret(t):
    return send("gm", t.any("dungeon", lambda dungeon: dungeon.wandering), secret=True)


@action("dungeons/{}/reset/", 1.5)
def reset_dungeon(t):
    return send("gm", t.any("dungeon"))
