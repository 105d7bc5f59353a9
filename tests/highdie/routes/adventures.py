"""The routes for scenes, stairs, tonight's adventure tapped words and tables without repeats."""

from tests.dungeons.files import picture_file
from tests.factories import DungeonFactory
from tests.highdie.routes.route import GM, Route


def routes(game):
    dungeon, room = game.dungeon, game.room("Toll Stair")

    def unmapped():
        return [DungeonFactory(campaign=game.campaign, rooms=[("Quay", 2)])]

    def pictured():
        game.gm.does("set_room_picture", room, picture=picture_file())
        game.gm.does("enter_room", room)
        return [room]

    return {
        "tonight_dialog": Route(GM),
        "choose_dungeon": Route(GM, [dungeon], {}),
        "start_scenes": Route(GM, post={}),
        "add_scene": Route(GM, [dungeon], {}),
        "move_scene": Route(GM, [room], {"later": "on"}),
        "generate_map": Route(GM, [dungeon], {}, stage=unmapped),
        "room_picture": Route("gm player other projector", [room], stage=pictured),
        "set_room_picture": Route(GM, [room], {"picture": picture_file}),
        "remove_room_picture": Route(GM, [room], {}),
        "stairs_dialog": Route(GM, [room]),
        "set_stairs": Route(GM, [room], {}),
        "refill_wandering": Route(GM, [dungeon], {}),
        "use_thing": Route(GM, post={"thing": "foe 2 x Imps (2)"}),
        "refill_table": Route(GM, ["own-1"], {}),
    }
