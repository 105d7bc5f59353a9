"""Drafting a recap in Markdown, from the log as the players can read it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Q
from django.utils.text import Truncator, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.events import NumberSet, RulesChanged, SessionEnded
from campaigns.log.base_event import Event, kinds
from campaigns.log.reader import LogBatch, LogReader, line_for
from campaigns.models import MAX_PAGE, Campaign, Entry, Session, digest
from campaigns.viewers import PLAYER, Viewer
from characters.events import CareerChanged, Died, FateSpent, Gained, HeroFreed, HeroTaken
from characters.models import Character, Kind
from characters.presenters.log_lines import cliche_name, name_of, named, thing_name
from dungeons.events import RoomEntered
from dungeons.models import Dungeon, Room
from dungeons.presenters.log_lines import room_name
from journal.presenters import recap_fights
from rolls.events.rolls import Exchange, roll_of
from rolls.events.sheets import AdventureEnded, Injured, Leapt
from rolls.presenters.log_lines import spells

_MOST_LINES = 25  # under one heading
_LONGEST_LINE = 600
_NUMBERED = re.compile(r"^(\d+)([.)])")
_MARKS = re.compile(r"[\\`*_\[\]<>~|]|&(?=#?\w+;)|^[-+#=]")
_FATES = (FateSpent, Injured, Died)
_GAINS = (AdventureEnded, Leapt, CareerChanged, Gained, NumberSet)
_TOLD = kinds(
    HeroTaken, HeroFreed, RoomEntered, RulesChanged, *recap_fights.EVENTS, *_FATES, *_GAINS
)
_GRIM_START = 30  # characters from the start of a grim text, since the GM may have cut it short

E = TypeVar("E", bound=Event)
Played = list[tuple[Entry, Event]]


def draft_recap(campaign: Campaign, session: Session, until: int, after: int | None = None) -> str:
    """Empty if nothing happened that is worth telling."""
    first = session.numbers().start if after is None else after + 1
    players = Viewer(PLAYER, campaign.pk)
    standing = players.entries().filter(seq__range=(first, until), kind__in=_TOLD, amended="")
    entries = list(standing.order_by("seq"))
    reader = LogReader(LogBatch(campaign, entries), players)
    played = [(entry, Event.of(entry)) for entry in entries]
    parts = {
        _("Newcomers"): _newcomers,
        _("Where we went"): _rooms,
        _("Fights"): _fights,
        _("Wild magic") if campaign.family else _("Mishaps"): _mishaps,
        _("Close calls") if campaign.family else _("Fate, wounds and death"): _fates,
        _("Advances"): _advances,
        _("Loot"): _loot,
        _("Rules"): _rule_changes,
    }
    told = {heading: list(tell(reader, played)) for heading, tell in parts.items()}
    text = "\n\n".join(_section(heading, lines) for heading, lines in told.items() if lines)
    return text if len(text) <= MAX_PAGE else text[:MAX_PAGE].rpartition("\n")[0]


def _section(heading: str, lines: list[str]) -> str:
    if (more := len(lines) - _MOST_LINES) > 0:
        lines = [*lines[:_MOST_LINES], _("And %s more, in the log") % more]
    short = (Truncator(_sentences(line)).chars(_LONGEST_LINE) for line in lines)
    return "\n".join([f"## {heading}", *(f"- {escaped(line)}" for line in short)])


def escaped(words: str) -> str:
    """So that Markdown shows it as it was typed, with no more backslashes than that takes."""
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(words.split())))


def _sentences(*parts: str) -> str:
    return " ".join(p if p[-1] in ".!?…”" else f"{p}." for p in parts if p)


def _of(played: Played, *classes: type[E]) -> Iterator[tuple[Entry, E]]:
    return ((entry, event) for entry, event in played if isinstance(event, classes))


def _in_party(reader: LogReader, character: int) -> bool:
    return reader.row(Character, character).kind in (Kind.HERO, Kind.SIDEKICK)


def _newcomers(reader: LogReader, played: Played) -> Iterator[str]:
    last = {event.character: entry for entry, event in _of(played, HeroTaken, HeroFreed)}
    yield from (reader.plainly(one).text for one in last.values() if one.kind == HeroTaken.kind)
    for entry, event in _of(played, Gained):
        if event.sidekick:
            words = named(reader, event, thing=thing_name(event, entry, reader))
            yield _("%(thing)s came along with %(name)s") % words


def _rooms(reader: LogReader, played: Played) -> Iterator[str]:
    visited: dict[int, dict[int, str]] = defaultdict(dict)
    for _entry, event in _of(played, RoomEntered):
        visited[reader.row(Room, event.room).dungeon_id][event.room] = room_name(event, reader)
    titles = dict(Dungeon.objects.filter(pk__in=visited).values_list("pk", "title"))
    for pk, rooms in visited.items():
        yield f"{titles[pk]}: {' → '.join(rooms.values())}"


def _fights(reader: LogReader, played: Played) -> Iterator[str]:
    for sentences in recap_fights.accounts(reader, [event for _entry, event in played]):
        yield _sentences(*sentences)


def _mishaps(reader: LogReader, played: Played) -> Iterator[str]:
    for entry, event in _of(played, Exchange):
        if event.chaos:
            yield from spells.chaos(reader, roll_of(entry))


def _fates(reader: LogReader, played: Played) -> Iterator[str]:
    for entry, event in _of(played, *_FATES):
        if _in_party(reader, event.character):
            line = reader.plainly(entry)
            yield _sentences(line.text, line.why)


def _advances(reader: LogReader, played: Played) -> Iterator[str]:
    for entry, event in played:
        if isinstance(event, AdventureEnded):
            grown = (roll for roll in event.rolls if roll.grew)
            for roll in (roll for roll in grown if not event.was_moved(roll, entry)):
                yield _("%(name)s’s %(cliche)s grew to %(dice)s") % {
                    "name": name_of(reader, roll.character),
                    "cliche": cliche_name(reader, roll.cliche, entry.seq),
                    "dice": roll.dice_after,
                }
        elif isinstance(event, Leapt | CareerChanged | Gained):
            is_advance = not isinstance(event, Gained) or event.cliche
            if is_advance and _in_party(reader, event.character):
                yield reader.plainly(entry).text


def _loot(reader: LogReader, played: Played) -> Iterator[str]:
    found, crowns = defaultdict(list), Counter[int]()
    for entry, gain in _of(played, Gained):
        if gain.gear and _in_party(reader, gain.character):
            found[gain.character].append(f"{thing_name(gain, entry, reader)} +{gain.bonus}")
    for _entry, number in _of(played, NumberSet):
        if number.field == "purse" and _in_party(reader, number.character):
            crowns[number.character] += number.after - number.before
    for pk, more in (+crowns).items():
        found[pk].append(ngettext("%s crown", "%s crowns", more) % more)
    for pk, things in found.items():
        words = {"name": name_of(reader, pk), "things": get_text_list(things, _("and"))}
        yield _("%(name)s gained %(things)s") % words


def _rule_changes(reader: LogReader, played: Played) -> Iterator[str]:
    """Only where they ended up, since a GM may try several things on the way."""
    if changes := list(_of(played, RulesChanged)):
        (_entry, first), (entry, last) = changes[0], changes[-1]
        if first.before != last.after:
            line = line_for(RulesChanged(first.before, last.after), entry, reader)
            yield _sentences(line.text, line.why)


def recap_at_end(campaign: Campaign, session: Session, fresh: str) -> str:
    """If an end was undone, the GM's edits since stay, and what has happened since goes below."""
    if not (kept := session.recap) or _is_as_drafted(campaign, session):
        return fresh
    if not (end := _last_end(campaign, session)):
        return kept
    longer = f"{kept}\n\n{draft_recap(campaign, session, campaign.last_seq, after=end.seq)}".strip()
    return longer if len(longer) <= MAX_PAGE else kept


def _last_end(campaign: Campaign, session: Session) -> Entry | None:
    """The entry that last ended it, even if that has been undone."""
    ends = campaign.entries.filter(kind=SessionEnded.kind, payload__number=session.number)
    return ends.order_by("seq").last()


def _is_as_drafted(campaign: Campaign, session: Session) -> bool:
    if not (end := _last_end(campaign, session)):
        return False
    unedited = digest(session.recap) == SessionEnded.of(end).drafted
    return unedited or session.recap == draft_recap(campaign, session, end.seq)


def grim_recaps(before: Campaign, campaign: Campaign) -> dict[Session, str | None]:
    """Each with a fresh draft, unless the GM has edited the one that was drafted `before`."""
    return {
        session: draft_recap(campaign, session, session.last_seq)
        if session.last_seq and _is_as_drafted(before, session)
        else None
        for session in filter(is_grim, campaign.sessions.filter(gone=False).reverse())
    }


def is_grim(session: Session) -> bool:
    """Whether its recap has words that a family table's log withholds."""
    if not session.recap:
        return False
    numbers = session.numbers()
    entries = session.campaign.entries.filter(seq__gte=numbers.start, seq__lt=numbers.stop)
    grim = [f"## {heading}" for heading in (_("Mishaps"), _("Fate, wounds and death"))]
    for entry in entries.filter(Q(kind__in=kinds(Injured, Died)) | Q(payload__has_key="chaos")):
        event = Event.of(entry)
        told = [event] if isinstance(event, Injured | Died) else roll_of(entry).chaos
        grim += [escaped(one.words[:_GRIM_START]) for one in told if one.words]
    return any(words in session.recap for words in grim)
