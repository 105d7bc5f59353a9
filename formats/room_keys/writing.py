"""A room key as Markdown that `reading` reads back."""

from formats.room_keys.key import Key


def write_key(key: Key) -> str:
    head = [f"# {key.title}" if key.title else "", str(key.cliche or "")]
    blocks = [[*head, f"Hook: {key.hook}" if key.hook else "", *key.lines]]
    for room in key.rooms:
        rating = f" ({room.rating})" if room.rating else ""
        blocks.append([f"## {room.key}. {room.name or 'Room ' + room.key}{rating}", *room.lines])
    if key.wandering:
        blocks.append(["## Wandering monsters", *key.wandering])
    written = ("\n".join(filter(None, block)) for block in blocks)
    return "\n\n".join(filter(None, written)) + "\n"
