"""A campaign's dungeons: making, generating, copying and removing them."""

from contextlib import ExitStack
from typing import Any

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from campaigns import access, chance, replies
from campaigns.actions import Action, acting, action, as_gm
from campaigns.edits import Line
from campaigns.models import Campaign
from campaigns.panels import panel
from campaigns.screens import screen
from campaigns.stored import dump
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters.cast import load_cast
from dungeons import rooms
from dungeons.editor import MapPictureForm, PasteForm
from dungeons.maps import themes
from dungeons.models import Dungeon, Room
from dungeons.revisions import own_dungeon, own_room, revising
from formats.room_keys.key import Key
from rulebook.cliches import MAX_NAME, Rated
from rulebook.hero_budget import MAX_STARTING_RATING
from rulebook.refusal import Refusal

SIZES = {
    6: gettext_lazy("Small"),
    10: gettext_lazy("Medium"),
    18: gettext_lazy("Large"),
    30: gettext_lazy("Huge"),
}
_DUNGEON_DESIGN = (
    "hook",
    "cliche",
    "rating",
    "notes",
    "wandering",
    "theme",
    "seed",
    "features",
)
_ROOM_DESIGN = ("key", "name", "rating", "told", "notes", "loot", "shape", "role")


def _themes_for(campaign: Campaign) -> dict[str, dict[str, Any]]:
    return {
        key: t for key, t in themes.themes().items() if t["for_children"] or not campaign.family
    }


@screen(GM)
def dungeons(table: Table, viewer: Viewer) -> dict[str, Any]:
    counted = table.campaign.dungeons.annotate(count=Count("rooms", filter=Q(rooms__gone=False)))
    rows = tuple(counted.filter(gone=False).order_by("-pk").values_list("pk", "title", "count"))
    return {
        "template": "dungeons/dungeons.html",
        "shelf": panel("dungeons/dungeons.html#shelf", viewer, dungeons=rows),
        "themes": _themes_for(table.campaign).items(),
        "sizes": SIZES.items(),
    }


class NewDungeonForm(PasteForm):
    stay = forms.BooleanField(required=False)


@action(GM, form=NewDungeonForm)
def make_dungeon(act: Action, form: NewDungeonForm) -> None:
    made = rooms.make_dungeon(act, form.cleaned_data["rooms"])
    form.tell(act)
    if not form.cleaned_data["stay"]:
        act.go_to("dungeon", made.pk)


@action(GM)
def blank_dungeon(act: Action) -> None:
    act.go_to("dungeon", rooms.make_dungeon(act, Key()).pk)


class NewPictureForm(MapPictureForm):
    # Never the file's name, which was not written for players.
    title = Line(label=gettext_lazy("Title"), max_length=MAX_NAME, required=False)


@action(GM, form=NewPictureForm)
def dungeon_from_picture(act: Action, form: NewPictureForm) -> None:
    made = rooms.make_dungeon(act, Key(form.cleaned_data["title"]))
    act.set_unlogged(made, picture_id=form.save(act))
    act.go_to("dungeon", made.pk)


class GenerateForm(forms.Form):
    theme = forms.CharField(required=False)
    size = forms.TypedChoiceField(choices=SIZES, coerce=int, required=False)
    seed = Line(label=gettext_lazy("Seed"), max_length=40, required=False)


def party_rating(campaign: Campaign) -> int:
    cast = load_cast(campaign)
    best = [max(cliche.rating for cliche in hero.cliches) for hero in cast.party_or_ready]
    return round(sum(best) / len(best)) if best else MAX_STARTING_RATING


def _fresh_seed(campaign: Campaign, theme: str) -> str:
    """One whose plot the campaign has not had, while there are any."""
    had = set(campaign.dungeons.values_list("title", flat=True))
    seeds = [str(chance.backstage(999_999)) for _try in range(60)]
    return next(
        (seed for seed in seeds if themes.plot_of(theme, seed)["title"] not in had), seeds[0]
    )


def build(act: Action, made: themes.Generated) -> Dungeon:
    dungeon = rooms.make_dungeon(act, Key(made.title, Rated(made.cliche, made.rating)))
    act.set_unlogged(
        dungeon, hook=made.hook, wandering=made.wandering, features=dump(made.features)
    )
    Room.objects.bulk_create(
        Room(dungeon=dungeon, key=str(number), **dump(room))
        for number, room in enumerate(made.rooms, 1)
    )
    return dungeon


@action(GM, form=GenerateForm)
def generate(act: Action, form: GenerateForm) -> None:
    data, offered = form.cleaned_data, _themes_for(act.campaign)
    theme = data["theme"] or chance.any_of(list(offered))
    if theme not in offered:
        raise Refusal(_("That theme is not on offer at this table."))
    seed = data["seed"] or _fresh_seed(act.campaign, theme)
    made = themes.generate(theme, data["size"] or 10, seed, party_rating(act.campaign))
    dungeon = build(act, made)
    act.set_unlogged(dungeon, theme=theme, seed=seed)
    act.go_to("dungeon", dungeon.pk)


@action(GM)
def reroll_room(act: Action, pk: int) -> None:
    """Its place, its dice and its loot stay. A dungeon with no theme borrows one."""
    room, offered = own_room(act, pk), _themes_for(act.campaign)
    theme = (
        room.dungeon.theme
        if room.dungeon.theme in themes.themes()
        else chance.any_of(list(offered))
    )
    taken = set(room.dungeon.rooms.filter(gone=False).values_list("name", flat=True))
    if not (left := themes.unused(theme, room.role, taken)):
        raise Refusal(_("This dungeon already has every room of its theme."))
    with revising(act, room.dungeon):
        act.set(
            room,
            **chance.any_of(left),
            rating=room.rating or room.dungeon.rating or party_rating(act.campaign),
        )


class CopyForm(forms.Form):
    campaign = forms.IntegerField(required=False)


def _copy(original: Dungeon, home: Campaign) -> Dungeon:
    """The copy is unplayed."""
    rooms.count_with_space(home)
    title, picture = original.title, original.picture
    if home.pk == original.campaign_id:
        title = _("%s (copy)") % title[: MAX_NAME - 10]
    elif picture:  # a campaign owns its pictures
        picture = home.pictures.create(
            webp=picture.webp, width=picture.width, height=picture.height
        )
    design = {field: getattr(original, field) for field in _DUNGEON_DESIGN}
    copy = home.dungeons.create(title=title, picture=picture, **design)
    Room.objects.bulk_create(
        Room(dungeon=copy, **fields)
        for fields in original.rooms.filter(gone=False).values(*_ROOM_DESIGN)
    )
    return copy


@require_POST
def copy_dungeon(request: HttpRequest, door: str, pk: int) -> HttpResponse:
    """An action in both campaigns. Locks are taken in order, so that crossing copies never jam."""
    viewer = access.admit(request, door, [GM])
    home_id = replies.valid(CopyForm(request.POST)).cleaned_data["campaign"] or viewer.campaign_id
    home = get_object_or_404(Table(viewer.campaign_id).campaign.gm.campaigns, pk=home_id)
    if home.pk != viewer.campaign_id:
        access.require_owner(viewer)
    viewers = {home.pk: as_gm(home), viewer.campaign_id: viewer}
    with ExitStack() as locks:
        acts = {at: locks.enter_context(acting(viewers[at])) for at in sorted(viewers)}

        def do() -> replies.Reply:
            copy = _copy(own_dungeon(acts[viewer.campaign_id], pk), home)
            return {"goto": viewers[home.pk].url("dungeon", copy.pk)}

        reply = replies.once(request, f"{viewer.door}/{viewer.seat_id}", do)
    return replies.respond(request, reply, viewer.url("play"))


@action(GM)
def remove_dungeon(act: Action, pk: int) -> None:
    row = own_dungeon(act, pk)
    for room in row.rooms.filter(current=True):
        rooms.leave(act, room)
    act.set_unlogged(row, gone=True)
    act.go_to("dungeons")
