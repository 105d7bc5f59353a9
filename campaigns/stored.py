"""Dataclasses to and from JSON. A field with a default can be added without a migration."""

from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

T = TypeVar("T")
_converter = make_converter(
    omit_if_default=True, unstruct_collection_overrides={tuple: list, frozenset: sorted}
)
_converter.register_unstructure_hook_func(lambda kind: kind == tuple[int, int], list)


def dump(record: object) -> Any:
    return _converter.unstructure(record)


def load(kind: type[T], stored: Any) -> T:
    return _converter.structure(stored, kind)
