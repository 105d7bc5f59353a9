"""Picking out the entries of one session, character or kind, a bounded stretch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from campaigns.log import values_under
from campaigns.models import Campaign, Entry
from campaigns.viewers import Viewer
from characters.models import Character

PAGE = 50
REACH = 25_000  # numbers in the log that one request looks through
_WEIGHED = 500  # entries fetched to find a page of one character's
_RETOLD = ("undo", "reveal")  # these speak of another entry
_SAID = ("remark", "free")  # these come from a player and name no character

# By the name in the address: the label, and the kinds of entry. The last takes all other kinds.
TOPICS = {
    "rolls": (_("Rolls"), "check exchange free table reveal step rolled_up advancement"),
    "fights": (_("Fights"), "fight_began fight_ended foes_added shown sides lethal fate exchange"),
    "rooms": (_("Rooms"), "entered room_left cleared reset"),
    "remarks": (_("Remarks"), "remark"),
    "sheets": (
        _("Sheets"),
        "hero_made hero_taken hero_freed left gained dropped primary number rolled_up career "
        "recovered injured leap advancement chaos stocked returned",
    ),
    "fate": (_("Fate"), "fate_granted fate_offered fate_spent fate_declined spared death"),
    "other": (_("Everything else"), ""),
}
_KINDS = {topic: kinds.split() for topic, (_label, kinds) in TOPICS.items()}
_IN_A_FIGHT = Q(payload__plan__has_key="fight")


def topic_of(entry: Entry) -> str:
    """The one that suits it best."""
    if entry.kind == "exchange" and "fight" in entry.payload.get("plan", {}):
        return "fights"
    return next((topic for topic, kinds in _KINDS.items() if entry.kind in kinds), "other")


def _of_topic(topic: str) -> Q:
    if topic == "other":
        return ~Q(kind__in=[kind for kinds in _KINDS.values() for kind in kinds])
    listed = Q(kind__in=_KINDS[topic])
    return listed & (~Q(kind="exchange") | _IN_A_FIGHT) if topic == "fights" else listed


def characters_for(campaign: Campaign, viewer: Viewer) -> QuerySet[Character]:
    """Those by whom this viewer may filter, the removed too, since the log still tells of them."""
    kind = Character.Kind
    everyone = campaign.characters.exclude(kind=kind.ROOM).only("name", "kind", "seat", "campaign")
    if viewer.is_gm:
        return everyone
    met = Q(kind__in=[kind.FOE, kind.OBSTACLE], arrived__isnull=False)
    return everyone.filter(Q(kind=kind.HERO) | Q(owner__kind=kind.HERO) | met, hidden=False)


@dataclass(frozen=True, slots=True)
class Sifted:
    entries: list[Entry]  # oldest first
    covered: range  # the numbers that were looked through


def sift(
    viewer: Viewer,
    span: range,
    character: Character | None = None,
    topics: tuple[str, ...] = (),
    *,
    forwards: bool = False,
) -> Sifted:
    """A page from the end of `span`, or from its start."""
    span = span[:REACH] if forwards else span[-REACH:]
    entries = viewer.entries().filter(seq__gte=span.start, seq__lt=span.stop)
    entries = entries.filter(Q(*map(_of_topic, topics), _connector=Q.OR))
    if character:
        entries = _mentioning(entries, character)
    most = _WEIGHED if character else PAGE + 1
    found = list(entries.order_by("seq" if forwards else "-seq")[:most])
    kept = list(_about(viewer, found, character)) if character else found
    if len(kept) > PAGE:
        kept = kept[:PAGE]
        last = kept[-1].seq
    elif len(found) == most:
        last = found[-1].seq
    else:
        return Sifted(kept if forwards else kept[::-1], span)
    if forwards:
        return Sifted(kept, range(span.start, last + 1))
    return Sifted(kept[::-1], range(last, span.stop))


def _mentioning(entries: QuerySet[Entry], character: Character) -> QuerySet[Entry]:
    """A rough cut, for `_about` to finish. Both databases spell JSON this way."""
    key = f'character": {character.pk}'
    likely = Q(spelt__contains=key + ",") | Q(spelt__contains=key + "}") | Q(kind__in=_RETOLD)
    if character.seat_id:
        likely |= Q(kind__in=_SAID, seat=character.seat_id)
    return entries.alias(spelt=Cast("payload", TextField())).filter(likely)


def _about(viewer: Viewer, entries: list[Entry], character: Character) -> Iterator[Entry]:
    retold = viewer.entries().in_bulk({e.payload["entry"] for e in entries if e.kind in _RETOLD})
    for entry in entries:
        told = retold.get(entry.payload["entry"]) if entry.kind in _RETOLD else entry
        if not told:
            continue
        said = told.kind in _SAID and told.seat_id and told.seat_id == character.seat_id
        if said or character.pk in values_under("character", told.payload):
            yield entry
