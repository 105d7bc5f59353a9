"""A character's portrait: putting one on the sheet, and showing it to those who may see them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.actions import Action, action
from campaigns.pictures import PictureForm, picture_response
from campaigns.viewers import GM, PLAYER, PROJECTOR
from characters.access import is_secret
from characters.models import Character
from characters.sheets import editable


class PortraitForm(PictureForm):
    LONGEST = 512  # sharp on a printed card, and light enough for a party of them on a phone


@action(GM, PLAYER, form=PortraitForm)
def set_portrait(act: Action, form: PortraitForm, pk: int) -> None:
    act.set_unlogged(editable(act, pk), portrait_id=form.save(act))


@action(GM, PLAYER)
def remove_portrait(act: Action, pk: int) -> None:
    act.set_unlogged(editable(act, pk), portrait_id=None)


@require_safe
def portrait(request: HttpRequest, door: str, pk: int) -> HttpResponse:
    viewer = access.admit(request, door, (GM, PLAYER, PROJECTOR))
    who = get_object_or_404(Character, campaign_id=viewer.campaign_id, pk=pk)
    if not viewer.is_gm and (who.gone or is_secret(who)):
        raise Http404
    return picture_response(who.portrait_id)
