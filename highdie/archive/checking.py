"""Making sure that an archive is whole, and that its rows are of the kinds we store."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from django.db import models
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Entry, RandomTable
from campaigns.repairs import OLD_COLUMNS, columns_from
from campaigns.serialization import load
from dungeons.maps.fog import Fog
from dungeons.models import Dungeon, Room
from formats.map_shapes import Cells, Features, Shape
from highdie.archive import contents
from highdie.archive.contents import MANIFEST, MODELS, ModelClass, RowValues, columns
from highdie.archive.numbering import WITH_IDS
from rulebook.house_rules import with_differences
from rulebook.refusal import Refusal

LONGEST_LINE = 32 * 2**20
_SHAPES: dict[tuple[ModelClass, str], Any] = {
    (Campaign, "former_options"): dict[str, dict[str, bool]],
    (Dungeon, "features"): Features,
    (Dungeon, "shown"): Cells,
    (Dungeon, "veiled"): Cells,
    (Dungeon, "used_rows"): tuple[int, ...],
    (RandomTable, "used_rows"): tuple[int, ...],
    (Dungeon, "fog"): Fog,
    (Room, "shape"): Shape,
    (Entry, "payload"): dict,
    **WITH_IDS,
}
_UNPACKING = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def damaged(reason: str) -> Refusal:
    return Refusal(_("That archive is damaged, so nothing was imported: %(why)s"), why=reason)


@contextmanager
def _unpacking(name: str, *more: type[Exception]) -> Iterator[None]:
    try:
        yield
    except KeyError:
        raise damaged(_("%s is missing.") % name) from None
    except _UNPACKING + more:
        raise damaged(_("%s cannot be read.") % name) from None


def _manifest(archive: ZipFile) -> tuple[int, dict[str, str]]:
    """Its version, and the checksums of its files."""
    foreign = Refusal(_("That is a zip file, but not a Highdie campaign archive."))
    if MANIFEST not in archive.namelist():
        raise foreign
    with _unpacking(MANIFEST), archive.open(MANIFEST) as file:
        manifest = json.loads(file.read(LONGEST_LINE))
    if not isinstance(manifest, dict) or manifest.get("format") != contents.FORMAT:
        raise foreign
    version, files = manifest.get("version"), manifest.get("files")
    if type(version) is int and version > contents.VERSION:
        raise Refusal(
            _(
                "That archive is from a newer Highdie: its format is version %(theirs)s, and this "
                "one reads up to %(ours)s. Upgrade, then import it again."
            ),
            theirs=version,
            ours=contents.VERSION,
        )
    if type(version) is not int or version < 1 or not isinstance(files, dict):
        raise damaged(_("%s cannot be read.") % MANIFEST)
    return version, files


class OpenedArchive:
    """An archive of a version that we read, within the limit."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self.zip = ZipFile(file)
        except _UNPACKING:
            raise Refusal(
                _("That is not a Highdie campaign archive, or it is damaged or cut short.")
            ) from None
        # `zipfile` unpacks no more than a member claims to hold.
        self.size = sum(member.file_size for member in self.zip.infolist())
        if self.size > contents.MAX_UNPACKED:
            raise Refusal(
                _("That archive is over the limit of %(most)s MB unpacked."),
                most=contents.MAX_UNPACKED // 2**20,
            )
        self.version, self._checksums = _manifest(self.zip)
        held = (model for model in MODELS if contents.SINCE.get(model, 1) <= self.version)
        self.counts = dict.fromkeys(MODELS, 0)
        self.counts |= {model: self._verify(contents.rows_file(model)) for model in held}

    def _verify(self, name: str) -> int:
        """Returns how many lines it has."""
        checksum, lines = hashlib.sha256(), 0
        with _unpacking(name), self.zip.open(name) as file:
            while part := file.read(2**20):
                checksum.update(part)
                lines += part.count(b"\n")
        if checksum.hexdigest() != self._checksums.get(name):
            raise damaged(_("%s does not match its checksum.") % name)
        return lines

    def picture(self, number: int, size: tuple[int, int]) -> bytes:
        import pyvips  # heavy

        self._verify(name := contents.picture_file(number))
        webp = self.zip.read(name)
        with _unpacking(name, pyvips.Error):
            header = pyvips.Image.webpload_buffer(webp)
            if max(size) > 4000 or (header.width, header.height) != size:
                raise ValueError
        return webp


def _fits(field: "models.Field[Any, Any]", value: Any) -> bool:
    """By what a column can hold. Play can leave values that a form would not accept."""
    if isinstance(field, models.BooleanField):
        return type(value) is bool
    if isinstance(field, models.CharField | models.TextField):
        chosen = not (field.choices and value) or value in dict(field.flatchoices)
        short = isinstance(field, models.TextField) or len(value) <= (field.max_length or 0)
        return isinstance(value, str) and chosen and short and "\0" not in value
    most = 2**15 if isinstance(field, models.SmallIntegerField) else 2**31
    return type(value) is int and -most <= value < most


def _old_settings(row: RowValues) -> dict[str, Any]:
    """Takes version 1's settings out of the campaign's row."""
    old = {column: row.pop(column, None) for column in OLD_COLUMNS}
    for column, value in old.items():
        if type(value) is not (int if column == "budget" else bool):
            raise ValueError(column)
    return columns_from(row["ruleset"], old)


def check_rules(ruleset: str, house_rules: Any) -> None:
    try:
        with_differences(ruleset, house_rules).check()
        fits = isinstance(house_rules, dict) and "base" not in house_rules
    except Exception:  # whatever a wrong shape runs into
        fits = False
    if not fits:
        raise ValueError("house_rules")


def checked(model: ModelClass, line: bytes, version: int) -> RowValues:
    """Raises `ValueError` with the name of the first value that is wrong."""
    row = json.loads(line)
    for later in range(version + 1, contents.VERSION + 1):
        added = contents.ADDED[later].get(model, ())
        row |= {column: columns(model)[column].get_default() for column in added}
    if model is Campaign and version == 1:
        row.update(_old_settings(row))
    if wrong := row.keys() ^ columns(model).keys():
        raise ValueError(min(wrong))
    for column, field in columns(model).items():
        value = row[column]
        try:
            if value is None:
                fits = field.null
            elif isinstance(field, models.DateTimeField):
                row[column] = moment = datetime.fromisoformat(value)
                fits = moment.tzinfo is not None and 1970 < moment.year < 9999
            elif isinstance(field, models.JSONField):
                fits = isinstance(value, dict | list)
                if shape := _SHAPES.get((model, column)):
                    load(shape, value)
            else:
                fits = _fits(field, value)
        except Exception:  # cattrs raises whatever the value's constructor does
            fits = False
        if not fits:
            raise ValueError(column)
    if model is Campaign:
        check_rules(row["ruleset"], row["house_rules"])
    return row  # type: ignore[no-any-return]
