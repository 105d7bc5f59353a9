"""Going down, whether by a hit or a Doom, in a fight or outside one."""

from typing import NamedTuple

from campaigns.models.changes import ChangePart
from campaigns.services.actions import Action
from characters.models import Character, Kind
from characters.services import fate
from dungeons.models import Room
from rolls.models import Fight
from rolls.queries.scene import place_in_fight


class Fall(NamedTuple):
    out: bool
    faces_death: bool


def go_down(
    act: Action, pk: int, part: ChangePart, *, doom: bool = False, struck_in: int | None = None
) -> Fall:
    """`struck_in` is the hit's fight, which sets the stakes even if it has ended since."""
    who, fighter = Character.objects.get(pk=pk), place_in_fight(act.campaign, pk)
    in_party, cliches = who.leader.kind == Kind.HERO, who.cliches.filter(gone=False)
    if fighter:
        act.set(fighter, part, out=True)
    elif doom and not in_party:  # with no fight to be out of, having no dice is what says so
        for cliche in cliches:
            act.set(cliche, part, current=0)
    out = bool(fighter) or not (in_party or cliches.filter(current__gt=0).exists())
    if out and (room := Room.objects.filter(foe=who).first()):
        act.set(room, part, cleared=True)
    fight = struck_in or (fighter and fighter.fight_id)
    lethal = doom or (
        Fight.objects.get(pk=fight).lethal if fight else act.campaign.rules_in_play.starts_lethal
    )
    return Fall(out, lethal and bool(who.peril or fate.imperil(act, who, part)))
