"""Stocking a generated map from a theme, every line of which was written whole."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from dungeons.maps.generator import Dug, Ground, RoomRole, dig
from formats.map_shapes import Features, Shape
from rulebook.cliches import MAX_RATING

_WANDERING = ("1-2", "3", "4-5", "6")


@dataclass(frozen=True, slots=True)
class Stocked:
    name: str
    told: str
    notes: str
    rating: int
    loot: str
    shape: Shape
    role: RoomRole


@dataclass(frozen=True, slots=True)
class Generated:
    title: str
    hook: str
    cliche: str
    rating: int
    wandering: str
    rooms: tuple[Stocked, ...]
    features: Features


@cache
def themes() -> dict[str, dict[str, Any]]:
    folder = files("dungeons") / "data" / "themes"
    paths = sorted(folder.iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text(encoding="utf-8"))
        for path in paths
    }


def unused(theme: str, role: str, taken: set[str]) -> list[dict[str, str]]:
    """Rooms for a role that a dungeon does not have yet. Any other role draws on the plain ones."""
    for pool in (themes()[theme].get(role, []), themes()[theme]["room"]):
        if left := [room for room in pool if room["name"] not in taken]:
            return left
    return []


def plot_of(key: str, seed: str) -> dict[str, Any]:
    plots: list[dict[str, Any]] = themes()[key]["plot"]
    return Random(f"{key} {seed}").choice(plots)


def generate(key: str, count: int, seed: str, party: int) -> Generated:
    """`party` is the heroes' best rating. It changes the numbers and nothing else."""
    theme, random = themes()[key], Random(f"{key} {count} {seed}")
    dug, features = dig(random, count, Ground(**theme.get("ground", {})))
    plot, deepest = plot_of(key, seed), max(room.depth for room in dug)
    loot, taken = random.sample(theme["loot"], len(theme["loot"])), set[str]()

    def rated(more: int) -> int:
        return min(max(party + more, 1), MAX_RATING)

    def stock(room: Dug) -> Stocked:
        words = (
            plot["climax"]
            if room.role is RoomRole.CLIMAX
            else random.choice(unused(key, room.role, taken))
        )
        taken.add(words["name"])
        deeper = round(2 * room.depth / deepest) - 2 + random.choice((0, 0, 1))
        more = {RoomRole.ENTRANCE: -2, RoomRole.SECRET: -2, RoomRole.CLIMAX: 2}.get(
            room.role, deeper
        )
        rich = room.role in (RoomRole.SECRET, RoomRole.CLIMAX) or (
            room.role is RoomRole.ROOM and random.random() < 0.15
        )
        prize = (
            f"{loot.pop()} +{1 + (room.role is RoomRole.CLIMAX)}"
            if rich and len(loot) > 3 * (room.role is RoomRole.ROOM)
            else ""
        )
        return Stocked(
            words["name"], words["told"], words["notes"], rated(more), prize, room.shape, room.role
        )

    # Secret rooms take the last keys, so that the players' have no gap.
    rooms = tuple(sorted(map(stock, dug), key=lambda room: room.role is RoomRole.SECRET))
    met = zip(_WANDERING, random.sample(theme["wandering"], 4), (-2, -1, -1, 1), strict=True)
    wandering = "\n".join(f"{faces}. {name} ({rated(more)})" for faces, name, more in met)
    return Generated(
        plot["title"], plot["hook"], plot["cliche"], rated(0), wandering, rooms, features
    )
