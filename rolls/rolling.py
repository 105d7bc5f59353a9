"""Checks, exchanges and free rolls."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.viewers import GM, PLAYER
from characters.access import own
from characters.cast import load_cast
from characters.models import Character, Cliche
from characters.sheets import set_number
from rolls import chance
from rolls.hands import Roller, RollForm
from rolls.sessions import ensure_session
from rulebook.dice import Pool, throw
from rulebook.notation import Notation, read_notation, roll_notation


def _throw(act: Action, roller: Roller) -> Pool:
    """Pays for the dice and rolls them."""
    if roller.hand.lucky_shot or roller.leader.arrived is None:
        leader = Character.objects.get(pk=roller.leader.pk)
        act.set(
            leader,
            lucky_shots_left=leader.lucky_shots_left - roller.hand.lucky_shot,
            arrived=act.campaign.last_seq if leader.arrived is None else leader.arrived,
        )
    return throw(act.campaign.rules.pool(roller.hand), chance.face)


def _side(roller: Roller, rolled: Pool) -> dict[str, Any]:
    return {
        "character": roller.who.pk,
        "cliche": roller.cliche.pk,
        "dice": list(map(asdict, rolled)),
    }


def _check(act: Action, roller: Roller, difficulty: int) -> None:
    rolled = _throw(act, roller)
    passed = act.campaign.rules.passes(rolled, difficulty)
    act.log("check", side=_side(roller, rolled), difficulty=difficulty, passed=passed)


def _exchange(act: Action, *rollers: Roller) -> None:
    rules = act.campaign.rules
    pools = [_throw(act, roller) for roller in rollers]
    verdict = rules.compare(*pools)
    # An obstacle is one opposed roll. Whether failing it costs a die is for the GM.
    obstacle = any(roller.who.kind == Character.Kind.OBSTACLE for roller in rollers)
    left = None
    if verdict.winner is not None and not obstacle:
        loser = Cliche.objects.get(pk=rollers[1 - verdict.winner].cliche.pk)
        left = max(loser.current - rules.loss, 0)
        act.set(loser, current=left)
    act.log(
        "exchange",
        sides=list(map(_side, rollers, pools)),
        verdict=asdict(verdict),
        obstacle=obstacle,
        left=left,
    )


@action(GM, PLAYER, form=RollForm)
def roll(act: Action, form: RollForm) -> None:
    ensure_session(act)
    cast = load_cast(act.campaign)
    roller = form.roller(cast, act.viewer)
    target = form.target(cast, roller)
    if isinstance(target, Roller):
        _exchange(act, roller, target)
    else:
        _check(act, roller, target)


@action(GM)
def take_die(act: Action, pk: int) -> None:
    cliche = own(act.viewer, Cliche, pk)
    if cliche.current:
        set_number(act, cliche, "current", cliche.current - 1)


class FreeRollForm(forms.Form):
    dice = forms.CharField(label=gettext_lazy("Dice"))

    def clean_dice(self) -> Notation:
        return read_notation(self.cleaned_data["dice"])


@action(GM, PLAYER, form=FreeRollForm)
def free_roll(act: Action, form: FreeRollForm) -> None:
    ensure_session(act)
    notation = form.cleaned_data["dice"]
    rolled = roll_notation(notation, chance.face)
    act.log("free", notation=notation.text, target=notation.target, **asdict(rolled))
