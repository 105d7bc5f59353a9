"""Telling the GM whom a change of rules has put over the budget."""

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from characters.models import Character, Kind
from characters.services.creation import build_of
from rulebook.rules import Rules


def _is_over(hero: Character, rules: Rules) -> bool:
    return not rules.careers and build_of(hero, rules).unspent(rules) < 0


def warn_of_overspending(act: Action, before: Rules, **_signal: object) -> None:
    heroes = act.campaign.characters.filter(kind=Kind.HERO, gone=False, dead=False)
    names = [h.name for h in heroes if _is_over(h, act.campaign.rules) and not _is_over(h, before)]
    if names:
        act.notify(_("Over the budget under these rules: %s.") % get_text_list(names, _("and")))
