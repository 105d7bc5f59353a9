"""Campaigns to measure with: seated heroes, a 20-room map, and a fight that is going."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.forms.models import model_to_dict
from django.test import Client

from benchmarks.wire import Person
from campaigns import addresses
from campaigns.models import Campaign, Entry, digest
from campaigns.queries.access import host_account
from campaigns.services.actions import acting
from campaigns.viewers import as_gm
from campaigns.views.access import DEVICE_COOKIE
from characters.drafts import HeroDraft
from characters.models import Character, Cliche
from characters.services.creation import make_foe, make_hero
from dungeons.maps import themes
from dungeons.services import library, rooms
from rolls.queries import plans
from rolls.services import lineup, rolling
from rulebook.cliches import Rated

HEROES = (
    "Tansy Quill",
    "Odo Prawn",
    "Una Vole",
    "Bree Marrow",
    "Cy Tallow",
    "Ilse Thorn",
    "Mo Reed",
    "Pell Dory",
)
CLICHES = (Rated("Marsh Ranger", 4), Rated("Eel Farmer", 3), Rated("Liar", 2), Rated("Fiddler", 1))


def _device(campaign: Campaign, place: int) -> str:
    return f"benchmark-{campaign.pk}-{place}"


def new_table(heroes: int = 6) -> Campaign:
    campaign = host_account().campaigns.create(name="Tales of the Fen")
    with acting(as_gm(campaign)) as act:
        for place, name in enumerate(HEROES[:heroes]):
            device = digest(_device(campaign, place))
            seat = campaign.seats.create(name=f"Player {place + 1}", device=device)
            make_hero(act, HeroDraft(name, CLICHES, more={"seat": seat, "arrived": 0}))
        dungeon = library.build(act, themes.generate("hollow-mine", 20, "benchmark", 4))
        for room in dungeon.rooms.all()[:10]:
            act.take_changes()
            rooms.enter(act, room)
        foe = make_foe(act, Character.Kind.FOE, "Toll Troll", Rated("Toll Troll", 6))
        scene = rolling.ready_to_roll(act)
        hero = scene.roster.party[0]
        scene = lineup.face_off(act, scene, hero, scene.who(foe.pk))
        plan = plans.plan_for(scene, hero, f"foe-{foe.pk}", wait=False)
        rolling.advance(act, scene, replace(plan, fight=scene.fight.pk if scene.fight else None))
    return act.campaign


@dataclass(frozen=True, slots=True)
class Seated:
    pk: int
    person: Person
    exchange: dict[str, object]  # the form that attacks the troll
    foe_cliche: int


def seats_at(campaign: Campaign, port: int) -> list[Seated]:
    troll = Cliche.objects.get(character__campaign=campaign, name="Toll Troll")
    return [
        Seated(
            seat.pk,
            Person(port, f"/play/{campaign.pk}/", f"{DEVICE_COOKIE}={_device(campaign, place)}"),
            {
                "cliche": Cliche.objects.get(character__seat=seat, name=CLICHES[0].name).pk,
                "against": f"foe-{troll.character_id}",
            },
            troll.pk,
        )
        for place, seat in enumerate(campaign.seats.all())
    ]


def gm_of(campaign: Campaign, port: int) -> Person:
    client = Client()
    client.force_login(campaign.gm)
    cookie = client.cookies[settings.SESSION_COOKIE_NAME]
    return Person(port, f"/gm/{campaign.pk}/", f"{cookie.key}={cookie.value}")


def projector_of(campaign: Campaign, port: int) -> Person:
    return Person(port, addresses.projector_path(campaign))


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
