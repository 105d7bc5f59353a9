"""Reads whose SQL is written once, for the path from a tap to every screen.

They lean on Django's private compiler, and stay because a roll takes twice as long without
them. Nothing else may: recheck this file at a Django upgrade, and elsewhere use the ORM as it is.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=models.Model)
P = ParamSpec("P")
_STAND_IN = 2_000_000_000  # within an integer column's range, and far above any constant


class _Compiled:
    def __init__(self, make: Callable[..., models.QuerySet[Any]], kinds: tuple[type, ...]) -> None:
        stand_ins = [kind(_STAND_IN + place) for place, kind in enumerate(kinds)]
        rows = make(*stand_ins)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, params = compiler.as_sql()
        assert all(one in params for one in stand_ins), "an argument did not reach the SQL as it is"
        self.params = [(stand_ins.index(p) if p in stand_ins else None, p) for p in params]
        self.for_sqlite = self.sql % (("?",) * len(params))
        columns = [column for column, _sql, _alias in compiler.select]
        self.model = rows.model
        self.names = [alias or column.target.attname for column, _sql, alias in compiler.select]
        assert not rows.query.select_related, "one table's rows only"
        self.converters = [
            (self.names[place], convert, column)
            for place, (converters, column) in compiler.get_converters(columns).items()
            for convert in converters
        ]

    def _fetch(self, params: list[object], database: Any) -> list[tuple[Any, ...]]:
        if database.vendor == "sqlite" and database.connection and not database.queries_logged:
            # Django's cursor would rewrite the placeholders each time, which costs as much again.
            with database.wrap_database_errors:
                return list(database.connection.execute(self.for_sqlite, params))
        with database.cursor() as cursor:
            cursor.execute(self.sql, params)
            return list(cursor.fetchall())

    def rows(self, arguments: Sequence[object], database: Any) -> list[Any]:
        found = self._fetch([p if at is None else arguments[at] for at, p in self.params], database)
        rows = []
        for stored in found:
            # Made as unpickling would, which skips `__init__` and its signals.
            row = object.__new__(self.model)
            values = row.__dict__
            values.update(zip(self.names, stored, strict=True))
            for name, convert, column in self.converters:
                values[name] = convert(values[name], column, database)
            row._state = state = ModelState()
            state.adding, state.db = False, DEFAULT_DB_ALIAS
            rows.append(row)
        return rows


def query(make: Callable[P, models.QuerySet[Row]]) -> Callable[P, list[Row]]:
    """Runs the queryset that `make` makes. Its arguments are numbers and strings, by position,
    which it may only compare with columns: it is called once, with stand-ins for them."""
    compiled = cache(lambda kinds: _Compiled(make, kinds))

    @wraps(make)
    def run(*arguments: P.args, **never: P.kwargs) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        return compiled(tuple(map(type, arguments))).rows(arguments, database)

    return run


def first(rows: Sequence[Row]) -> Row | None:
    return rows[0] if rows else None


@cache
def _finder(model: type[Row]) -> Callable[..., list[Row]]:
    return query(lambda *pks: model._default_manager.filter(pk__in=pks).order_by())


def by_id(model: type[Row], pks: Iterable[int]) -> dict[int, Row]:
    """Like `in_bulk`."""
    wanted = set(pks)
    if not 0 < len(wanted) <= 32:
        return model._default_manager.in_bulk(wanted) if wanted else {}
    return {row.pk: row for row in _finder(model)(*wanted)}
