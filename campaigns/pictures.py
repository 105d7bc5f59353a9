"""A campaign's pictures: taking one in, and sending one out."""

from typing import IO

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy

from campaigns.actions import Action
from campaigns.models import Picture


class PictureForm(forms.Form):
    """Reads the upload while it is validated, which is before the campaign is locked."""

    LONGEST = 1600  # pixels
    CELL = 0

    page = forms.IntegerField(label=gettext_lazy("Page"), min_value=1, required=False)
    picture = forms.FileField(label=gettext_lazy("Picture"))

    def clean_picture(self) -> Picture:
        from formats import pictures  # heavy, and most tables never need it

        file: IO[bytes] = self.cleaned_data["picture"]
        image = pictures.read_image(
            file, self.LONGEST, self.cleaned_data.get("page") or 1, self.CELL
        )
        return Picture(webp=pictures.webp(image), width=image.width, height=image.height)

    def save(self, act: Action) -> int:
        picture: Picture = self.cleaned_data["picture"]
        picture.campaign = act.campaign
        picture.save()
        return picture.pk


def picture_response(pk: int | None) -> HttpResponse:
    """For a picture that the viewer may see. Its address must change when the picture does."""
    webp = bytes(get_object_or_404(Picture, pk=pk).webp)
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(webp, content_type="image/webp", headers=headers)
