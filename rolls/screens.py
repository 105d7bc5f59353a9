"""The three play screens: a player's, the GM's and the projector."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import access, addresses, log, replies
from campaigns.models import Campaign
from campaigns.screens import Panel, Table, panel, screen
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from characters.cast import Seen, load_cast
from characters.roster import roster_page
from dungeons.rooms import dungeon_in_play
from dungeons.seen import see_current_room, see_room
from rolls import lines
from rolls.hands import Roller, RollForm, default_cliche, default_target
from rulebook.dice import Pool
from rulebook.refusal import Refusal
from rulebook.rulesets import DIFFICULTIES, SPECIALTY_DICE


@dataclass(frozen=True, slots=True)
class Preview:
    pool: Pool = ()
    about: str = ""


def _preview(table: Table, viewer: Viewer, choices: QueryDict) -> Preview:
    cast = table.load(load_cast)
    try:
        form = replies.valid(RollForm(choices))
        roller = form.roller(cast, viewer)
        target = form.target(cast, roller)
        pool = table.campaign.rules.pool(roller.hand)
    except Refusal as refusal:
        return Preview(about=replies.in_words(refusal))
    against = target.who.name if isinstance(target, Roller) else _("Difficulty %s") % target
    who = roller.who.name if viewer.is_gm else roller.cliche.name
    return Preview(pool, _("%(who)s against %(what)s") % {"who": who, "what": against})


@require_safe
@never_cache
def preview(request: HttpRequest, door: str) -> HttpResponse:
    viewer = access.admit(request, door, [GM, PLAYER])
    shown = _preview(Table(viewer.campaign_id), viewer, request.GET)
    return render(request, "rolls/roller.html#preview", {"preview": shown})


def _roller(
    table: Table, viewer: Viewer, template: str, leaders: tuple[Seen, ...]
) -> dict[str, Any]:
    cast = table.load(load_cast)
    cliche, against = default_cliche(leaders), default_target(cast)
    targets = panel(
        "rolls/roller.html#targets",
        viewer,
        foes=tuple((f"foe-{foe.pk}", foe) for foe in cast.opposition),
        checks=tuple((f"check-{n}", n, _(name)) for n, name in DIFFICULTIES.items()),
        chosen=against,
    )
    return {
        "targets": targets,
        "hand": panel(template, viewer, leaders=leaders, chosen=cliche, bonus=SPECIALTY_DICE),
        "preview": lambda: _preview(
            table, viewer, QueryDict(f"cliche={cliche or ''}&against={against}")
        ),
    }


def _player(table: Table, viewer: Viewer, pk: int | None = None) -> dict[str, Any]:
    held = table.load(load_cast).held_by(viewer.seat_id)
    if not held:
        return roster_page(table, viewer)
    hero = next((hero for hero in held if hero.pk == pk), held[0])
    tabs = tuple((other.pk, other.name, other.colour) for other in held)
    return {
        "template": "rolls/player.html",
        "title": hero.name,
        "hero_id": hero.pk,
        "who": panel("rolls/player.html#who", viewer, heroes=tabs, chosen=hero.pk),
        "place": panel("rolls/player.html#place", viewer, room=see_current_room(table, viewer)),
        **_roller(table, viewer, "rolls/player.html#hand", (hero,)),
    }


def _gm(table: Table, viewer: Viewer) -> dict[str, Any]:
    cast, dungeon = table.load(load_cast), table.load(dungeon_in_play)
    waiting = [hero for hero in cast.heroes if hero.arrived is None]
    everyone = (
        (*cast.party, *cast.opposition, *waiting) if cast.party else (*waiting, *cast.opposition)
    )
    rooms = dungeon.rooms.filter(gone=False) if dungeon else ()
    return {
        "template": "rolls/gm.html",
        "place": panel("rolls/gm.html#place", viewer, room=see_current_room(table, viewer)),
        "key": panel(
            "rolls/gm.html#key",
            viewer,
            dungeon=dungeon and (dungeon.pk, dungeon.title, viewer.secret(dungeon.notes)),
            rooms=tuple(see_room(table, viewer, room) for room in rooms),
        ),
        **_roller(table, viewer, "rolls/gm.html#hand", everyone),
    }


def _latest_roll(campaign: Campaign) -> log.Line | None:
    if not campaign.session_id:
        return None
    viewer = Viewer(PROJECTOR, campaign.pk)
    rolls = viewer.entries().filter(kind__in=lines.KINDS).order_by("-seq")[:1]
    this_evening = [entry for entry in rolls if entry.session_id == campaign.session_id]
    return next(iter(log.tell(viewer, this_evening)), None)


def _size(roll: log.Line | None) -> str:
    most = max(len(throw.dice) for throw in roll.throws) if roll else 0
    return "large" if most <= 6 else "medium" if most <= 10 else "small" if most <= 30 else "tiny"


def _projector(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, cast, roll = table.campaign, table.load(load_cast), table.load(_latest_roll)
    join_url = table.load(addresses.join_url) if campaign.shows_join_code else ""

    def part(name: str, /, **values: Any) -> Panel:
        return panel(f"rolls/projector.html#{name}", viewer, **values)

    return {
        "template": "rolls/projector.html",
        "stage": part(
            "stage",
            roll=roll,
            size=_size(roll),
            name=campaign.name,
            join_url="" if roll else join_url,
        ),
        "place": part("place", room=see_current_room(table, viewer), foes=cast.foes),
        "party": part("party", heroes=cast.party),
        "code": part("code", join_url=join_url if roll else ""),
    }


@screen(GM, PLAYER, PROJECTOR)
def play(table: Table, viewer: Viewer) -> dict[str, Any]:
    if viewer.role is PLAYER:
        return _player(table, viewer)
    return _gm(table, viewer) if viewer.is_gm else _projector(table, viewer)


play_as = screen(PLAYER)(_player)
