"""Which player holds which hero."""

from collections.abc import Callable

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.models import Seat
from campaigns.services.actions import Action
from campaigns.viewers import require_owner
from characters import events
from characters.models import Character, HeroDraft, Kind
from characters.queries.characters import own_character
from characters.queries.parts_off import require_part
from characters.services import creation
from rulebook.refusal import Refusal


def _give(act: Action, hero: Character) -> None:
    """Hands a hero to the acting player, without the private notes of the one before."""
    seat_id = act.viewer.seat_id
    if hero.notes and hero.notes_seat and hero.notes_seat_id != seat_id:
        kept = f"{hero.gm_notes}\n\n{hero.notes_seat.name}:\n{hero.notes}".strip()
        act.set_unlogged(hero, gm_notes=kept, notes="")
    act.set_unlogged(hero, notes_seat_id=seat_id)
    act.set(hero, seat_id=seat_id, arrived=act.campaign.last_seq)
    act.log(events.HeroTaken(hero.pk))


def welcome(act: Action, hero: Character) -> None:
    """A player's new hero is theirs. The GM's waits for somebody."""
    if act.viewer.is_gm:
        act.log(events.HeroMade(hero.pk))
    else:
        _give(act, hero)


def build_hero(act: Action, read_draft: Callable[[], HeroDraft]) -> Character:
    if act.campaign.rules.careers:
        raise Refusal(_("This campaign’s heroes have careers. Load the page again."))
    draft = read_draft()
    asked_for = {
        "specialties": draft.specialty,
        "sidekicks": draft.sidekicks,
        "lucky_shots": draft.lucky_shots,
        "rerolls": draft.rerolls,
        "hooks_and_tales": draft.more.get("hook") or draft.more.get("tale"),
    }
    for part in filter(asked_for.get, asked_for):
        require_part(act.campaign.rules, part)
    welcome(act, hero := creation.make_hero(act, draft))
    return hero


def take_hero(act: Action, pk: int) -> int:
    hero = get_object_or_404(act.campaign.characters, pk=pk, kind=Kind.HERO, gone=False, dead=False)
    if hero.seat is None:
        _give(act, hero)
    elif hero.seat_id != act.viewer.seat_id:
        raise Refusal(_("%(player)s is playing %(hero)s."), player=hero.seat.name, hero=hero.name)
    return pk


def _set_free(act: Action, hero: Character) -> None:
    act.set(hero, seat_id=None, arrived=None)
    act.log(events.HeroFreed(hero.pk))


def free_hero(act: Action, pk: int) -> None:
    hero = own_character(act.viewer, pk)
    if hero.seat_id:
        _set_free(act, hero)


def remove_player(act: Action, pk: int) -> None:
    seat = get_object_or_404(Seat, campaign=act.campaign, pk=pk)
    if seat.co_gm:
        require_owner(act.viewer)
    act.set_unlogged(seat, gone=True, co_gm=False)
    for hero in seat.heroes.filter(dead=False):
        _set_free(act, hero)
    act.notify(_("Removed. To keep them from joining again, reset the links."))
