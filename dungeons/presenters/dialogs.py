"""The GM's dialogs for choosing a dungeon: tonight's, or where some stairs lead."""

from django.db.models import Exists, OuterRef
from django.http import QueryDict

from campaigns.presenters.panels import Page
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from dungeons.models import Room
from dungeons.queries.dungeons import dungeon_in_play, find_room, rooms_in, rooms_of
from formats.plain_text import whole_number

_ROOMS = Room.objects.filter(dungeon=OuterRef("pk"), gone=False)


def tonight_dialog(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict) -> Page:
    kept = snapshot.campaign.dungeons.filter(gone=False).order_by("-pk")
    begun = Exists(_ROOMS.filter(revealed=True))
    in_play = dungeon_in_play(snapshot.campaign)
    return {
        "template": "dungeons/dialogs.html#tonight",
        "dungeons": kept.values("pk", "title", "hook", begun=begun),
        "in_play": in_play and in_play.pk,
    }


def stairs_dialog(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, pk: int) -> Page:
    """It lists the rooms of one dungeon at a time: the one asked for, or where the stairs lead."""
    campaign = snapshot.campaign
    room = find_room(campaign, pk)
    beyond = rooms_of(campaign).filter(pk=room.stairs_to_id or 0).first()
    others = campaign.dungeons.filter(Exists(_ROOMS), gone=False).exclude(pk=room.dungeon_id)
    dungeons = list(others.only("title").order_by("-pk"))
    wanted = whole_number(query.get("dungeon", "")) or (beyond and beyond.dungeon_id)
    shown = min(dungeons, key=lambda dungeon: dungeon.pk != wanted, default=None)
    return {
        "template": "dungeons/dialogs.html#stairs",
        "room": room,
        "beyond": beyond,
        "one_way": beyond and beyond.stairs_to_id != room.pk,
        "dungeons": dungeons,
        "shown": shown,
        "rooms": rooms_in(shown) if shown else (),
    }
