"""The end of an adventure, when Clichés that were challenged may grow; and the GM's leaps."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.services.actions import Action
from characters.models import Character, Cliche
from characters.queries.characters import own_part
from rolls.events.sheets import AdventureEnded, GrowthRoll, Leapt
from rolls.services.rolling import ready_to_roll
from rulebook.advancement import advances
from rulebook.cliches import MAX_RATING
from rulebook.refusal import Refusal


def _grow(act: Action, cliche: Cliche) -> None:
    act.set(cliche, rating=cliche.rating + 1, current=cliche.current + 1, earned=cliche.earned + 1)


def end_adventure(act: Action, adventure: int, ticked: Collection[str]) -> None:
    """The next begins at once, so no Cliché can be rolled twice for one adventure."""
    number = act.campaign.adventure
    if adventure != number:
        raise Refusal(_("That adventure has already ended."))
    if not act.campaign.rules.advances:
        raise Refusal(_("Advancement is switched off in this campaign’s settings."))
    heroes = ready_to_roll(act).roster.heroes
    ids = [c.pk for hero in heroes for who in hero.band for c in who.cliches if str(c.pk) in ticked]
    rows, rolls = Cliche.objects.in_bulk(ids), []
    for cliche in (rows[pk] for pk in ids):
        faces = [randomness.face(6) for _die in range(cliche.rating)]
        if grew := advances(act.campaign.rules.advancement, faces) and cliche.rating < MAX_RATING:
            _grow(act, cliche)
        rolls.append(GrowthRoll(cliche.character_id, cliche.pk, tuple(faces), grew))
    act.set(act.campaign, adventure=number + 1, adventure_began=act.campaign.last_seq)
    act.log(AdventureEnded(number, tuple(rolls)))


def leap(act: Action, pk: int) -> None:
    cliche = own_part(act.viewer, Cliche, pk)
    if cliche.character.leader.kind != Character.Kind.HERO:
        raise Refusal(_("Only heroes and their sidekicks advance."))
    if cliche.rating == MAX_RATING:
        raise Refusal(_("Ratings run from 1 to %(most)s."), most=MAX_RATING)
    _grow(act, cliche)
    act.log(Leapt(cliche.character_id, pk, cliche.rating))


def start_cliche(act: Action, seq: int, pk: int, name: str) -> None:
    raise Refusal(_("Under these rules the die stays with the Cliché that earned it."))
