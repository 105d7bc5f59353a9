from tests.highdie.routes import GM, Route


def routes(table):
    key = {"text": "1. Toll Stair (3)\n9. Boat Shed"}
    return {
        f"{step}_{what}": Route(GM, args, None if step == "import" else key)
        for step in ("import", "preview", "suggest", "save")
        for what, args in (("dungeon", []), ("key", [table.dungeon]))
    }
