from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from dungeons.maps.generator import RoomRole
from dungeons.maps.layout import Layout
from dungeons.maps.themes import generate, themes
from formats.map_shapes import SIZE, Door, Map, MapRoom


def neighbours(layout):
    """Which rooms lead to which, read from the cells alone."""
    found = {room.id: set() for room in layout.plan.rooms}
    left = set(layout.passages)
    while left:
        passage = layout.flood(min(left), layout.passages)
        left -= passage
        joined = {layout.room_at.get(to) for cell in passage for to in layout.ways_from(cell)} - {
            None
        }
        for room in joined:
            found[room] |= joined - {room}
    return found


def depths(links):
    found, queue = {0: 0}, [0]
    for room in queue:
        queue += (new := links[room] - found.keys())
        found |= dict.fromkeys(new, found[room] + 1)
    return found


@settings(max_examples=80)
@given(
    st.sampled_from(list(themes())),
    st.sampled_from([6, 10, 18, 30]),
    st.text(max_size=5),
    st.integers(1, 30),
)
def test_a_generated_dungeon_is_whole(theme, count, seed, party):
    made = generate(theme, count, seed, party)
    plan = Map(
        tuple(MapRoom(n, "", room.shape) for n, room in enumerate(made.rooms)), made.features
    )
    whole = Layout(plan)
    secret_doors = frozenset(cell for cell, kind in made.features.doors if kind is Door.SECRET)
    open_links = neighbours(Layout(plan, rock=secret_doors))
    secrets = {n for n, room in enumerate(made.rooms) if room.role is RoomRole.SECRET}

    assert len(made.rooms) == len({room.name for room in made.rooms}) == count
    assert all(room.told and room.notes and 1 <= room.rating <= 30 for room in made.rooms)
    assert all(0 <= place < SIZE for cell in whole.floor for place in cell)
    assert all(a.shape.cells().isdisjoint(b.shape.cells()) for a, b in combinations(made.rooms, 2))
    assert made.features.corridors.isdisjoint(whole.room_at)
    assert whole.flood(min(made.features.stairs), whole.floor) == whole.floor
    depth = depths(open_links)
    assert set(range(count)) - depth.keys() == secrets
    assert 1 <= len(secrets) <= 2
    assert sum(map(len, open_links.values())) // 2 >= len(depth), "it has no loop"
    assert made.rooms[len(depth) - 1].role is RoomRole.CLIMAX, "and the secret rooms come after it"
    assert depth[len(depth) - 1] == max(depth.values()) >= 3


def test_a_seed_gives_the_same_dungeon_and_the_party_only_its_numbers():
    first, again, stronger = (generate("toyworks", 10, "eel", party) for party in (4, 4, 6))
    assert first == again != generate("toyworks", 10, "elk", 4)
    assert [room.name for room in stronger.rooms] == [room.name for room in first.rooms]
    assert (first.rooms[-2].rating, stronger.rooms[-2].rating) == (6, 8)


def test_there_are_themes_for_everyone():
    assert len(themes()) >= 6
    assert {theme["for_children"] for theme in themes().values()} == {True, False}
