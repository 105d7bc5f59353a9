"""Rows for tests, made by the services that the views call, so that each leaves its log entry.

Clichés are written as people write them: "Ranger (4)".
"""

import secrets

import factory
from factory.django import DjangoModelFactory

from campaigns.models import Account, Campaign, Seat, digest
from campaigns.services.actions import acting
from campaigns.services.seats import take_seat
from campaigns.viewers import PLAYER, Viewer, as_gm
from campaigns.views.access import DEVICE_COOKIE
from characters.models import Character, Cliche, HeroDraft
from characters.services.creation import make_foes, make_hero
from characters.services.players import welcome
from characters.services.presence import arrive, set_the_stage
from dungeons.models import Dungeon, Room
from dungeons.services.editor import revising
from dungeons.services.rooms import add_rooms, make_dungeon
from formats.cliches import read_cliche, read_group
from formats.room_keys.key import Key, KeyedRoom


class AccountFactory(DjangoModelFactory):
    class Meta:
        model = Account

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password(None)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    gm = factory.SubFactory(AccountFactory)
    name = "Tales of the Fen"


class SeatFactory(DjangoModelFactory):
    """The seat carries `cookies`, with which a browser sits in it."""

    class Meta:
        model = Seat

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Player {}".format)
    cookie = factory.LazyFunction(secrets.token_urlsafe)

    @classmethod
    def _create(cls, model_class, campaign, name, cookie):
        with acting(as_gm(campaign)) as act:
            seat = take_seat(act, digest(cookie), name)
        seat.cookies = {DEVICE_COOKIE: cookie}
        return seat


class HeroFactory(DjangoModelFactory):
    """Made by the player in `seat`, or without one by the GM, for anyone to take."""

    class Meta:
        model = Character

    class Params:
        una = factory.Trait(
            name="Una",
            cliches=["Ranger (4)", "Cook (2)"],
            specialty="Tracking",
            lucky_shots=3,
            sidekicks={"Pip": ["Otter (3)"]},
        )

    seat = None
    campaign = factory.Maybe(
        "seat", factory.SelfAttribute("seat.campaign"), factory.SubFactory(CampaignFactory)
    )
    name = factory.Sequence("Hero {}".format)
    cliches = ["Poet (1)"]
    specialty = ""
    lucky_shots = 0
    sidekicks = {}

    @classmethod
    def _create(cls, model_class, campaign, seat, cliches, sidekicks, **fields):
        draft = HeroDraft(
            cliches=list(map(read_cliche, cliches)),
            sidekicks={name: list(map(read_cliche, theirs)) for name, theirs in sidekicks.items()},
            **fields,
        )
        with acting(Viewer(PLAYER, campaign.pk, seat.pk) if seat else as_gm(campaign)) as act:
            welcome(act, hero := make_hero(act, draft))
        return model_class.objects.get(pk=hero.pk)


class FoeFactory(DjangoModelFactory):
    """A foe or an obstacle that arrives in play. "2 x Imp (2)" brings both and gives the last."""

    class Meta:
        model = Character

    campaign = factory.SubFactory(CampaignFactory)
    cliche = "Imp (2)"
    kind = Character.Kind.FOE
    hidden = False

    @classmethod
    def _create(cls, model_class, campaign, cliche, kind, hidden):
        count, rated = read_group(cliche)
        with acting(as_gm(campaign)) as act:
            set_the_stage(act, hidden=hidden)
            arrive(act, foes := make_foes(act, kind, rated, count, hidden))
        return model_class.objects.get(pk=foes[-1].pk)


class ClicheFactory(DjangoModelFactory):
    class Meta:
        model = Cliche

    character = factory.SubFactory(HeroFactory)
    position = factory.LazyAttribute(lambda cliche: cliche.character.cliches.count() + 1)
    name = factory.Sequence("Cliché {}".format)
    rating = 3
    current = factory.SelfAttribute("rating")


class StockFoeFactory(DjangoModelFactory):
    """One of the GM's cast, with no entry in the log."""

    class Meta:
        model = Character
        skip_postgeneration_save = True

    campaign = factory.SubFactory(CampaignFactory)
    kind = Character.Kind.STOCK
    name = factory.Sequence("Foe {}".format)
    cliche = factory.RelatedFactory(ClicheFactory, "character")


class DungeonFactory(DjangoModelFactory):
    """`rooms` are pairs of name and rating, and are keyed from 1."""

    class Meta:
        model = Dungeon

    class Params:
        cistern = factory.Trait(
            title="The Drowned Cistern",
            cliche="Eel-infested Waterworks (5)",
            rooms=[("Toll Stair", 2), ("Eel Pens", 4), ("Pump Room", None)],
        )

    campaign = factory.SubFactory(CampaignFactory)
    title = ""
    cliche = None
    rooms = []

    @classmethod
    def _create(cls, model_class, campaign, title, cliche, rooms):
        keyed = [KeyedRoom("", name, rating) for name, rating in rooms]
        with acting(as_gm(campaign)) as act:
            dungeon = make_dungeon(act, Key(title, cliche and read_cliche(cliche), rooms=keyed))
        return model_class.objects.get(pk=dungeon.pk)


class RoomFactory(DjangoModelFactory):
    class Meta:
        model = Room

    dungeon = factory.SubFactory(DungeonFactory)
    name = factory.Sequence("Room {}".format)
    rating = None

    @classmethod
    def _create(cls, model_class, dungeon, name, rating):
        with acting(as_gm(dungeon.campaign)) as act, revising(act, dungeon):
            [room] = add_rooms(act, dungeon, [KeyedRoom("", name, rating)])
        return room
