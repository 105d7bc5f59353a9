"""Going back over an entry: undoing, rerolling, overruling and revealing it."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns import chance, log, undo
from campaigns.actions import Action, action
from campaigns.models import Entry, Session
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.access import own, own_character
from characters.making import within_budget
from characters.models import Character, Cliche
from rolls import resolving, results
from rolls.calls import VerdictForm
from rolls.lines.rolls import side_names
from rolls.records import Hit, Roll, roll_of
from rolls.scene import scene_of
from rolls.sessions import ensure_session
from rulebook.dice import laid_out, throw
from rulebook.refusal import Refusal
from rulebook.sides import Side

ROLLS = ("check", "exchange")


class UndoForm(forms.Form):
    anyway = forms.BooleanField(required=False)


@action(GM, PLAYER, form=UndoForm)
def undo_entry(act: Action, form: UndoForm, seq: int) -> None:
    entry = get_object_or_404(act.viewer.entries(), seq=seq)
    if not log.may_undo(act.viewer, entry):
        raise PermissionDenied(_("You can undo only your own changes to a sheet."))
    if act.viewer.is_gm:
        undo.undo(act, entry, anyway=form.cleaned_data["anyway"])
        return
    character = Character.objects.get(pk=entry.payload["character"])
    with within_budget(act, own_character(act.viewer, character.leader.pk)):
        undo.undo(act, entry, anyway=None)


def _roll_at(viewer: Viewer, seq: int) -> tuple[Entry, Roll]:
    entry = undo.standing_entry(viewer, seq, *ROLLS)
    roll = roll_of(entry)
    plan = replace(roll.plan, secret=entry.secret)
    return entry, replace(roll, plan=plan, replaces=entry.seq, by_reroll=False, revealed=False)


def _thrown_again(side: Side, owner: int) -> Side:
    """Other people's dice stay. Real ones stay on the table, and the side reads them afresh."""
    if side.real:
        return replace(side, answers={})
    theirs = [die for die in side.dice if die.owner != owner]
    ours = throw((die for die in side.dice if die.owner == owner), chance.face)
    return Side(laid_out([*ours, *theirs]))


@action(GM, PLAYER)
def reroll(act: Action, seq: int, pk: int) -> None:
    who, scene = own_character(act.viewer, pk), resolving.ready_to_roll(act)
    roll = _roll_at(act.viewer, seq)[1]
    place = roll.plan.side_of(pk)
    if place is None:
        raise Http404
    if not who.leader.rerolls_left or act.campaign.rules.careers:
        raise Refusal(_("%(name)s has no rerolls left."), name=who.leader.name)
    if not roll.can_be_rerolled(who.pk, who.last_roll):
        raise Refusal(_("A roll can be rerolled once, and only until you roll again."))
    if roll.plan.fight and not (scene.fight and scene.fight.pk == roll.plan.fight):
        raise Refusal(_("That fight is over."))
    if any(call.roll and call.plan.side_of(pk) is not None for call in scene.open_calls):
        raise Refusal(_("%(name)s has another roll to finish first."), name=who.name)
    if any(side.real for side in roll.sides):
        _refuse_if_in_the_way(act, roll.replaces)
    owner = [member.character for member in roll.members[place]].index(pk)
    roll = roll.undecided().with_side(place, _thrown_again(roll.sides[place], owner))
    resolving.settle(act, replace(roll, rerolled=(*roll.rerolled, pk), by_reroll=True))


def _refuse_if_in_the_way(act: Action, seq: int) -> None:
    """A trial run, so that nobody throws real dice for an outcome that cannot be taken back."""
    with transaction.atomic():
        results.take_back_outcome(Action(act.campaign, act.viewer), seq)
        transaction.set_rollback(True)


@fragment(GM)
def change_dialog(table: Table, viewer: Viewer, query: QueryDict, seq: int) -> dict[str, Any]:
    entry, roll = _roll_at(viewer, seq)
    winner = roll.outcome.verdict.winner if roll.outcome else int(not roll.passed)
    return {
        "template": "rolls/dialogs.html#change",
        "seq": seq,
        "names": side_names(log.Reading(log.Batch(table.campaign, [entry]), viewer), roll),
        "winner": "none" if winner is None else winner,
        "loss": roll.outcome and (roll.outcome.blow.loss or int(not roll.plan.harmless)),
        "is_check": bool(roll.plan.difficulty),
        "everyone": [member for who in scene_of(table).cast.everyone for member in who.band],
    }


class ChangeForm(VerdictForm):
    victim = forms.IntegerField(required=False)  # a Cliché


@action(GM, form=ChangeForm)
def change(act: Action, form: ChangeForm, seq: int) -> None:
    roll, data = _roll_at(act.viewer, seq)[1], form.cleaned_data
    victim = None
    if data["victim"]:
        victim = Hit(own(act.viewer, Cliche, data["victim"]).character_id, data["victim"])
    elif roll.hits and roll.outcome and roll.outcome.verdict.winner == data["winner"]:
        victim = roll.hits[0]
    results.record(act, resolving.overruled(roll, data["winner"], data["loss"] or 0), victim)


@action(GM)
def take_die(act: Action, seq: int) -> None:
    """After one opposed roll, which costs nothing unless the GM says so."""
    roll = _roll_at(act.viewer, seq)[1]
    if roll.outcome and not roll.hits:
        results.record(act, resolving.overruled(roll, roll.outcome.verdict.winner, 1))


@action(GM)
def reveal(act: Action, seq: int) -> None:
    entry = undo.standing_entry(act.viewer, seq, *ROLLS, "free", "table")
    if not entry.secret:
        return
    if entry.kind in Session.BEGUN_BY and not entry.session_id:
        ensure_session(act)  # which the roll put off
    act.set(entry, amended=Entry.Amended.REVEALED)
    if entry.kind in ROLLS:
        results.reveal(act, entry)
    else:
        act.log(entry.kind, **entry.payload, replaces=entry.seq, revealed=True)
