"""Small maps in the shapes that the two generators export."""


def watabou():
    """Stairs, a hall, a door, a round room, and a closet behind a secret door."""

    def rects(*boxes):
        return [dict(zip("xywh", box, strict=True)) for box in boxes]

    def door(x, y, kind):
        return {"x": x, "y": y, "dir": {"x": 0, "y": -1}, "type": kind}

    return {
        "version": "1.2.5",
        "title": "The Salt Cellars",
        "story": "Nobody has come up for a week.",
        "rects": [
            *rects((0, 0, 1, 1), (-1, -3, 3, 3), (0, -4, 1, 1), (2, -2, 1, 1), (3, -3, 2, 2)),
            {"x": -2, "y": -9, "w": 5, "h": 5, "rotunda": True},
        ],
        "doors": [door(0, 0, 3), door(0, -4, 1), door(2, -2, 6)],
        "notes": [
            {"text": "A brine pool.", "ref": "2", "pos": {"x": 0.5, "y": -6.5}},
            {"text": "Sacks (3) of salt.", "ref": "1", "pos": {"x": -0.5, "y": -1.5}},
        ],
        "columns": [{"x": 0.0, "y": -2.0}],
        "water": [{"x": 0, "y": -7}, {"x": 30, "y": 30}],
    }


def donjon():
    """Two rooms with a secret door between them, which both list."""
    one, two, secret = 2 | 1 << 6, 2 | 2 << 6, 4 | 1 << 20
    door = {"row": 0, "col": 2, "type": "secret", "desc": "Secret door"}
    detail = {"room_features": "Damp straw", "monster": ["Two rats", "--", "Treasure: a spoon"]}
    return {
        "settings": {"name": "The Rat Run", "bleed": 1},
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 65472, "secret": 1 << 20},
        "cells": [[0] * 7, [0, one, one, secret, two, two, 0], [0, one, one, 0, two, two, 4]],
        "rooms": [
            None,
            {"id": "1", "contents": {"detail": detail}, "doors": {"east": [door | {"out_id": 2}]}},
            {"id": 2, "doors": {"west": [door | {"out_id": "1"}]}},
        ],
        "wandering_monsters": {str(face): f"{face} rats, hungry" for face in range(1, 7)},
    }
