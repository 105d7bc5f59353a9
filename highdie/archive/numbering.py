"""Exchanging a database's ids for an archive's, which count from 1, and back.

Ids also lie inside JSON: in the log's payloads and changes, and in the plans of rolls.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from campaigns.changes import Change
from campaigns.models import Entry
from characters.models import Character, Cliche, Gear
from dungeons.models import Revision
from highdie.archive.contents import MODELS, Model, Row, columns, name_of
from rolls.models import Call, Fight, Fighter

Renumber = Callable[[Model, int], int]

_BY_LABEL = {model._meta.label_lower: model for model in MODELS}
_MENTIONING = {(Entry, "payload"), (Fight, "last"), (Fighter, "choice")} | {
    (Call, "plan"),
    (Call, "roll"),
}
# Where `rolls.records` departs from naming a mention after its model.
_ALSO: dict[str, Model] = {"aim": Character, "rerolled": Character, "borrowed": Cliche}
_ONLY_NUMBERS = ("hand", "dice", "sides")
_GEAR = re.compile(r"gear-([0-9]{1,18})")


@cache
def _mentioned_by(key: str) -> Model | None:
    return next((m for m in MODELS if key.endswith(name_of(m))), _ALSO.get(key))


def _mentions(key: str, data: Any, renumber: Renumber) -> Any:
    if key in _ONLY_NUMBERS:
        return data
    if isinstance(data, dict):
        return {name: _mentions(name, part, renumber) for name, part in data.items()}
    if isinstance(data, list):
        return [_mentions(key, part, renumber) for part in data]
    if type(data) is int and (model := _mentioned_by(key)):
        return renumber(model, data)
    if key == "extras" and (gear := _GEAR.fullmatch(data)):
        return f"gear-{renumber(Gear, int(gear[1]))}"
    return data


def _change(change: Change, renumber: Renumber) -> list[Any]:
    """Fails for a column that archives do not hold, so that no undo can be made to set one."""
    model = _BY_LABEL[change.model]
    if change.field == "id":
        raise KeyError(change.field)
    before, after = (_value(model, change.field, v, renumber) for v in change[3:5])
    return list(change._replace(pk=renumber(model, change.pk), before=before, after=after))


def _value(model: Model, column: str, value: Any, renumber: Renumber) -> Any:
    field = columns(model)[column]
    if value is None:
        return None
    if field.primary_key or field.is_relation:
        return renumber(field.related_model or model, value)  # type: ignore[arg-type]
    if (model, column) in _MENTIONING:
        return _mentions("", value, renumber)
    if model in (Entry, Revision) and column == "changes":
        return [_change(Change(*stored), renumber) for stored in value]
    if (model, column) == (Entry, "reworded"):
        return {str(renumber(Character, int(pk))): words for pk, words in value.items()}
    return value


def renumbered(model: Model, row: Row, renumber: Renumber) -> Row:
    return {column: _value(model, column, value, renumber) for column, value in row.items()}
