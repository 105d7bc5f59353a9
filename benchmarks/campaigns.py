"""Campaigns to measure with: six seated heroes, a 20-room map, and a fight that is going."""

from dataclasses import replace

from django.forms.models import model_to_dict

from campaigns.actions import acting, as_gm
from campaigns.doors import accounts
from campaigns.models import Campaign, Entry, digest
from characters.making import Draft, make_foe, make_hero
from characters.models import Character
from dungeons import rooms, shelf
from dungeons.maps import themes
from rolls import lineup, plans, resolving
from rulebook.cliches import Rated

HEROES = ("Tansy Quill", "Odo Prawn", "Una Vole", "Bree Marrow", "Cy Tallow", "Ilse Thorn")
CLICHES = (Rated("Marsh Ranger", 4), Rated("Eel Farmer", 3), Rated("Liar", 2), Rated("Fiddler", 1))


def device_cookie(campaign_id: int, place: int) -> str:
    return f"benchmark-{campaign_id}-{place}"


def new_table() -> Campaign:
    campaign = accounts.host_account().campaigns.create(name="Tales of the Fen")
    with acting(as_gm(campaign)) as act:
        for place, name in enumerate(HEROES):
            device = digest(device_cookie(campaign.pk, place))
            seat = campaign.seats.create(name=f"Player {place + 1}", device=device)
            make_hero(act, Draft(name, CLICHES, more={"seat": seat, "arrived": 0}))
        dungeon = shelf.build(act, themes.generate("hollow-mine", 20, "benchmark", 4))
        for room in dungeon.rooms.all()[:10]:
            act.take_changes()
            rooms.enter(act, room)
        foe = make_foe(act, Character.Kind.FOE, "Toll Troll", Rated("Toll Troll", 4))
        scene = resolving.ready_to_roll(act)
        hero = scene.cast.party[0]
        scene = lineup.face_off(act, scene, hero, scene.who(foe.pk))
        plan = plans.plan_for(scene, hero, f"foe-{foe.pk}", wait=False)
        resolving.advance(act, scene, replace(plan, fight=scene.fight.pk if scene.fight else None))
    return act.campaign


def lengthen_log(campaign: Campaign, entries: int) -> None:
    """By repeating its last exchange."""
    fields = model_to_dict(campaign.entries.latest("seq"), ["kind", "payload", "changes"])
    Entry.objects.bulk_create(
        (
            Entry(campaign=campaign, session_id=campaign.session_id, seq=seq, **fields)
            for seq in range(campaign.last_seq + 1, entries + 1)
        ),
        2000,
    )
    campaign.last_seq = entries
    campaign.save()
