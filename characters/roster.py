"""Who is in the campaign, and which player holds which hero."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import require_owner
from campaigns.actions import Action, action
from campaigns.models import Seat
from campaigns.panels import Panel, panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.access import own_character
from characters.cast import load_cast, load_stock
from characters.models import Character
from rulebook.refusal import Refusal

Kind = Character.Kind


def _shelf(table: Table, viewer: Viewer) -> Panel:
    """The foes at the table come last, so that new ones push no button from under a finger."""
    stock = sorted(table.load(load_stock).everyone, key=lambda foe: foe.name.casefold())
    foes = table.load(load_cast).foes
    return panel("characters/roster.html#shelf", viewer, stock=tuple(stock), foes=foes)


def roster_page(table: Table, viewer: Viewer) -> dict[str, Any]:
    cast = table.load(load_cast)
    mine = () if viewer.is_gm else cast.held_by(viewer.seat_id)
    roster = panel(
        "characters/roster.html#roster",
        viewer,
        mine=mine,
        dead=cast.dead,
        family=table.campaign.family,
        ready=cast.held_by(None),
        taken=tuple(hero for hero in cast.heroes if hero.seat_id and hero not in mine),
    )
    return {
        "template": "characters/roster.html",
        "shelf": _shelf(table, viewer) if viewer.is_gm else None,
        "roster": roster,
        "careers": table.campaign.rules.careers,
    }


roster = screen(GM, PLAYER)(roster_page)


def give(act: Action, hero: Character) -> None:
    """Hands a hero to the acting player, without the private notes of the one before."""
    seat_id = act.viewer.seat_id
    if hero.notes and hero.notes_seat and hero.notes_seat_id != seat_id:
        kept = f"{hero.gm_notes}\n\n{hero.notes_seat.name}:\n{hero.notes}".strip()
        act.set_unlogged(hero, gm_notes=kept, notes="")
    act.set_unlogged(hero, notes_seat_id=seat_id)
    act.set(hero, seat_id=seat_id, arrived=act.campaign.last_seq)
    act.log("hero_taken", character=hero.pk)
    act.go_to("play_as", hero.pk)


def welcome(act: Action, hero: Character) -> None:
    """A player's new hero is theirs. The GM's waits for somebody."""
    if act.viewer.is_gm:
        act.log("hero_made", character=hero.pk)
        act.go_to("sheet", hero.pk)
    else:
        give(act, hero)


@action(PLAYER)
def take_hero(act: Action, pk: int) -> None:
    hero = get_object_or_404(act.campaign.characters, pk=pk, kind=Kind.HERO, gone=False, dead=False)
    if hero.seat is None:
        give(act, hero)
    elif hero.seat_id == act.viewer.seat_id:
        act.go_to("play_as", hero.pk)
    else:
        raise Refusal(_("%(player)s is playing %(hero)s."), player=hero.seat.name, hero=hero.name)


def _set_free(act: Action, hero: Character) -> None:
    act.set(hero, seat_id=None, arrived=None)
    act.log("hero_freed", character=hero.pk)


@action(GM, PLAYER)
def free_hero(act: Action, pk: int) -> None:
    hero = own_character(act.viewer, pk)
    if hero.seat_id:
        _set_free(act, hero)
    act.go_to("roster")


@action(GM)
def remove_player(act: Action, pk: int) -> None:
    seat = get_object_or_404(Seat, campaign=act.campaign, pk=pk)
    if seat.co_gm:
        require_owner(act.viewer)
    act.set_unlogged(seat, gone=True, co_gm=False)
    for hero in seat.heroes.filter(dead=False):
        _set_free(act, hero)
    act.reply["notice"] = _("Removed. To keep them from joining again, reset the links.")
