"""The log's entries about rooms."""

from typing import Annotated

from campaigns.log.base_event import Event


class AboutRoom(Event):
    room: Annotated[int, "dungeons.Room"]
    name: str  # as it was then


class RoomEntered(AboutRoom):
    kind = "entered"
    rating: int | None


class RoomLeft(AboutRoom):
    kind = "room_left"


class RoomCleared(AboutRoom):
    kind = "cleared"
    cleared: bool


class DungeonReset(Event):
    kind = "reset"
    dungeon: Annotated[int, "dungeons.Dungeon"]
