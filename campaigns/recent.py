"""Remembering what was loaded from the campaigns in play, until an action changes it.

Each thing is kept under the campaign's stamp, so a change made by another process is noticed too.
"""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

from django.db import connection, models, transaction

from campaigns.models import Campaign, new_stamp

T = TypeVar("T")
Loader = Callable[[Campaign], T]
_MOST_CAMPAIGNS = 256
_WRITTEN = re.compile(r'(?:UPDATE|INSERT (?:OR \w+ )?INTO|DELETE FROM) "(\w+)"')

_lock = threading.Lock()
# By campaign, the latest last: its stamp, and what each loader gave.
_kept: dict[int, tuple[int, dict[Loader[Any], Any]]] = {}
_tables_read: dict[Loader[Any], set[str]] = {}


def _keep(campaign_id: int, stamp: int, things: dict[Loader[Any], Any]) -> None:
    with _lock:
        _kept.pop(campaign_id, None)
        _kept[campaign_id] = stamp, things
        if len(_kept) > _MOST_CAMPAIGNS:
            del _kept[next(iter(_kept))]


def remembered(*only: type[models.Model]) -> Callable[[Loader[T]], Loader[T]]:
    """If it reads `only` some models, it outlasts the actions that write to none of them.

    Not for use once an action has changed anything: the stamp is renewed only as that ends.
    """

    def decorate(load: Loader[T]) -> Loader[T]:
        if only:
            _tables_read[load] = {model._meta.db_table for model in only}

        @wraps(load)
        def recall(campaign: Campaign) -> T:
            stamp, things = _kept.get(campaign.pk, (None, {}))
            if stamp != campaign.stamp:
                _keep(campaign.pk, campaign.stamp, things := {})
            if load not in things:
                things[load] = load(campaign)
            found: T = things[load]
            return found

        return recall

    return decorate


@contextmanager
def restamping(campaign: Campaign) -> Iterator[None]:
    """Around an action's changes. It reads their SQL, so no way of writing can be overlooked."""
    written: set[str | None] = set()

    def note(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
            written.add(found[1] if (found := _WRITTEN.match(sql)) else None)
        return execute(sql, *more)

    with connection.execute_wrapper(note):
        yield
    stamp, things = _kept.get(campaign.pk, (None, {}))
    known = stamp == campaign.stamp and None not in written
    campaign.stamp = renewed = new_stamp()
    untouched = {
        load: things[load]
        for load, tables in _tables_read.items()
        if known and load in things and tables.isdisjoint(written)
    }
    if untouched:
        transaction.on_commit(lambda: _keep(campaign.pk, renewed, untouched))


def forget() -> None:
    """For tests, which write to a campaign without an action."""
    with _lock:
        _kept.clear()
