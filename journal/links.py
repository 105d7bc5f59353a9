"""Where a `[[Name]]` leads for one viewer. What is secret from them leads nowhere."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from urllib.parse import quote

from django.db.models import F, QuerySet

from campaigns.markup import Link, Unwritten
from campaigns.models import Note
from campaigns.table import Table
from campaigns.viewers import PROJECTOR, Viewer
from characters.cast import load_cast
from characters.models import Character
from dungeons.seen import in_play
from rulebook.cliches import tidy

Kind = Character.Kind
# A name, and the route and arguments of its page.
Target = tuple[str, str, tuple[int, ...]]


def folded(name: str) -> str:
    """The same for every way of typing a name. Phones curl apostrophes, and laptops do not."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("\u2019", "'")


def notes_for(viewer: Viewer) -> QuerySet[Note]:
    """The one filter for notes. The projector has only the one that is up."""
    notes = Note.objects.filter(campaign_id=viewer.campaign_id, gone=False)
    if viewer.role is PROJECTOR:
        notes = notes.filter(campaign__handout=F("pk"))
    return notes if viewer.is_gm else notes.filter(shared=True)


def _targets(table: Table, viewer: Viewer) -> Iterator[Target]:
    for pk, title in notes_for(viewer).values_list("pk", "title"):
        yield title, "note", (pk,)
    cast = table.load(load_cast)
    for hero in (*cast.heroes, *cast.dead):
        for member in hero.band:
            yield member.name, "sheet", (hero.pk,)
    if viewer.is_gm:
        stock = table.campaign.characters.filter(kind=Kind.STOCK, gone=False)
        for pk, name in [*stock.values_list("pk", "name"), *((f.pk, f.name) for f in cast.foes)]:
            yield name, "sheet", (pk,)
        for pk, title in table.campaign.dungeons.filter(gone=False).values_list("pk", "title"):
            yield title, "dungeon", (pk,)
        return
    # Players have no page for a foe or a dungeon, only the table and the map as they stand.
    yield from ((foe.name, "play", ()) for foe in cast.foes if not foe.hidden)
    dungeon, rooms = table.load(in_play).dungeon, table.load(in_play).key
    if dungeon and any(room.revealed for room in rooms):
        yield dungeon.title, "explored", ()


def targets(table: Table, viewer: Viewer) -> dict[str, Target]:
    """By folded name. A note comes before a character, and a character before a dungeon."""

    def gather() -> dict[str, Target]:
        found: dict[str, Target] = {}
        for target in _targets(table, viewer):
            found.setdefault(folded(target[0]), target)
        return found

    return table.share((targets, viewer.role), gather)


def link_for(table: Table, viewer: Viewer) -> Link:
    """For `markup.render`. Nothing is looked up until a text has a link."""

    @cache
    def link(name: str) -> str | None:
        if viewer.role is PROJECTOR:
            return None
        if target := targets(table, viewer).get(folded(name)):
            return viewer.url(target[1], *target[2])
        return Unwritten(f"{viewer.url('notes')}#new={quote(name)}") if viewer.is_gm else None

    return link
