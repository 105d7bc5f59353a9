"""The roll form: who rolls what, with what, against what."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import replies
from campaigns.edits import Line
from campaigns.viewers import Viewer
from characters.cast import Seen
from rolls import plans
from rolls.records import HANDICAPS, Choice, Plan, Spell
from rolls.scene import Scene, SeenCall
from rulebook.cliches import MAX_RATING
from rulebook.magic import Magic
from rulebook.refusal import Refusal

_COMMON = {"specialty", "lucky"}


class SpellForm(forms.Form):
    kind = forms.ChoiceField(
        label=gettext_lazy("Kind of spell"), choices=[(kind, kind) for kind in Magic]
    )
    dice = forms.IntegerField(min_value=1, required=False)
    words = Line(label=gettext_lazy("The spell"), max_length=300, required=False)


class HandicapForm(forms.Form):
    data: QueryDict

    def handicaps(self, character: int) -> frozenset[str]:
        """What is ticked under More."""
        return HANDICAPS.intersection(self.data.getlist(f"more-{character}") if self.data else ())


class RollForm(HandicapForm):
    cliche = forms.IntegerField(
        label="", error_messages={"required": gettext_lazy("Choose a Cliché.")}
    )
    against = forms.RegexField(
        rf"^((check|foe)-[0-9]{{1,18}}|{plans.WHOLE_SIDES})$", required=False
    )
    how = forms.ChoiceField(
        choices=[(how, how) for how in ("real", "ask", "ask-all")], required=False
    )
    aim = forms.IntegerField(required=False)
    secret = forms.BooleanField(required=False)
    harmless = forms.BooleanField(required=False)
    # What the screen showed, so that a tap meant for one moment cannot land in the next.
    call = forms.IntegerField(required=False)
    fight = forms.IntegerField(required=False)
    round = forms.IntegerField(required=False)

    def __init__(self, *sent: Any) -> None:
        # Nothing here alters a field, so they are shared. Copying them costs more than the rules.
        shared, self.base_fields = self.base_fields, {}  # type: ignore[misc]
        super().__init__(*sent)
        self.fields = shared

    def who(self, scene: Scene, viewer: Viewer) -> Seen:
        who = scene.cast.owner_of(self.cleaned_data["cliche"])
        if not who or not viewer.speaks_for(who.seat_id):
            raise Refusal(_("That Cliché is not yours to roll."))
        return who

    def choice(self, who: Seen) -> Choice:
        """Each Cliché and character has its own toggles, and only the chosen one's count."""
        cliche = self.cleaned_data["cliche"]
        known = _COMMON | HANDICAPS | {f"gear-{item.pk}" for item in who.gear}
        extras = known & {
            *self.data.getlist(f"with-{cliche}"),
            *self.data.getlist(f"more-{who.pk}"),
        }
        borrowed = [
            int(pk)
            for pk in self.data.getlist(f"borrow-{cliche}")
            if pk.isdecimal() and len(pk) < 19
        ]
        return Choice(
            cliche,
            tuple(sorted(extras)),
            tuple(borrowed),
            self.cleaned_data["aim"],
            self._spell(who),
        )

    def _spell(self, who: Seen) -> Spell | None:
        prefix = f"spell-{self.cleaned_data['cliche']}"
        if not (who.school and self.data.get(f"{prefix}-on")):
            return None
        data = replies.valid(SpellForm(self.data, prefix=prefix)).cleaned_data
        return Spell(Magic(data["kind"]), data["dice"] or MAX_RATING, data["words"])

    def is_secret(self, viewer: Viewer) -> bool:
        return viewer.is_gm and self.cleaned_data["secret"]

    def call_answered(self, scene: Scene, viewer: Viewer, who: Seen) -> SeenCall | None:
        return None if self.is_secret(viewer) else scene.call_of(who)

    def against_for(self, scene: Scene, viewer: Viewer, who: Seen) -> str:
        against: str = self.cleaned_data["against"]
        if not against:
            raise Refusal(_("Choose what to roll against."))
        other = (
            plans.opponent(scene, against) if viewer.is_gm else _known_to_players(scene, against)
        )
        if (
            other
            and other.in_party
            and not viewer.is_gm
            and not _face_each_other(scene, who, other)
        ):
            raise Refusal(_("Only the GM can set hero against hero."))
        return against

    def new_plan(self, scene: Scene, viewer: Viewer, who: Seen, *, wait: bool) -> Plan:
        harmless = viewer.is_gm and self.cleaned_data["harmless"]
        against = self.against_for(scene, viewer, who)
        if (spell := self._spell(who)) and not spell.kind.is_combat:
            harmless, other = True, plans.opponent(scene, against)
            if spell.kind is Magic.SWAY and other and scene.going and scene.going.stands(other.pk):
                raise Refusal(_("They are fighting, so only a combat spell will reach them."))
        return plans.plan_for(scene, who, against, wait=wait, harmless=harmless)

    def refuse_if_stale(self, scene: Scene, who: Seen, call: SeenCall | None) -> None:
        data, fighter = self.cleaned_data, scene.fighter(who.pk)
        if data["call"] and not (call and call.pk == data["call"]):
            raise Refusal(_("That roll has already been made, or called off."))
        behind = (
            scene.fight and scene.fight.pk == data["fight"] and scene.fight.round != data["round"]
        )
        if fighter and behind and not call and fighter.last_round > (data["round"] or 0):
            raise Refusal(_("%(name)s has just rolled this round. See the log."), name=who.name)


def _known_to_players(scene: Scene, against: str) -> Seen | None:
    hidden = {
        f"foe-{foe.pk}" for foe in scene.cast.opposition if foe.hidden and not scene.fighter(foe.pk)
    }
    if against in hidden:
        raise plans.not_here()
    return plans.opponent(scene, against)


def _face_each_other(scene: Scene, who: Seen, other: Seen) -> bool:
    ours, theirs = scene.fighter(who.pk), scene.fighter(other.pk)
    return bool(scene.going and ours and theirs and ours.side != theirs.side)
