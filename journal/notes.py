"""Writing, sharing, showing and removing notes. None of it is logged."""

from itertools import chain, count

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, Line, read_edit
from campaigns.models import Note
from campaigns.pictures import PictureForm
from campaigns.viewers import GM
from journal.links import folded, notes_for
from journal.note_pages import find_note
from rulebook.refusal import Refusal

MAX_NOTES = 500


class NoteForm(forms.Form):
    title = Line(label=gettext_lazy("Title"), max_length=Note._meta.get_field("title").max_length)
    kind = forms.ChoiceField(label=gettext_lazy("Kind"), choices=Note.Kind, required=False)


def _titled(act: Action, title: str) -> int | None:
    """The note that already has a title, which must be one that a link can hold."""
    if set(title) & set("[]|"):
        raise Refusal(_("A title cannot hold [, ] or |, because links are written with them."))
    wanted, titles = folded(title), notes_for(act.viewer).values_list("pk", "title")
    return next((pk for pk, other in titles if folded(other) == wanted), None)


def _leave_room(act: Action) -> None:
    if notes_for(act.viewer).count() >= MAX_NOTES:
        raise Refusal(_("A campaign holds at most %s notes. Remove one first.") % MAX_NOTES)


@action(GM, form=NoteForm)
def make_note(act: Action, form: NoteForm) -> None:
    """Or opens the one that has this title."""
    title, kind = form.cleaned_data["title"], form.cleaned_data["kind"] or Note.Kind.OTHER
    pk = _titled(act, title)
    if not pk:
        _leave_room(act)
    act.go_to("note", pk or act.campaign.notes.create(title=title, kind=kind).pk)


def bring_back_note(act: Action, note: Note) -> None:
    """Under a new title if its own has been taken, so that links lead where they did."""
    _leave_room(act)
    longest = Note._meta.get_field("title").max_length or 0
    numbered = (f"{note.title[: longest - 6]} ({number})" for number in count(2))
    title = next(one for one in chain([note.title], numbered) if not _titled(act, one))
    act.set_unlogged(note, title=title)
    act.set_unlogged(note, gone=False)


def _take_down(act: Action, note: Note) -> None:
    if act.campaign.handout_id == note.pk:
        act.set_unlogged(act.campaign, handout_id=None)


@action(GM, form=EditForm)
def edit_note(act: Action, form: EditForm, pk: int) -> None:
    note = find_note(act.viewer, pk)
    change = read_edit(act, note, form, ("title", "kind", "text", "shared"))
    if "title" in change and _titled(act, change["title"]) not in (None, pk):
        raise Refusal(_("There is already a note called %s.") % change["title"])
    act.set_unlogged(note, **change)
    if not note.shared:
        _take_down(act, note)


@action(GM, form=PictureForm)
def set_note_picture(act: Action, form: PictureForm, pk: int) -> None:
    act.set_unlogged(find_note(act.viewer, pk), picture_id=form.save(act))


@action(GM)
def remove_note_picture(act: Action, pk: int) -> None:
    act.set_unlogged(find_note(act.viewer, pk), picture_id=None)


@action(GM)
def show_note(act: Action, pk: int) -> None:
    """Shares it too: what the whole room has read is no secret, and players will want it later."""
    act.set_unlogged(find_note(act.viewer, pk), shared=True)
    act.set_unlogged(act.campaign, handout_id=pk)


@action(GM)
def take_down_note(act: Action, pk: int) -> None:
    _take_down(act, find_note(act.viewer, pk))


@action(GM)
def remove_note(act: Action, pk: int) -> None:
    note = find_note(act.viewer, pk)
    _take_down(act, note)
    act.set_unlogged(note, gone=True)
    act.go_to("notes")
