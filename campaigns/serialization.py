"""Dataclasses to and from JSON. A field with a default can be added without a migration.

A field that holds a row's id says whose: `Annotated[int, "app.Model"]`.
"""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from cattrs.preconf.json import make_converter
from django.apps import apps
from django.db import models

from rulebook.house_rules import differences, with_differences
from rulebook.rules import Rules

T = TypeVar("T")
Renumber = Callable[[type[models.Model], int], int]

_converter = make_converter(
    omit_if_default=True,
    detailed_validation=False,
    unstruct_collection_overrides={tuple: list, frozenset: sorted},
)
_converter.register_unstructure_hook_func(lambda kind: kind == tuple[int, int], list)
_converter.register_unstructure_hook(Rules, lambda rules: {"base": rules.base} | differences(rules))
_converter.register_structure_hook(
    Rules, lambda stored, _: with_differences(stored["base"], stored)
)


def dump(record: object) -> Any:
    return _converter.unstructure(record)


def load(kind: type[T], stored: Any) -> T:
    """A kind whose stored shape has changed says how, in a static method `updated`."""
    updated = getattr(kind, "updated", None)
    return _converter.structure(updated(stored) if updated else stored, kind)


@cache
def _ids_in(kind: Any) -> Any:
    """The model whose ids a type holds or, for a dataclass, the same by field."""
    if get_origin(kind) is Annotated:
        return apps.get_model(kind.__metadata__[0])
    if is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        return {one.name: ids for one in fields(kind) if (ids := _ids_in(hints[one.name]))}
    return next(filter(None, map(_ids_in, get_args(kind))), None)


def _renumbered(ids: Any, stored: Any, renumber: Renumber) -> Any:
    if not ids or stored is None:
        return stored
    if isinstance(stored, list):
        return [_renumbered(ids, one, renumber) for one in stored]
    if isinstance(ids, dict):
        return {key: _renumbered(ids.get(key), one, renumber) for key, one in stored.items()}
    if isinstance(stored, str):  # such as "gear-12"
        return re.sub(r"\d+", lambda pk: str(renumber(ids, int(pk[0]))), stored)
    return renumber(ids, stored)


def with_new_ids(kind: type | None, stored: Any, renumber: Renumber) -> Any:
    """A stored `kind` with each of its ids put through `renumber`."""
    return _renumbered(_ids_in(kind), stored, renumber)
