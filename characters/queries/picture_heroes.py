"""What a hero made of pictures may spend, and the names that are offered for one."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from campaigns.models import Campaign
from characters.models import Kind
from rulebook.origins import CAREER_RATING
from rulebook.rules import Rules

_NAMES = (
    *(_("Captain Wobble"), _("Pip Thunderboots"), _("Noodle the Brave"), _("Biscuit Moonbeam")),
    *(_("Ziggy Puddlejump"), _("Doctor Tumble"), _("Pickle Starlight"), _("Mighty Crumpet")),
    *(_("Fizz Whizzbottom"), _("Juniper Zoom"), _("Bobbin the Bold"), _("Toffee Rumble")),
    *(_("Professor Socks"), _("Waffle Lightning"), _("Clover Kaboom"), _("Major Muffin")),
    *(_("Sprout the Great"), _("Dizzy Marmalade"), _("Pepper Pounce"), _("Conker McBounce")),
    *(_("Twinkle Stomp"), _("Admiral Jelly"), _("Mango Tiptoe"), _("Button Hullabaloo")),
)


def names_on_offer(campaign: Campaign) -> list[str]:
    """Those that no hero has, for as long as there are any."""
    names = list(map(gettext, _NAMES))
    heroes = campaign.characters.filter(kind=Kind.HERO, gone=False)
    taken = set(heroes.values_list("name", flat=True))
    return [name for name in names if name not in taken] or names


def dice_to_share(rules: Rules) -> int:
    """A career comes with its own dice, which count against the budget."""
    if not rules.careers:
        return rules.budget
    return max(rules.budget - CAREER_RATING, 0) if rules.further_cliches else 0
