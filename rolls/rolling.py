"""Starting a roll, asking for one, and answering."""

from dataclasses import asdict, replace

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import chance
from campaigns.actions import Action, action
from campaigns.viewers import GM, PLAYER
from characters.cast import Seen
from rolls import lineup, plans, resolving
from rolls.forms import RollForm
from rolls.records import Plan
from rolls.scene import Scene, load_scene
from rulebook.notation import Notation, read_notation, roll_notation
from rulebook.refusal import Refusal


def _into_the_fight(act: Action, scene: Scene, plan: Plan, who: Seen) -> tuple[Scene, Plan]:
    """A secret exchange starts no fight and joins nobody to one, which would give it away."""
    if plan.difficulty or plan.harmless:
        return scene, plan
    if plan.secret and plan.pooled:
        return scene, plan
    if plan.secret:
        fighting = scene.going and all(scene.going.stands(part.character) for part in plan.parts())
        return scene, replace(plan, fight=scene.going.pk) if scene.going and fighting else plan
    if plan.pooled and not scene.fighter(who.pk):
        lineup.join(act, scene, who)
        scene = load_scene(act.campaign, scene.cast)
    elif not plan.pooled:
        first, second = (scene.who(part.character) for part in plan.parts())
        scene = lineup.face_off(act, scene, first, second)
    assert scene.fight
    return scene, replace(plan, fight=scene.fight.pk)


def _roll(act: Action, scene: Scene, form: RollForm, who: Seen) -> None:
    real = form.cleaned_data["how"] == "real"
    if real and not act.campaign.real_dice:
        raise Refusal(_("The GM has switched real dice off."))
    call = form.call_answered(scene, act.viewer, who)
    form.refuse_if_stale(scene, who, call)
    if call:
        plan = plans.answering(scene, call, who)
    else:
        plan = form.new_plan(scene, act.viewer, who, wait=not act.viewer.is_gm)
        plan = replace(plan, secret=form.is_secret(act.viewer))
        resolving.make_way(act, scene, plan)
    plan = plans.committed(scene, plan, who, form.choice(who), real=real)
    scene, plan = _into_the_fight(act, scene, plan, who)
    resolving.advance(act, scene, plan, call, roller=who.pk)


def ask(act: Action, scene: Scene, plan: Plan) -> None:
    resolving.make_way(act, scene, plan)
    resolving.advance(act, scene, replace(plan, asked=True))


def _as_asked(plan: Plan, form: RollForm, who: Seen) -> Plan:
    """Beyond its handicaps, the GM's choice counts only if the GM comes to roll for them."""
    choice = form.choice(who)
    plan = plan.with_parts(lambda p: replace(p, choice=choice) if p.character == who.pk else p)
    return plans.handicapped(plan, form.handicaps)


def _ask_one(act: Action, scene: Scene, form: RollForm, who: Seen) -> None:
    plan = form.new_plan(scene, act.viewer, who, wait=True)
    if who.seat_id is None:  # there is no player to ask, so the GM's choices stand
        plan = plans.committed(scene, plan, who, form.choice(who), real=False)
    ask(act, *_into_the_fight(act, scene, _as_asked(plan, form, who), who))


def _ask_all(act: Action, scene: Scene, form: RollForm, who: Seen) -> None:
    party = scene.cast.party_or_ready
    if not party:
        raise Refusal(_("There are no heroes to ask."))
    first = next((hero for hero in party if not scene.is_out(hero.pk)), party[0])
    plan = form.new_plan(scene, act.viewer, first, wait=True)
    if plan.difficulty or plan.harmless:
        for hero in party:
            theirs = form.new_plan(scene, act.viewer, who if who in hero.band else hero, wait=True)
            ask(act, scene, _as_asked(theirs, form, who))
        return
    scene, plan = _into_the_fight(act, scene, plan, first)
    for hero in party:
        if not scene.fighter(hero.pk) and scene.fight and not lineup.has_left(scene.fight.pk, hero):
            lineup.join(act, scene, hero)
    scene = load_scene(act.campaign, scene.cast)
    ask(act, scene, _as_asked(plans.whole_sides(scene, wait=True), form, who))


@action(GM, PLAYER, form=RollForm)
def roll(act: Action, form: RollForm) -> None:
    scene = resolving.ready_to_roll(act, secret=form.is_secret(act.viewer))
    who, how = form.who(scene, act.viewer), form.cleaned_data["how"]
    if not how.startswith("ask"):
        _roll(act, scene, form, who)
    elif not act.viewer.is_gm:
        raise Refusal(_("Only the GM asks for rolls."))
    elif form.is_secret(act.viewer):
        raise Refusal(_("A roll that you ask for cannot be secret. Roll it yourself instead."))
    elif how == "ask":
        _ask_one(act, scene, form, who)
    else:
        _ask_all(act, scene, form, who)


class FreeRollForm(forms.Form):
    dice = forms.CharField(label=gettext_lazy("Dice"))
    secret = forms.BooleanField(required=False)

    def clean_dice(self) -> Notation:
        return read_notation(self.cleaned_data["dice"])


@action(GM, PLAYER, form=FreeRollForm)
def free_roll(act: Action, form: FreeRollForm) -> None:
    notation, secret = form.cleaned_data["dice"], form.cleaned_data["secret"] and act.viewer.is_gm
    resolving.ready_to_roll(act, secret=secret)
    rolled = asdict(roll_notation(notation, chance.face))
    act.log("free", secret=secret, notation=notation.text, target=notation.target, **rolled)
