from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.forms.base import Arguments, ArgumentsForm, SingleLineField
from campaigns.forms.uploads import ImportForm, OpenedFile, PictureForm
from dungeons.maps import editor_tools
from dungeons.maps.importing import open_dungeon
from dungeons.queries.dungeons import SIZES
from formats import plain_text
from formats.adventures.reading import is_pdf, read_pdf
from formats.json_files import is_json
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


class BrushForm(ArgumentsForm):
    cells = CellsField(required=False)
    hide = forms.BooleanField(required=False)
    picture = forms.IntegerField(required=False)
    everything = forms.BooleanField(required=False)

    def arguments(self, data: Arguments) -> Arguments:
        return data | {"cells": None} if data.pop("everything") else data


class PointForm(forms.Form):
    x = forms.FloatField()
    y = forms.FloatField()


class MapPictureForm(PictureForm):
    CELL = PICTURE_CELL
    LONGEST = 100 * CELL


class NewPictureForm(MapPictureForm):
    # Never the file's name, which was not written for players.
    title = SingleLineField(label=gettext_lazy("Title"), max_length=MAX_NAME, required=False)


class TapForm(ArgumentsForm):
    at = forms.RegexField(r"^[0-9]{1,3},[0-9]{1,3}$")

    def arguments(self, data: Arguments) -> Arguments:
        return {"cell": tuple(map(int, data["at"].split(",")))}


class LootForm(forms.Form):
    loot = SingleLineField()
    hero = forms.IntegerField()


class DungeonImportForm(ImportForm):
    keep_notes = forms.BooleanField(required=False)
    stay = forms.BooleanField(required=False)  # it was pasted on the play screen
    crop = forms.CharField(required=False)  # of the picture that will be its map

    def arguments(self, data: Arguments) -> Arguments:
        return {"pictured": bool(data.pop("crop")), **data}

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


def open_dungeon_file(data: bytes) -> OpenedFile:
    if is_pdf(data):
        adventure = read_pdf(data)
        return OpenedFile(adventure.text, warnings=adventure.warnings)
    draft = open_dungeon(plain_text.decode(data))
    return OpenedFile(draft.text, draft.carried, draft.warnings)
