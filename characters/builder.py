"""The page on which a hero is made."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters import making, recruiting
from characters.roster import welcome
from formats.character_sheets.sheet import MAX_LUCK
from formats.cliches import read_cliche
from rulebook.cliches import MAX_NAME, MAX_RATING, Rated
from rulebook.hero_budget import LUCK_PER_DIE, MAX_STARTING_RATING
from rulebook.refusal import Refusal

_ROWS = range(making.MAX_CLICHES)
_SIDEKICK_ROWS = range(making.MAX_SIDEKICKS)
_EXAMPLES = [
    (4, gettext_lazy("Like Marsh Ranger")),
    (3, gettext_lazy("Like Fearless Cook")),
    (2, gettext_lazy("Like Retired Liar")),
    (1, gettext_lazy("Like Fiddler")),
]


def _luck(label: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_LUCK, required=False)


class HeroForm(forms.Form):
    name = Line(label=gettext_lazy("Hero’s name"), max_length=MAX_NAME)
    primary = forms.IntegerField(required=False)
    specialty = Line(label=gettext_lazy("Specialty"), max_length=MAX_NAME, required=False)
    specialty_of = forms.IntegerField(required=False)
    lucky_shots = _luck(gettext_lazy("Lucky Shots"))
    rerolls = _luck(gettext_lazy("Rerolls"))

    def __init__(self, *sent: Any) -> None:
        super().__init__(*sent)
        for row in [*(f"c{n}" for n in _ROWS), *(f"s{n}" for n in _SIDEKICK_ROWS)]:
            self.fields[f"{row}-who"] = Line(label=_("Name"), max_length=MAX_NAME, required=False)
            self.fields[f"{row}-cliche"] = Line(label=_("Cliché"), required=False)
            self.fields[f"{row}-rating"] = forms.IntegerField(
                label=_("Rating"), min_value=1, max_value=MAX_RATING, required=False
            )

    def _cliche(self, row: str) -> Rated | None:
        text = self.cleaned_data[f"{row}-cliche"]
        return (
            read_cliche(text, self.cleaned_data[f"{row}-rating"] or 1, bare=False) if text else None
        )

    def _sidekicks(self) -> dict[str, list[Rated]]:
        """Rows that share a name make one sidekick with several Clichés."""
        sidekicks: dict[str, list[Rated]] = {}
        for n in _SIDEKICK_ROWS:
            who, cliche = self.cleaned_data[f"s{n}-who"], self._cliche(f"s{n}")
            if cliche:
                sidekicks.setdefault(who or cliche.name, []).append(cliche)
            elif who:
                raise Refusal(_("Give %(name)s a Cliché, like Nervous Otter."), name=who)
        return sidekicks

    def draft(self) -> making.Draft:
        data = self.cleaned_data
        cliches = {n: cliche for n in _ROWS if (cliche := self._cliche(f"c{n}"))}
        if not cliches:
            raise Refusal(_("A hero needs at least one Cliché, like Fearless Cook."))
        order = sorted(cliches, key=lambda n: n != data["primary"])
        specialty_of = order[0] if data["specialty_of"] is None else data["specialty_of"]
        if data["specialty"] and specialty_of not in cliches:
            raise Refusal(_("Choose the Cliché that the Specialty is part of."))
        return making.Draft(
            name=data["name"],
            cliches=[cliches[n] for n in order],
            specialty=data["specialty"],
            specialty_of=order.index(specialty_of) if data["specialty"] else 0,
            sidekicks=self._sidekicks(),
            lucky_shots=data["lucky_shots"] or 0,
            rerolls=data["rerolls"] or 0,
        )


@screen(GM, PLAYER)
def builder(table: Table, viewer: Viewer) -> dict[str, Any]:
    if table.campaign.rules.careers:
        return recruiting.page(table, viewer)
    return {
        "template": "characters/builder.html",
        "budget": table.campaign.budget,
        "luck_per_die": LUCK_PER_DIE,
        "ratings": range(1, MAX_STARTING_RATING + 1),
        "rows": [(n, f"c{n}", *example) for n, example in enumerate(_EXAMPLES)],
        "most_cliches": making.MAX_CLICHES,
        "most_sidekicks": making.MAX_SIDEKICKS,
    }


@action(GM, PLAYER, form=HeroForm)
def make_hero(act: Action, form: HeroForm) -> None:
    if act.campaign.rules.careers:
        raise Refusal(_("This campaign’s heroes have careers. Load the page again."))
    welcome(act, making.make_hero(act, form.draft()))
