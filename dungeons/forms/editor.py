"""Making a dungeon, and changing it in the editor."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.forms.base import Arguments, ArgumentsForm, SingleLineField
from campaigns.forms.uploads import PictureForm
from dungeons.maps import editor_tools
from dungeons.queries.dungeons import SIZES
from formats.map_shapes import PICTURE_CELL, SIZE, Cells, Outline
from formats.room_keys.reading import read_key
from rulebook.cliches import MAX_NAME
from rulebook.refusal import Refusal


class PasteForm(ArgumentsForm):
    rooms = forms.CharField(label=gettext_lazy("Rooms"))

    def arguments(self, data: Arguments) -> Arguments:
        return {"key": read_key(data.pop("rooms").replace("\r\n", "\n")), **data}


class NewDungeonForm(PasteForm):
    stay = forms.BooleanField(required=False)


class GenerateForm(forms.Form):
    theme = forms.CharField(required=False)
    size = forms.TypedChoiceField(choices=SIZES, coerce=int, required=False)
    seed = SingleLineField(label=gettext_lazy("Seed"), max_length=40, required=False)


class CopyForm(forms.Form):
    campaign = forms.IntegerField(required=False)


class CellsField(forms.RegexField):
    def __init__(self, **options: Any) -> None:
        super().__init__(r"^-?[0-9]{1,5},-?[0-9]{1,5}( -?[0-9]{1,5},-?[0-9]{1,5})*$", **options)

    def clean(self, value: Any) -> Cells:
        pairs = (cell.split(",") for cell in super().clean(value).split())
        cells = frozenset((int(x), int(y)) for x, y in pairs)
        if not all(0 <= place < SIZE for cell in cells for place in cell):
            raise Refusal(_("A map is at most %(most)s by %(most)s cells."), most=SIZE)
        return cells


class StrokeForm(forms.Form):
    """For a room, the cells are two opposite corners; for anything else, all that were touched."""

    tool = forms.ChoiceField(
        choices=[(tool, tool) for tool in (*Outline, "fit", *editor_tools.TOOLS)]
    )
    cells = CellsField()
    room = forms.IntegerField(required=False)


class MapPictureForm(PictureForm):
    CELL = PICTURE_CELL
    LONGEST = 100 * CELL


class NewPictureForm(MapPictureForm):
    # Never the file's name, which was not written for players.
    title = SingleLineField(label=gettext_lazy("Title"), max_length=MAX_NAME, required=False)


class StairsForm(forms.Form):
    to = forms.IntegerField(min_value=1, required=False)
    both_ways = forms.BooleanField(required=False)
