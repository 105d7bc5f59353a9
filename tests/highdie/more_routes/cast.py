from functools import partial

from tests.dungeons.files import picture_file
from tests.highdie.routes import OWNER, Route


def routes(table):
    una, upload = table.una, partial(picture_file, (8, 8))
    table.player.does("set_portrait", una, picture=upload)
    return {
        "portrait": Route("gm player other projector", [una]),
        "set_portrait": Route(OWNER, [una], {"picture": upload}),
        "remove_portrait": Route(OWNER, [una], {}),
    }
