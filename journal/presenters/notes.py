"""The list of notes and each note's page, as the GM or a player may see them."""

from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import markdown
from campaigns.markdown import Link, Unwritten
from campaigns.models import Note
from campaigns.presenters.panels import Page, panel
from campaigns.presenters.things import Tappable
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import PROJECTOR, Viewer
from journal.queries.notes import find_note, link_key, link_targets, notes_for
from rolls.presenters.handouts import picture_url

_HEADINGS = {
    Note.Kind.PERSON: gettext_lazy("People"),
    Note.Kind.PLACE: gettext_lazy("Places"),
    Note.Kind.CLUE: gettext_lazy("Clues"),
    Note.Kind.OTHER: gettext_lazy("Other notes"),
}


@dataclass(frozen=True, slots=True)
class ShownNote:
    pk: int
    kind: str
    title: str
    shared: bool
    picture: str
    up: bool  # on the projector


def _shown(snapshot: CampaignSnapshot, viewer: Viewer, note: Note) -> ShownNote:
    up = note.pk == snapshot.campaign.handout_id
    return ShownNote(note.pk, note.kind, note.title, note.shared, picture_url(viewer, note), up)


def notes_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    def gather() -> tuple[tuple[str, tuple[ShownNote, ...]], ...]:
        rows = sorted(notes_for(viewer).defer("text"), key=lambda row: link_key(row.title))
        groups = (
            (str(heading), tuple(_shown(snapshot, viewer, row) for row in rows if row.kind == kind))
            for kind, heading in _HEADINGS.items()
        )
        return tuple(group for group in groups if group[1])

    groups = snapshot.share((gather.__qualname__, viewer.role), gather)
    return {
        "template": "journal/notes.html",
        "title": _("Notes"),
        "kinds": Note.Kind.choices,
        "note_list": panel("journal/notes.html#note_list", viewer, groups=groups),
    }


def note_page(snapshot: CampaignSnapshot, viewer: Viewer, pk: int) -> Page:
    row = find_note(viewer, pk)
    values: dict[str, Any] = {
        "note": _shown(snapshot, viewer, row),
        "kind_name": row.get_kind_display(),
        "html": markdown.render(row.text, link_for(snapshot, viewer)),
        "links_here": snapshot.share(
            (_links_here, pk, viewer.role), lambda: _links_here(viewer, row)
        ),
    }
    if viewer.is_gm:
        # The text as typed holds the names behind `[[Name|words]]`, so only the GM gets it.
        values |= {
            "text": row.text,
            "html": Tappable(values["html"], viewer.campaign_id, secret=not row.shared),
            "kinds": tuple(Note.Kind.choices),
            "readers": ((False, _("Only me")), (True, _("Everyone"))),
            "names": tuple(sorted(target[0] for target in link_targets(snapshot, viewer).values())),
        }
    part = "write" if viewer.is_gm else "read"
    return {
        "template": "journal/note.html",
        "title": row.title,
        "contents": panel(f"journal/note.html#{part}", viewer, **values),
    }


def _links_here(viewer: Viewer, note: Note) -> tuple[tuple[str, str], ...]:
    title = link_key(note.title)
    others = notes_for(viewer).filter(text__contains="[[").exclude(pk=note.pk)
    found = [
        (name, viewer.url("note", pk))
        for pk, name, text in others.values_list("pk", "title", "text")
        if title in map(link_key, set(markdown.names_in(text)))
    ]
    return tuple(sorted(found, key=lambda pair: link_key(pair[0])))


def link_for(snapshot: CampaignSnapshot, viewer: Viewer) -> Link:
    """For `markdown.render`. Nothing is looked up until a text has a link."""

    @cache
    def link(name: str) -> str | None:
        if viewer.role is PROJECTOR:
            return None
        if target := link_targets(snapshot, viewer).get(link_key(name)):
            _name, route, args = target
            return viewer.url(route, *args)
        return Unwritten(f"{viewer.url('notes')}#new={quote(name)}") if viewer.is_gm else None

    return link
