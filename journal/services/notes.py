"""Writing, sharing, showing and removing notes. None of it is logged."""

from itertools import chain, count

from django.utils.translation import gettext as _

from campaigns.models import Note, Picture
from campaigns.models.changes import Edit
from campaigns.services.actions import Action, save_picture
from campaigns.services.edits import read_edit
from journal.queries.notes import find_note, link_key, notes_for
from rulebook.refusal import Refusal

MAX_NOTES = 500


def _titled(act: Action, title: str) -> int | None:
    """The note that already has a title, which must be one that a link can hold."""
    if set(title) & set("[]|"):
        raise Refusal(_("A title cannot hold [, ] or |, because links are written with them."))
    wanted, titles = link_key(title), notes_for(act.viewer).values_list("pk", "title")
    return next((pk for pk, other in titles if link_key(other) == wanted), None)


def _refuse_if_full(act: Action) -> None:
    if notes_for(act.viewer).count() >= MAX_NOTES:
        raise Refusal(_("A campaign holds at most %s notes. Remove one first.") % MAX_NOTES)


def make_note(act: Action, title: str, kind: str) -> int:
    """Or finds the one that has this title."""
    if pk := _titled(act, title):
        return pk
    _refuse_if_full(act)
    return act.campaign.notes.create(title=title, kind=kind or Note.Kind.OTHER).pk


def bring_back_note(act: Action, note: Note) -> None:
    """Under a new title if its own has been taken, so that links lead where they did."""
    _refuse_if_full(act)
    longest = Note._meta.get_field("title").max_length or 0
    numbered = (f"{note.title[: longest - 6]} ({number})" for number in count(2))
    title = next(one for one in chain([note.title], numbered) if not _titled(act, one))
    act.set_unlogged(note, title=title)
    act.set_unlogged(note, gone=False)


def _take_down(act: Action, note: Note) -> None:
    if act.campaign.handout_id == note.pk:
        act.set_unlogged(act.campaign, handout_id=None)


def edit_note(act: Action, pk: int, edit: Edit) -> None:
    note = find_note(act.viewer, pk)
    change = read_edit(act, note, edit, ("title", "kind", "text", "shared"))
    if "title" in change and _titled(act, change["title"]) not in (None, pk):
        raise Refusal(_("There is already a note called %s.") % change["title"])
    act.set_unlogged(note, **change)
    if not note.shared:
        _take_down(act, note)


def show_note(act: Action, pk: int) -> None:
    """Shares it too: what the whole room has read is no secret, and players will want it later."""
    act.set_unlogged(find_note(act.viewer, pk), shared=True)
    act.set_unlogged(act.campaign, handout_id=pk)


def take_down_note(act: Action, pk: int) -> None:
    _take_down(act, find_note(act.viewer, pk))


def remove_note(act: Action, pk: int) -> None:
    note = find_note(act.viewer, pk)
    _take_down(act, note)
    act.set_unlogged(note, gone=True)


def set_note_picture(act: Action, pk: int, picture: Picture | None = None) -> None:
    act.set_unlogged(find_note(act.viewer, pk), picture_id=picture and save_picture(act, picture))
