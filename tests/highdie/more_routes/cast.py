from functools import partial

from tests.dungeons.files import picture_file
from tests.highdie.routes import GM, OWNER, SEATED, Route


def routes(table):
    una, upload = table.una, partial(picture_file, (8, 8))
    table.player.does("set_portrait", una, picture=upload)
    # The hunt for leaked secrets looks for this word.
    table.gm.does("add_stock", foe="MARKER stock: MARKER brute (4), MARKER coward (2)")
    stock = table.character("MARKER stock")
    table.gm.does("add_gear", stock, gear="MARKER cudgel")
    return {
        "print_card": Route(SEATED, [una]),
        "print_party": Route(SEATED),
        "add_stock": Route(GM, post={"foe": "Troll (5)"}),
        "keep_foe": Route(GM, [table.character("Ogre")], {}),
        "suggest_stock": Route(GM),
        "bring_stock": Route(GM, [stock], {"count": 2}),
        "portrait": Route("gm player other projector", [una]),
        "set_portrait": Route(OWNER, [una], {"picture": upload}),
        "remove_portrait": Route(OWNER, [una], {}),
    }
