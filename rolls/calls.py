"""Finishing a roll that is waiting: for players, or for real dice to be read."""

from dataclasses import replace

from django import forms
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import chance
from campaigns.actions import Action, action
from campaigns.viewers import GM, PLAYER, Viewer
from rolls import plans, resolving, results
from rolls.forms import HandicapForm
from rolls.models import Call
from rolls.records import Roll
from rolls.scene import Scene, SeenCall, load_scene
from rulebook.cliches import MAX_RATING
from rulebook.dice import throw
from rulebook.refusal import Refusal
from rulebook.sides import Side


def speaks_for_side(scene: Scene, viewer: Viewer, call: SeenCall, side: int) -> bool:
    seats = [scene.who(part.character).seat_id for part in call.plan.teams[side].parts]
    return viewer.is_gm or (not call.plan.secret and any(map(viewer.speaks_for, seats)))


def may_call_off(scene: Scene, viewer: Viewer, call: SeenCall) -> bool:
    """Players only put down dice that they picked up unasked, and have not begun to read."""
    if call.roll and any(side.answers for side in call.roll.sides):
        return viewer.is_gm
    if call.roll and call.roll.by_reroll:
        roller = scene.cast.find(call.roll.rerolled[-1])
        return viewer.speaks_for(roller.seat_id if roller else None)
    unasked = not (call.plan.asked or call.plan.pooled)
    return viewer.is_gm or (unasked and speaks_for_side(scene, viewer, call, 0))


def _call(scene: Scene, viewer: Viewer, pk: int) -> SeenCall:
    known = scene.calls if viewer.is_gm else scene.open_calls
    if call := next((call for call in known if call.pk == pk), None):
        return call
    raise Refusal(_("That roll has already been made, or called off."))


def _ready_to_finish(act: Action, pk: int) -> tuple[Scene, SeenCall]:
    secret = Call.objects.filter(pk=pk, plan__secret=True).exists()
    scene = resolving.ready_to_roll(act, secret=secret)
    return scene, _call(scene, act.viewer, pk)


def _dice_in_hand(call: SeenCall) -> Roll:
    if not call.roll:
        raise Refusal(_("The dice for that roll have not been picked up yet."))
    return call.roll


@action(GM, form=HandicapForm)
def roll_for_the_rest(act: Action, form: HandicapForm, pk: int) -> None:
    scene, call = _ready_to_finish(act, pk)
    if not call.roll:
        plan = call.plan.with_parts(lambda part: replace(part, awaited=False))
        resolving.advance(act, scene, plans.handicapped(plan, form.handicaps), call)


@action(GM, PLAYER)
def call_off(act: Action, pk: int) -> None:
    scene = load_scene(act.campaign)
    call = _call(scene, act.viewer, pk)
    if not may_call_off(scene, act.viewer, call):
        raise PermissionDenied(_("Only the GM can call that roll off."))
    resolving.drop(call)


class AnswerForm(forms.Form):
    side = forms.IntegerField(min_value=0, max_value=1)
    question = forms.CharField()
    answer = forms.RegexField(r"^([0-9]{1,4}|again|screen)$")


@action(GM, PLAYER, form=AnswerForm)
def answer(act: Action, form: AnswerForm, pk: int) -> None:
    (scene, call), data = _ready_to_finish(act, pk), form.cleaned_data
    roll = _dice_in_hand(call)
    asking = resolving.question_of(roll)
    if not asking or (asking[0], asking[1].key) != (data["side"], data["question"]):
        raise Refusal(_("Someone has just answered that."))
    place, question = asking
    if not speaks_for_side(scene, act.viewer, call, place):
        raise PermissionDenied(_("Those are not your dice."))
    side = roll.sides[place]
    if data["answer"] == "again":
        side = replace(side, answers={"again": 1})  # still counts as having begun
    elif data["answer"] == "screen":
        if side.answers and not act.viewer.is_gm:
            raise Refusal(_("Those dice are already thrown. Read them out, or ask the GM."))
        side = Side(throw(side.dice, chance.face))
    elif int(data["answer"]) in question.options:
        side = replace(side, answers={**side.answers, question.key: int(data["answer"])})
    else:
        raise Refusal(_("Those dice cannot show that."))
    resolving.settle(act, roll.with_side(place, side), call)


class VerdictForm(forms.Form):
    winner = forms.TypedChoiceField(
        choices=[(0, 0), (1, 1), ("none", "none")],
        coerce=lambda side: None if side == "none" else int(side),
    )
    sixes = forms.IntegerField(min_value=0, max_value=MAX_RATING, required=False)
    loss = forms.IntegerField(
        label=gettext_lazy("Dice lost"), min_value=0, max_value=MAX_RATING, required=False
    )


@action(GM, form=VerdictForm)
def call_it(act: Action, form: VerdictForm, pk: int) -> None:
    """The GM looks at the real dice and says who won."""
    call = _ready_to_finish(act, pk)[1]
    resolving.drop(call)
    data = form.cleaned_data
    roll = resolving.with_chaos(_dice_in_hand(call), data["sixes"] or 0)
    results.record(act, resolving.overruled(roll, data["winner"], data["loss"] or 0))
