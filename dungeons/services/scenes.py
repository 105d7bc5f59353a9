"""Adventures with no map: writing and ordering their scenes, and giving them a map after all."""

from random import Random

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.models import Picture
from campaigns.serialization import dump
from campaigns.services.actions import Action, save_picture
from dungeons.maps.fitting import Written, fitted_map
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import count_with_space, find_dungeon, find_room, rooms_in
from dungeons.services import rooms
from dungeons.services.editor import revising
from formats.room_keys.key import Key, KeyedRoom, next_key
from rulebook.refusal import Refusal


def _add_blank(act: Action, dungeon: Dungeon) -> Room:
    key = next_key([room.key for room in rooms_in(dungeon)])
    return rooms.add_rooms(act, dungeon, [KeyedRoom(key, _("Scene %(key)s") % {"key": key})])[0]


def start_scenes(act: Action) -> int:
    title = _("Adventure %(number)s") % {"number": count_with_space(act.campaign) + 1}
    dungeon = rooms.make_dungeon(act, Key(title))
    _add_blank(act, dungeon)
    return dungeon.pk


def add_scene(act: Action, pk: int) -> None:
    dungeon = find_dungeon(act.campaign, pk)
    with revising(act, dungeon):
        act.reply["room"] = _add_blank(act, dungeon).pk


def move_scene(act: Action, pk: int, later: bool) -> None:
    """Keys give the order, so it trades its key for its neighbour's."""
    scene = find_room(act.campaign, pk)
    scenes = rooms_in(scene.dungeon)
    place = scenes.index(scene) + (1 if later else -1)
    if 0 <= place < len(scenes):
        key, other = scene.key, scenes[place]
        with revising(act, scene.dungeon):
            act.set(scene, key=other.key)
            act.set(other, key=key)


def set_room_picture(act: Action, pk: int, picture: Picture | None = None) -> None:
    room = find_room(act.campaign, pk)
    with revising(act, room.dungeon):
        act.set(room, picture_id=picture and save_picture(act, picture))


def give_map(act: Action, dungeon: Dungeon, seed: int) -> None:
    keyed = rooms_in(dungeon)
    key = [Written(room.key, room.name, room.notes) for room in keyed]
    shapes, features = fitted_map(Random(seed), key)
    act.set(dungeon, features=dump(features))
    for room, shape in zip(keyed, shapes, strict=True):
        act.set(room, shape=dump(shape))


def generate_map(act: Action, pk: int) -> None:
    dungeon = find_dungeon(act.campaign, pk)
    keyed = rooms_in(dungeon)
    if not keyed:
        raise Refusal(_("Add some rooms first, for the map to fit."))
    if dungeon.picture_id or any(room.shape for room in keyed):
        raise Refusal(_("This dungeon already has a map."))
    with revising(act, dungeon):
        give_map(act, dungeon, randomness.backstage(999_999))
