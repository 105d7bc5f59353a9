"""The list of notes and each note's page, as the GM or a player may see them."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from campaigns import access, markup
from campaigns.models import Note
from campaigns.panels import panel
from campaigns.pictures import picture_response
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from journal.links import folded, link_for, notes_for, targets
from rolls.handouts import picture_url

_HEADINGS = {
    Note.Kind.PERSON: gettext_lazy("People"),
    Note.Kind.PLACE: gettext_lazy("Places"),
    Note.Kind.CLUE: gettext_lazy("Clues"),
    Note.Kind.OTHER: gettext_lazy("Other notes"),
}


@dataclass(frozen=True, slots=True)
class SeenNote:
    pk: int
    kind: str
    title: str
    shared: bool
    picture: str
    up: bool  # on the projector


def find_note(viewer: Viewer, pk: int) -> Note:
    """Players get one answer for a secret note, a removed one and one that never was."""
    if found := notes_for(viewer).filter(pk=pk).first():
        return found
    if viewer.is_gm:
        raise Http404
    raise PermissionDenied(_("The GM is sharing no such note."))


def _see(table: Table, viewer: Viewer, note: Note) -> SeenNote:
    up = note.pk == table.campaign.handout_id
    return SeenNote(note.pk, note.kind, note.title, note.shared, picture_url(viewer, note), up)


def _links_here(table: Table, viewer: Viewer, note: Note) -> tuple[tuple[str, str], ...]:
    title = folded(note.title)

    def mentions(text: str) -> bool:
        return any(folded(name) == title for name in set(markup.names_in(text)))

    others = notes_for(viewer).filter(text__contains="[[").exclude(pk=note.pk)
    found = [
        (name, viewer.url("note", pk))
        for pk, name, text in others.values_list("pk", "title", "text")
        if mentions(text)
    ]
    return tuple(sorted(found, key=lambda pair: folded(pair[0])))


@screen(GM, PLAYER)
def notes(table: Table, viewer: Viewer) -> dict[str, Any]:
    def gather() -> tuple[tuple[str, tuple[SeenNote, ...]], ...]:
        rows = sorted(notes_for(viewer).defer("text"), key=lambda row: folded(row.title))
        groups = (
            (str(heading), tuple(_see(table, viewer, row) for row in rows if row.kind == kind))
            for kind, heading in _HEADINGS.items()
        )
        return tuple(group for group in groups if group[1])

    groups = table.share((gather.__qualname__, viewer.role), gather)
    return {
        "template": "journal/notes.html",
        "title": _("Notes"),
        "kinds": Note.Kind.choices,
        "shelf": panel("journal/notes.html#shelf", viewer, groups=groups),
    }


@screen(GM, PLAYER)
def note(table: Table, viewer: Viewer, pk: int) -> dict[str, Any]:
    row = find_note(viewer, pk)
    values: dict[str, Any] = {
        "note": _see(table, viewer, row),
        "kind_name": row.get_kind_display(),
        "html": markup.render(row.text, link_for(table, viewer)),
        "links_here": table.share(
            (_links_here, pk, viewer.role), lambda: _links_here(table, viewer, row)
        ),
    }
    if viewer.is_gm:
        # The text as typed holds the names behind `[[Name|words]]`, so only the GM gets it.
        values |= {
            "text": row.text,
            "kinds": tuple(Note.Kind.choices),
            "readers": ((False, _("Only me")), (True, _("Everyone"))),
            "names": tuple(sorted(target[0] for target in targets(table, viewer).values())),
        }
    part = "write" if viewer.is_gm else "read"
    return {
        "template": "journal/note.html",
        "title": row.title,
        "contents": panel(f"journal/note.html#{part}", viewer, **values),
    }


@require_safe
def note_picture(request: HttpRequest, door: str, pk: int) -> HttpResponse:
    viewer = access.admit(request, door, (GM, PLAYER, PROJECTOR))
    return picture_response(find_note(viewer, pk).picture_id)
