"""The GM's say over a Mishap or Doom: other words for it, or a lasting mark on the sheet."""

from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy

from campaigns import undo
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.models import Campaign, Entry
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters.access import own_character
from characters.sheets import add_line
from rolls.records import Chaos, Roll, roll_of


def _chaos_at(viewer: Viewer, seq: int, pk: int) -> tuple[Entry, Roll, Chaos]:
    entry = undo.standing_entry(viewer, seq, "exchange")
    roll = roll_of(entry)
    for chaos in roll.chaos:
        if chaos.character == pk:
            return entry, roll, chaos
    raise Http404


def _keeping(campaign: Campaign, roll: Roll, chaos: Chaos) -> Entry | None:
    """Found by the roll as first made, so that it holds after a change of verdict or a reveal."""
    wanted = {"character": chaos.character, "words": chaos.words, "marked": True}
    later = campaign.entries.filter(kind="chaos", amended="", seq__gt=roll.first).order_by("-seq")
    theirs = (entry for entry in later if entry.payload.get("first", roll.first) == roll.first)
    return next((entry for entry in theirs if wanted.items() <= entry.payload.items()), None)


def _is_kept(campaign: Campaign, roll: Roll, chaos: Chaos) -> bool:
    marks = campaign.characters.get(pk=chaos.character).marks.splitlines()
    not_rubbed_out = chaos.words in marks or roll.is_held_for(chaos.character)
    return not_rubbed_out and bool(_keeping(campaign, roll, chaos))


def land_marks(act: Action, secret: Roll, revealed: Entry) -> None:
    """Those kept while the roll was a secret. Each gets an entry, so it can be undone alone."""
    for chaos in secret.chaos:
        pk = chaos.character
        if secret.is_held_for(pk) and (kept := _keeping(act.campaign, secret, chaos)):
            act.set(kept, amended=Entry.Amended.REVEALED)
            act.set(revealed, reworded={**revealed.reworded, str(pk): chaos.words})
            add_line(act, act.campaign.characters.get(pk=pk), "marks", chaos.words)
            act.log("chaos", **kept.payload, replaces=kept.seq)


@fragment(GM)
def chaos_dialog(
    table: Table, viewer: Viewer, query: QueryDict, seq: int, pk: int
) -> dict[str, Any]:
    _entry, roll, chaos = _chaos_at(viewer, seq, pk)
    return {
        "template": "rolls/dialogs.html#chaos",
        "seq": seq,
        "pk": pk,
        "words": chaos.words,
        "kept": _is_kept(table.campaign, roll, chaos),
        "held": roll.is_held_for(pk),
    }


class ChaosForm(forms.Form):
    words = Line(label=gettext_lazy("What happens"), max_length=1000)
    mark = forms.BooleanField(required=False)


@action(GM, form=ChaosForm)
def reword_chaos(act: Action, form: ChaosForm, seq: int, pk: int) -> None:
    """A Mishap leaves one mark, whose words follow its own."""
    entry, roll, chaos = _chaos_at(act.viewer, seq, pk)
    words, kept = form.cleaned_data["words"], _is_kept(act.campaign, roll, chaos)
    mark = kept or form.cleaned_data["mark"]
    if (words, mark) == (chaos.words, kept):
        return
    act.set(entry, reworded={**entry.reworded, str(pk): words})
    if mark and not roll.is_held_for(pk):
        caster = own_character(act.viewer, pk)
        add_line(act, caster, "marks", words, over=chaos.words if kept else "")
    act.log("chaos", secret=entry.secret, character=pk, words=words, marked=mark, first=roll.first)
