"""Getting dice back, and the marks that a hit can leave."""

from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from characters.models import Cliche
from characters.queries.characters import own_character, own_part
from characters.queries.roster import load_roster
from characters.services.sheets import add_line, gaining_dice, set_number
from rolls.events.sheets import Healed, Injured, Recovered
from rulebook.refusal import Refusal


def recover(act: Action, cliche: int | None, words: str, one: bool) -> None:
    """With no Cliché, the whole party."""
    if cliche is None and act.viewer.is_gm:
        heroes = load_roster(act.campaign).heroes
        ids = [c.pk for hero in heroes for who in hero.band for c in who.cliches]
        cliches = list(Cliche.objects.filter(pk__in=ids).select_related("character"))
    elif cliche is None:
        raise Refusal(_("Only the GM can rest the whole party."))
    else:
        cliches = [own_part(act.viewer, Cliche, cliche)]
    gaining_dice(act)
    if not act.viewer.is_gm and not words:
        raise Refusal(_("Say what you do to get your dice back."))
    hurt = [c for c in cliches if c.current < c.rating]
    if not hurt:
        raise Refusal(_("There are no lost dice to get back."))
    for c in hurt:
        act.set(c, current=c.current + 1 if one else c.rating)
    played = ((c, c.rated.under(act.campaign.rules)) for c in hurt)
    healed = tuple(
        Healed(c.character_id, c.pk, c.current, p.sides, p.double_pump) for c, p in played
    )
    event = Recovered(healed, cliche is None, one, words)
    act.log(event, secret=any(c.character.hidden for c in hurt))


def hamper(act: Action, pk: int, lift: bool) -> None:
    victim = own_character(act.viewer, pk)
    dice = 0 if lift else max(victim.penalty, 1)
    if dice != victim.penalty:
        set_number(act, victim, "penalty", dice)


def injure(act: Action, pk: int, words: str) -> None:
    victim = own_character(act.viewer, pk)
    if words in victim.injuries.splitlines():
        act.notify(_("That injury is on the sheet already."))
        return
    add_line(act, victim, "injuries", words)
    act.log(Injured(pk, words), secret=victim.hidden)
