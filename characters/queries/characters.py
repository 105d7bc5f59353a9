"""Finding a character, Cliché or piece of gear that the viewer may act for."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.viewers import Viewer
from characters.models import Character, Cliche, Gear
from rulebook.refusal import Refusal

SheetPart = TypeVar("SheetPart", Cliche, Gear)


def is_secret(character: Character) -> bool:
    """Whether the GM alone may know of them: a hidden foe, or one kept on the shelf."""
    return character.hidden or character.kind == Character.Kind.STOCK


def _allowed(viewer: Viewer, character: Character | None, stock: bool) -> Character:
    if not character or character.gone or character.leader.gone:
        raise Http404
    if character.kind == Character.Kind.STOCK and not (stock and viewer.is_gm):
        raise Http404
    if not viewer.speaks_for(character.leader.seat_id):
        raise PermissionDenied(_("Only their own player and the GM can do that."))
    if character.leader.dead:
        raise Refusal(_("Their story is over. The GM can undo that from the log."))
    return character


def own_character(viewer: Viewer, pk: int, *, stock: bool = False) -> Character:
    """Nothing in play can touch a stock foe, so one is found only with `stock`."""
    characters = Character.objects.filter(campaign_id=viewer.campaign_id).select_related("owner")
    return _allowed(viewer, characters.filter(pk=pk).first(), stock)


def own_part(viewer: Viewer, model: type[SheetPart], pk: int, *, stock: bool = False) -> SheetPart:
    parts = model.objects.filter(character__campaign_id=viewer.campaign_id, gone=False)
    part = parts.select_related("character__owner").filter(pk=pk).first()
    if not part:
        raise Http404
    _allowed(viewer, part.character, stock)
    return part
