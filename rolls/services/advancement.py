"""The end of an adventure, when Clichés that were challenged may grow; and the GM's leaps."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.services.actions import Action
from characters.models import Character, Cliche
from characters.queries.characters import own_part
from characters.services.counters import refill_counters
from characters.services.creation import add_cliche
from characters.services.sheets import gaining_dice
from formats.cliches import read_cliche
from rolls.events.sheets import AdventureEnded, ClicheStarted, GrowthRoll, Leapt
from rolls.queries.advancement import movable_die
from rolls.services.rolling import ready_to_roll
from rulebook.advancement import advances, ceiling, ends_adventures
from rulebook.cliches import MAX_RATING, Rated
from rulebook.refusal import Refusal


def _grow(act: Action, cliche: Cliche) -> None:
    act.set(cliche, rating=cliche.rating + 1, current=cliche.current + 1, earned=cliche.earned + 1)


def _roll_to_grow(act: Action, cliche: Cliche) -> GrowthRoll:
    way, played = act.campaign.rules.advancement, cliche.rated.under(act.campaign.rules)
    faces = tuple(randomness.face(played.sides) for _die in range(cliche.rating))
    if grew := advances(way, faces) and cliche.rating < ceiling(way):
        _grow(act, cliche)
    return GrowthRoll(cliche.character_id, cliche.pk, faces, grew, played.sides, played.double_pump)


def end_adventure(act: Action, adventure: int, ticked: Collection[str]) -> None:
    """The next begins at once, so no Cliché can be rolled twice for one adventure."""
    number, rules = act.campaign.adventure, act.campaign.rules
    if adventure != number:
        raise Refusal(_("That adventure has already ended."))
    if not ends_adventures(rules):
        raise Refusal(_("Advancement is switched off in this campaign’s rules."))
    heroes = ready_to_roll(act).roster.heroes
    ids = [c.pk for hero in heroes for who in hero.band for c in who.cliches if str(c.pk) in ticked]
    rows = Cliche.objects.in_bulk(ids)
    rolls = tuple(_roll_to_grow(act, rows[pk]) for pk in ids) if rules.advances else ()
    refilled = refill_counters(act, "adventure")
    act.set(act.campaign, adventure=number + 1, adventure_began=act.campaign.last_seq)
    act.log(AdventureEnded(number, rolls, rules.advancement, refilled))


def leap(act: Action, pk: int) -> None:
    cliche = own_part(act.viewer, Cliche, pk)
    if cliche.character.leader.kind != Character.Kind.HERO:
        raise Refusal(_("Only heroes and their sidekicks advance."))
    if cliche.rating == MAX_RATING:
        raise Refusal(_("Ratings run from 1 to %(most)s."), most=MAX_RATING)
    _grow(act, cliche)
    played = cliche.rated.under(act.campaign.rules)
    act.log(Leapt(cliche.character_id, pk, played.rating, played.sides, played.double_pump))


def start_cliche(act: Action, seq: int, pk: int, name: str) -> None:
    """Moves the die that a Cliché earned. If that has since lost every die, it arrives lost."""
    entry, roll, source = movable_die(act.campaign, act.viewer, seq, pk)
    typed, character = read_cliche(name, 1, bare=False), source.character
    if typed != Rated(typed.name, 1):
        raise Refusal(_("A new Cliché starts at (1), so give only its name."))
    theirs = character.cliches.filter(gone=False)
    if any(one.name.casefold() == typed.name.casefold() for one in theirs):
        raise Refusal(_("%(name)s has that Cliché already."), name=character.name)
    gaining_dice(act)  # in a fight, a fresh Cliché would keep them in it
    left = min(source.current, 1) if roll.grew else 1
    started = add_cliche(act, character, Rated(typed.name, 1, roll.sides))
    # Its row is new, so an undo has nothing of this to put back.
    act.set_unlogged(started, earned=1, current=left)
    if roll.grew:
        act.set(
            source,
            rating=source.rating - 1,
            current=source.current - left,
            earned=source.earned - 1,
        )
    act.set(entry, reworded=AdventureEnded.of(entry).with_moved(roll, entry))
    back_to = source.rated.under(act.campaign.rules).dice if roll.grew else ""
    act.log(
        ClicheStarted(
            character.pk, cliche=started.pk, rating=1, sides=roll.sides, source=pk, back_to=back_to
        )
    )
