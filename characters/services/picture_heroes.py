"""Making a hero from pictures, each with the dice that were dropped on it."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.services.actions import Action
from characters.icons import ICONS
from characters.models import Character, HeroDraft
from characters.queries.picture_heroes import names_on_offer
from characters.services import players, recruits
from rulebook.cliches import Rated, rated
from rulebook.hero_budget import Build, check_spending
from rulebook.origins import CAREER_RATING
from rulebook.refusal import Refusal


def _cliches(dice: Counter[str]) -> dict[str, Rated]:
    """By icon. The Primary has the most dice, or of equals was chosen first."""
    return {icon: rated(_(ICONS[icon]), count) for icon, count in dice.most_common()}


def _with_a_career(act: Action, name: str, dice: Counter[str]) -> Character:
    """The career is rolled, and the first picture marks it."""
    rules, first = act.campaign.rules, next(iter(dice))
    del dice[first]
    further = _cliches(dice)
    if further and not rules.further_cliches:
        raise Refusal(_("In this campaign your career is your only Cliché."))
    career = Rated("", CAREER_RATING)
    check_spending(Build((career,)), Build((career, *further.values())), rules)
    return recruits.finish_recruit(act, name, list(further.values()), [first, *further])


def make_picture_hero(act: Action, name: str, dice: Sequence[str]) -> Character:
    """`dice` names a picture once for each die on it."""
    name = name or randomness.any_of(names_on_offer(act.campaign))
    if act.campaign.rules.careers:
        return _with_a_career(act, name, Counter(dice))
    cliches = _cliches(Counter(dice))
    draft = HeroDraft(name, list(cliches.values()), icons=list(cliches))
    return players.build_hero(act, lambda: draft)
