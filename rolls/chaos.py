"""The GM's say over a Mishap or Doom: other words for it, or a lasting mark on the sheet."""

from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy

from campaigns import undo
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.models import Entry
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters.access import own_character
from characters.sheets import add_line
from rolls.records import Chaos, roll_of


def _chaos_at(viewer: Viewer, seq: int, pk: int) -> tuple[Entry, Chaos]:
    entry = undo.standing_entry(viewer, seq, "exchange")
    for chaos in roll_of(entry).chaos:
        if chaos.character == pk:
            return entry, chaos
    raise Http404


@fragment(GM)
def chaos_dialog(
    table: Table, viewer: Viewer, query: QueryDict, seq: int, pk: int
) -> dict[str, Any]:
    words = _chaos_at(viewer, seq, pk)[1].words
    return {"template": "rolls/dialogs.html#chaos", "seq": seq, "pk": pk, "words": words}


class ChaosForm(forms.Form):
    words = Line(label=gettext_lazy("What happens"), max_length=1000)
    mark = forms.BooleanField(required=False)


@action(GM, form=ChaosForm)
def reword_chaos(act: Action, form: ChaosForm, seq: int, pk: int) -> None:
    entry, words, mark = (
        _chaos_at(act.viewer, seq, pk)[0],
        form.cleaned_data["words"],
        form.cleaned_data["mark"],
    )
    act.set(entry, reworded={**entry.reworded, str(pk): words})
    if mark:
        add_line(act, own_character(act.viewer, pk), "marks", words)
    act.log("chaos", secret=entry.secret, character=pk, words=words, marked=mark)
