"""The page that brings in a map file or a room key, as a new dungeon or onto one that is there."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import access, replies
from campaigns.actions import Action, action
from campaigns.importing import ImportForm, Opened, previewer
from campaigns.models import Campaign
from campaigns.screens import screen
from campaigns.stored import dump
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from dungeons import rooms
from dungeons.maps import room_suggestions, sight
from dungeons.maps.drawing import draw
from dungeons.maps.importing import open_dungeon, read_dungeon
from dungeons.maps.room_suggestions import rate_wanderers
from dungeons.models import Dungeon, Room
from dungeons.revisions import revising
from dungeons.seen import map_of, rooms_in
from dungeons.shelf import party_rating
from formats import plain_text
from formats.dungeons import is_json
from formats.map_files.imported_map import pack
from formats.map_shapes import Features, Map
from formats.room_keys import merging
from formats.room_keys.key import KeyedRoom
from formats.room_keys.merging import RoomMatch
from formats.room_keys.writing import write_key
from rulebook.refusal import Refusal


class DungeonForm(ImportForm):
    keep_notes = forms.BooleanField(required=False)
    stay = forms.BooleanField(required=False)  # it was pasted on the play screen

    def clean_text(self) -> str:
        try:
            return super().clean_text()
        except Refusal:
            if not is_json(self.cleaned_data["text"]):
                raise
            raise Refusal(
                _("That map is too long to paste. Open it as a file, of up to %(most)s MB."),
                most=plain_text.MAX_FILE // 2**20,
            ) from None


class Plan:
    """What saving would do, for the preview and the save alike."""

    def __init__(self, campaign: Campaign, form: DungeonForm, pk: int | None) -> None:
        data = form.cleaned_data
        self.onto = _onto(campaign, pk)
        self.rows = {room.key: room for room in rooms_in(self.onto)} if self.onto else {}
        reading = read_dungeon(data["text"], data["carried"], list(self.rows))
        self.key, self.chart, self.warnings = reading.key, reading.chart, reading.warnings
        if self.onto and self.chart:
            raise Refusal(_("A map file makes a dungeon of its own. Bring it in from Dungeons."))
        old = [
            KeyedRoom(room.key, room.name, room.rating, room.notes.splitlines())
            for room in self.rows.values()
        ]
        self.matches = merging.match_rooms(self.key.rooms, old, data["keep_notes"])
        self.head = rooms.head_changes(self.onto, self.key) if self.onto else {}

    def map(self) -> Map:
        if self.onto:
            return map_of(self.onto, list(self.rows.values()))
        return self.chart.plan() if self.chart else Map((), Features())


def _onto(campaign: Campaign, pk: int | None) -> Dungeon | None:
    return None if pk is None else get_object_or_404(campaign.dungeons, pk=pk, gone=False)


@screen(GM)
def page(table: Table, viewer: Viewer, pk: int | None = None) -> dict[str, Any]:
    onto = _onto(table.campaign, pk)
    urls = {
        f"{step}_url": viewer.url(f"{step}_key", pk) if onto else viewer.url(f"{step}_dungeon")
        for step in ("preview", "suggest", "save")
    }
    title = _("Bring a key into %s") % onto.title if onto else _("Bring in a dungeon")
    return {"template": "dungeons/bring_in.html", "title": title, "onto": pk, **urls}


def _open(data: bytes) -> Opened:
    draft = open_dungeon(plain_text.decode(data))
    return Opened(draft.text, draft.carried, draft.warnings)


def _state(found: RoomMatch) -> str:
    return "new" if not found.old else "changed" if found.changes else "same"


@previewer(GM, form=DungeonForm, opens=_open)
def preview(
    table: Table, viewer: Viewer, form: DungeonForm, pk: int | None = None
) -> dict[str, Any]:
    plan = Plan(table.campaign, form, pk)
    drawn, states = plan.map(), [_state(found) for found in plan.matches]
    svg = draw(sight.everything(drawn), _("Map"), for_gm=True) if drawn.rooms else ""
    return {
        "template": "dungeons/bring_in.html#preview",
        "warnings": plan.warnings,
        "key": plan.key,
        "onto": plan.onto,
        "head": [
            (f.verbose_name, plan.head[f.name]) for f in Dungeon._meta.fields if f.name in plan.head
        ],
        "map": mark_safe(svg),
        "carried": bool(form.cleaned_data["carried"]),
        "rooms": list(zip(plan.matches, states, strict=True)),
        "counts": {state: states.count(state) for state in ("new", "changed", "same")},
        "unrated": any(not found.room.rating for found in plan.matches),
    }


@require_POST
def suggest(request: HttpRequest, door: str, pk: int | None = None) -> HttpResponse:
    """The text again, with Clichés written in. It changes nothing."""
    campaign = Table(access.admit(request, door, [GM]).campaign_id).campaign
    form = replies.valid(DungeonForm(request.POST))
    plan, party = Plan(campaign, form, pk), party_rating(campaign)
    drawn = plan.map()
    shapes = {room.key: room.shape for room in drawn.rooms}
    rated = room_suggestions.suggest([m.room for m in plan.matches], shapes, drawn.features, party)
    # Notes that came with the map or were there already stay out of the text.
    apart = plan.chart.notes if plan.chart else {}
    key = replace(
        plan.key,
        wandering=rate_wanderers(plan.key.wandering, party),
        rooms=[
            replace(room, lines=typed.lines[len(apart.get(room.key, ())) :])
            for room, typed in zip(rated, plan.key.rooms, strict=True)
        ],
    )
    plain_text.check_paste(text := write_key(key))
    return JsonResponse({"text": text, "carried": pack(plan.chart) if plan.chart else ""})


def _make(act: Action, plan: Plan) -> Dungeon:
    dungeon = rooms.make_dungeon(act, plan.key)
    if chart := plan.chart:
        act.set_unlogged(dungeon, features=dump(chart.features))
        placed = list(dungeon.rooms.filter(key__in=chart.shapes))
        for room in placed:
            room.shape = dump(chart.shapes[room.key])
        Room.objects.bulk_update(placed, ["shape"])
    return dungeon


def _lay_over(act: Action, plan: Plan, dungeon: Dungeon) -> Dungeon:
    with revising(act, dungeon):
        act.set(dungeon, **plan.head)
        for found in plan.matches:
            if found.old:
                act.set(plan.rows[found.room.key], **found.changes)
        rooms.add_rooms(act, dungeon, [found.room for found in plan.matches if not found.old])
    return dungeon


@action(GM, form=DungeonForm)
def save(act: Action, form: DungeonForm, pk: int | None = None) -> None:
    plan = Plan(act.campaign, form, pk)
    dungeon = _lay_over(act, plan, plan.onto) if plan.onto else _make(act, plan)
    if form.cleaned_data["stay"]:
        act.go_to("play")
    else:
        act.go_to("dungeon", dungeon.pk)
