"""Reading the roll form: who rolls what, against what. The preview and the roll both use this."""

from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.viewers import Viewer
from characters.cast import Cast, Seen, SeenCliche
from characters.models import Character
from rulebook.refusal import Refusal
from rulebook.rulesets import DIFFICULTIES, Hand


@dataclass(frozen=True, slots=True)
class Roller:
    leader: Seen  # whose luck is spent
    who: Seen
    cliche: SeenCliche
    hand: Hand


def default_target(cast: Cast) -> str:
    """Whatever came to the table last and still stands, or else a regular check."""
    standing = [foe for foe in cast.opposition if not foe.beaten]
    newest = max(standing, key=lambda foe: foe.arrived or 0, default=None)
    return f"foe-{newest.pk}" if newest else f"check-{min(DIFFICULTIES)}"


def default_cliche(leaders: tuple[Seen, ...]) -> int | None:
    """The Primary, unless it has no dice left."""
    cliches = [c for leader in leaders for who in leader.band for c in who.cliches]
    return next((cliche.pk for cliche in cliches if cliche.current), None)


class RollForm(forms.Form):
    cliche = forms.IntegerField(
        label="", error_messages={"required": gettext_lazy("Choose a Cliché with dice left.")}
    )
    against = forms.RegexField(
        r"^(check|foe)-[0-9]{1,18}$",
        label="",
        error_messages={"required": gettext_lazy("Choose what to roll against.")},
    )

    def _extras(self) -> list[str]:
        """Each Cliché has its own toggles, and only the chosen one's count."""
        assert isinstance(self.data, QueryDict)
        return self.data.getlist(f"with-{self.cleaned_data['cliche']}")

    def roller(self, cast: Cast, viewer: Viewer) -> Roller:
        for leader in cast.everyone:
            for who in leader.band:
                for cliche in who.cliches:
                    if cliche.pk == self.cleaned_data["cliche"] and viewer.speaks_for(
                        leader.seat_id
                    ):
                        return Roller(leader, who, cliche, self._hand(leader, who, cliche))
        raise Refusal(_("That Cliché is not yours to roll."))

    def _hand(self, leader: Seen, who: Seen, cliche: SeenCliche) -> Hand:
        extras = self._extras()
        if "lucky" in extras and not leader.lucky_shots_left:
            raise Refusal(_("%(name)s has no Lucky Shots left."), name=leader.name)
        return Hand(
            current=cliche.current,
            specialty="specialty" in extras and bool(cliche.specialty),
            gear=sum(item.bonus for item in who.gear if f"gear-{item.pk}" in extras),
            lucky_shot="lucky" in extras,
        )

    def target(self, cast: Cast, roller: Roller) -> int | Roller:
        """A Difficulty, or whoever rolls back."""
        kind, number = self.cleaned_data["against"].split("-")
        if kind == "check":
            if int(number) not in DIFFICULTIES:
                raise Refusal(_("A Difficulty is 4, 5 or 6."))
            return int(number)
        foe = cast.find(int(number))
        if not foe or foe.kind == Character.Kind.HERO:
            raise Refusal(_("That is no longer at the table. Choose something else."))
        if foe.beaten:
            raise Refusal(_("%(name)s has no dice left."), name=foe.name)
        if foe == roller.who:
            raise Refusal(_("%(name)s needs someone else to roll against."), name=foe.name)
        return Roller(foe, foe, foe.cliches[0], Hand(foe.cliches[0].current))
