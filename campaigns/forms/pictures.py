from django import forms
from django.utils.translation import gettext_lazy

from campaigns.forms.base import Arguments, ArgumentsForm
from campaigns.models import Picture


class PictureForm(ArgumentsForm):
    """Reads the upload while it is validated, which is before the campaign is locked."""

    LONGEST = 1600  # pixels
    CELL = 0
    page = forms.IntegerField(label=gettext_lazy("Page"), min_value=1, required=False)
    picture = forms.FileField(label=gettext_lazy("Picture"))

    def arguments(self, data: Arguments) -> Arguments:
        from formats import pictures  # heavy, and most tables never need it

        image = pictures.read_image(data["picture"], self.LONGEST, data.pop("page") or 1, self.CELL)
        picture = Picture(webp=pictures.webp(image), width=image.width, height=image.height)
        return data | {"picture": picture}
