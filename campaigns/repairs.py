"""Mending what 0.1.0 could leave wrong, and reading its settings, for migrations and archives.

A migration runs this, so it uses only the columns of schema 0001, and no model's methods.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import Any

from django.db.models import F, Max


def _number_sessions(campaign: Any) -> None:
    """Redo could start a second session of one number, or end one before its last entries."""
    standing = campaign.sessions.filter(gone=False)
    last = 0
    for session in standing.order_by(F("last_seq").asc(nulls_last=True), "pk"):
        entries = campaign.entries.filter(session=session)
        played = entries.filter(amended="").exclude(kind="undo").aggregate(last=Max("seq"))["last"]
        if session.last_seq and played and played > session.last_seq:
            session.last_seq = played
            session.save(update_fields=["last_seq"])
        if session.number != (last := last + 1):
            standing.filter(pk=session.pk).update(number=last)
            ends = campaign.entries.filter(kind="session_ended", seq=session.last_seq or 0)
            for entry in [*entries.filter(kind="session_started"), *ends]:
                entry.payload["number"] = last
                entry.save(update_fields=["payload"])


def _title_notes(campaign: Any) -> None:
    """Links led to the oldest of those that share a title, so that one keeps it."""
    by_title = defaultdict(list)
    for note in campaign.notes.filter(gone=False).order_by("pk").only("title"):
        by_title[note.title.casefold()].append(note)
    for _oldest, *namesakes in list(by_title.values()):
        for note in namesakes:
            titles = (f"{note.title[:74]} ({number})" for number in count(2))
            note.title = next(title for title in titles if title.casefold() not in by_title)
            by_title[note.title.casefold()] = []
            note.save(update_fields=["title"])


def repair(campaign: Any) -> None:
    _number_sessions(campaign)
    _title_notes(campaign)


OLD_COLUMNS = (
    *("killing_blow", "gore", "gore_finisher", "fate", "advancement", "further_cliches", "budget"),
)


IDLE = "idle"  # in `former_options`, the switches that are set but that change nothing


def idle_switches(ruleset: str) -> tuple[str, ...]:
    """Each of 0.1.0's rulesets stored these, and played the same whatever they held."""
    if ruleset in ("darkworm", "no-pool"):
        return "advancement", "further_cliches"
    return ("killing_blow", "fate") if ruleset == "warhammer" else ()


def columns_from(ruleset: str, old: Mapping[str, Any]) -> dict[str, Any]:
    """The campaign's columns that take the place of `OLD_COLUMNS`."""
    usual = dict.fromkeys(OLD_COLUMNS, False) | {"budget": 10, "gore": ruleset == "warhammer"}
    changed = {key: old[key] for key in usual if old[key] != usual[key]}
    idle = {key: changed.pop(key) for key in idle_switches(ruleset) if key in changed}
    changed |= {"advancement": "half-even"} if "advancement" in changed else {}
    return {"house_rules": changed, "former_options": {IDLE: idle} if idle else {}}
