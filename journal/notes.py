"""Writing, sharing, showing and removing notes. None of it is logged."""

import re

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, Line, read_edit
from campaigns.markup import LINK
from campaigns.models import MAX_PAGE, Note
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


@action(GM, form=NoteForm)
def make_note(act: Action, form: NoteForm) -> None:
    """Or opens the one that has this title."""
    title, kind = form.cleaned_data["title"], form.cleaned_data["kind"] or Note.Kind.OTHER
    pk = _titled(act, title)
    if not pk and notes_for(act.viewer).count() >= MAX_NOTES:
        raise Refusal(_("A campaign holds at most %s notes. Remove one first.") % MAX_NOTES)
    act.go_to("note", pk or act.campaign.notes.create(title=title, kind=kind).pk)


def _follow_rename(act: Action, old: str, new: str) -> None:
    """Links keep their words, so that no shared text gives away a secret note's new title."""
    wanted = folded(old)

    def retarget(link: re.Match[str]) -> str:
        if folded(link[1]) != wanted:
            return link[0]
        words = link[2] or link[1]
        return f"[[{words}]]" if folded(words) == folded(new) else f"[[{new}|{words}]]"

    for rows, field in ((act.campaign.notes, "text"), (act.campaign.sessions, "recap")):
        for row in rows.filter(**{f"{field}__contains": "[["}):
            if len(text := LINK.sub(retarget, getattr(row, field))) <= MAX_PAGE:
                act.set_unlogged(row, **{field: text})


def _take_down(act: Action, note: Note) -> None:
    if act.campaign.handout_id == note.pk:
        act.set_unlogged(act.campaign, handout_id=None)


@action(GM, form=EditForm)
def edit_note(act: Action, form: EditForm, pk: int) -> None:
    note = find_note(act.viewer, pk)
    change, old = read_edit(act, note, form, ("title", "kind", "text", "shared")), note.title
    if "title" in change and _titled(act, change["title"]) not in (None, pk):
        raise Refusal(_("There is already a note called %s.") % change["title"])
    act.set_unlogged(note, **change)
    if folded(note.title) != folded(old):
        _follow_rename(act, old, note.title)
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
