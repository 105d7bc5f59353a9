"""Where a `[[Name]]` leads for one viewer. What is secret from them leads nowhere."""

import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import quote

from django.db.models import F, QuerySet
from django.dispatch import receiver

from campaigns.actions import Action
from campaigns.markup import LINK, Link, Unwritten
from campaigns.models import MAX_PAGE, Note
from campaigns.signals import renamed
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from characters.cast import load_cast
from characters.models import Character
from dungeons.models import Dungeon
from dungeons.seen import in_play
from formats import names
from formats.plain_text import tidy

Kind = Character.Kind
# A name, and the route and arguments of its page.
Target = tuple[str, str, tuple[int, ...]]


def _writable(name: str) -> str:
    """Without the marks that links themselves are written with."""
    return tidy(re.sub(r"[\[\]|]", " ", name))


def folded(name: str) -> str:
    return names.folded(_writable(name))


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


@receiver(renamed)
def _follow_rename(
    act: Action, row: Note | Character | Dungeon, old: str, **_signal: object
) -> None:
    """Links keep their words, so that no shared text gives away a secret thing's new name."""
    new, wanted = _writable(str(row)), folded(old)
    table = Table(act.campaign.pk)
    gms, players = (targets(table, Viewer(role, table.campaign.pk)) for role in (GM, PLAYER))
    if row.gone or folded(new) not in gms.keys() - {wanted}:
        return
    # A note comes first, so the links were to it. Otherwise they may have been to a namesake.
    in_private = isinstance(row, Note) or wanted not in gms
    # What players read is judged by what they know, so that no secret namesake has a say.
    if isinstance(row, Note):
        in_shared = row.shared or wanted not in players
    else:
        in_shared = wanted not in players and (in_private or folded(new) in players)

    def retarget(link: re.Match[str]) -> str:
        if folded(link[1]) != wanted:
            return link[0]
        words = link[2] or link[1]
        return f"[[{words}]]" if folded(words) == folded(new) else f"[[{new}|{words}]]"

    pages = (
        (act.campaign.notes, "text", "shared"),
        (act.campaign.sessions, "recap", "recap_shared"),
    )
    for rows, field, shared in pages:
        for page in rows.filter(**{f"{field}__contains": "[["}):
            text = LINK.sub(retarget, getattr(page, field))
            if (in_shared if getattr(page, shared) else in_private) and len(text) <= MAX_PAGE:
                act.set_unlogged(page, **{field: text})
