"""Running a fight: its sides, the next round, its end, and what becomes of the losers."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.access import own_character
from characters.cast import Seen
from characters.models import Character
from rolls import lineup, plans, resolving
from rolls.models import Fight, Fighter
from rolls.records import Plan
from rolls.rolling import ask
from rolls.scene import Scene, SeenFight, SeenFighter, load_scene, scene_of
from rolls.sessions import ensure_session
from rulebook.refusal import Refusal


def _fight(scene: Scene) -> SeenFight:
    if not scene.fight:
        raise Refusal(_("No fight is going on."))
    return scene.fight


def may_decide(viewer: Viewer, fight: SeenFight, loser: SeenFighter) -> bool:
    """The winner decides the loser's fate."""
    return viewer.is_gm or any(viewer.speaks_for(w.seat_id) for w in fight.standing(1 - loser.side))


def may_end(viewer: Viewer, fight: SeenFight) -> bool:
    winners = () if fight.winner is None else fight.standing(fight.winner)
    return viewer.is_gm or any(viewer.speaks_for(who.seat_id) for who in winners)


def same_again(scene: Scene) -> Plan | None:
    """The last round's line-up, rolled the way that it was, if those in it still stand."""
    fight = scene.going
    if not (fight and fight.last):
        return None
    last = fight.last
    if last.pooled:
        plan = replace(plans.whole_sides(scene, wait=last.asked), asked=last.asked)
    else:
        pair = [fight.fighter(part.character) for part in last.parts()]
        standing = [fighter for fighter in pair if fighter and not fighter.out]
        if {fighter.side for fighter in standing} != {0, 1}:
            return None
        teams = tuple(plans.team(scene, [f.who], wait=last.asked) for f in standing)
        plan = replace(last, teams=teams, secret=False)
    return plans.handicapped(plan, last.handicaps_of)


class RoundForm(forms.Form):
    round = forms.IntegerField()
    pooled = forms.BooleanField(required=False)


@action(GM, form=RoundForm)
def next_round(act: Action, form: RoundForm) -> None:
    scene = resolving.ready_to_roll(act)
    if _fight(scene).round != form.cleaned_data["round"]:
        raise Refusal(_("That round has just been rolled. See the log."))
    if any(call.plan.pooled for call in scene.calls):
        raise Refusal(_("A round is already waiting for dice."))
    if form.cleaned_data["pooled"]:
        sides, last = plans.whole_sides(scene, wait=True), _fight(scene).last
        ask(act, scene, plans.handicapped(sides, last.handicaps_of) if last else sides)
    elif plan := same_again(scene):
        resolving.make_way(act, scene, plan)
        resolving.advance(act, scene, plan)
    else:
        raise Refusal(_("Those two are no longer fighting."))


@action(GM, PLAYER)
def end_fight(act: Action) -> None:
    scene = load_scene(act.campaign)
    if not may_end(act.viewer, _fight(scene)):
        raise PermissionDenied(_("Only the GM and the winners can end a fight."))
    lineup.end(act, scene)


class LethalForm(forms.Form):
    lethal = forms.BooleanField(required=False)


@action(GM, form=LethalForm)
def set_lethal(act: Action, form: LethalForm) -> None:
    fight, lethal = (
        Fight.objects.get(pk=_fight(load_scene(act.campaign)).pk),
        form.cleaned_data["lethal"],
    )
    if fight.lethal != lethal:
        act.set(fight, lethal=lethal)
        act.log("lethal", lethal=lethal)


@action(GM, PLAYER)
def join_fight(act: Action, pk: int) -> None:
    scene, who = load_scene(act.campaign), own_character(act.viewer, pk)
    if not _fight(scene).fighter(pk) and (seen := scene.cast.find(who.pk)):
        lineup.join(act, scene, seen)


@action(GM, PLAYER)
def leave_fight(act: Action, pk: int) -> None:
    own_character(act.viewer, pk)
    scene = load_scene(act.campaign)
    if not (fighter := _fight(scene).fighter(pk)):
        return
    waiting = (call.plan for call in scene.open_calls)
    if fighter.out or any(plan.fight and plan.side_of(pk) is not None for plan in waiting):
        raise Refusal(_("Only someone still standing can leave, and only between rounds."))
    lineup.place(act, _fight(scene).pk, pk, None)
    act.log("sides", left=lineup.mentions([fighter.who]))


def _candidates(scene: Scene) -> list[Seen]:
    fighting = (who for who in scene.cast.everyone if who.kind != Character.Kind.OBSTACLE)
    return [member for who in fighting for member in who.band]


@fragment(GM)
def sides_dialog(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    scene = scene_of(table)
    fight = scene.fight

    def row(who: Seen) -> tuple[Seen, str, bool]:
        if fight:
            fighter = fight.fighter(who.pk)
            return who, str(fighter.side) if fighter else "", bool(fighter and fighter.out)
        here = scene.cast.leader(who).arrived is not None and not (who.hidden or who.beaten)
        is_scenery = who.kind == Character.Kind.ROOM and scene.cast.foes
        return who, str(int(not who.in_party)) if here and not is_scenery else "", False

    rows = list(map(row, _candidates(scene)))
    return {"template": "rolls/dialogs.html#sides", "rows": rows, "fight": fight and fight.pk}


class SidesForm(forms.Form):
    fight = forms.IntegerField(required=False)

    def side(self, who: Seen, prefix: str = "side") -> int | None:
        return {"0": 0, "1": 1}.get(self.data.get(f"{prefix}-{who.pk}", ""))

    def flipped(self, who: Seen, name: str) -> bool:
        """Only what the GM changed is applied: the fight went on while the dialog was open."""
        return bool(
            self.data.get(f"{name}-{who.pk}", "") != self.data.get(f"was-{name}-{who.pk}", "")
        )


@action(GM, form=SidesForm)
def set_sides(act: Action, form: SidesForm) -> None:
    ensure_session(act)
    scene = load_scene(act.campaign)
    everyone = _candidates(scene)
    if not form.cleaned_data["fight"]:
        sides = [[who for who in everyone if form.side(who) == side] for side in (0, 1)]
        if scene.going or not all(sides):
            raise Refusal(
                _("A fight has already begun.") if scene.going else _("Put someone on each side.")
            )
        lineup.begin(act, scene, sides)
        return
    if _fight(scene).pk != form.cleaned_data["fight"]:
        raise Refusal(_("That fight is over."))
    news: dict[str, list[Seen]] = {"joined": [], "left": [], "out": [], "back": []}
    for who in everyone:
        if form.flipped(who, "side"):
            lineup.place(act, _fight(scene).pk, who.pk, form.side(who))
            news["left" if form.side(who) is None else "joined"].append(who)
        fighter = Fighter.objects.filter(fight_id=_fight(scene).pk, character_id=who.pk)
        if form.flipped(who, "out") and (row := fighter.first()):
            act.set(row, out=f"out-{who.pk}" in form.data, judged=False)
            news["out" if row.out else "back"].append(who)
    if any(news.values()):
        act.log(
            "sides",
            secret=False,
            **{what: lineup.mentions(whom) for what, whom in news.items() if whom},
        )


class FateForm(forms.Form):
    words = Line(label=gettext_lazy("Their fate"), max_length=500)


@action(GM, PLAYER, form=FateForm)
def decide_fate(act: Action, form: FateForm, pk: int) -> None:
    fight = _fight(load_scene(act.campaign))
    loser = fight.fighter(pk)
    if not loser or not loser.out or loser.judged:
        raise Refusal(_("Their fate is not waiting to be decided."))
    if not may_decide(act.viewer, fight, loser):
        raise PermissionDenied(_("The winner decides that."))
    act.set(Fighter.objects.get(pk=loser.pk), judged=True)
    act.log("fate", character=pk, words=form.cleaned_data["words"])
