"""Drafting a recap in Markdown, from the log as the players can read it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.utils.text import Truncator, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.log import Batch, Reading
from campaigns.models import MAX_PAGE, Campaign, Entry, Session, digest
from campaigns.viewers import PLAYER, Viewer
from characters.lines import cliche_name, name_of, words_of
from characters.models import Character
from dungeons.models import Dungeon, Room
from rolls.lines import spells
from rolls.models import Fighter
from rolls.records import roll_of

_MOST_LINES = 25  # under one heading
_LONGEST_LINE = 600
_KINDS = (
    *("entered", "exchange", "fight_began", "fight_ended", "fate", "fate_spent", "injured"),
    *("death", "advancement", "leap", "career", "gained", "number", "hero_taken", "hero_freed"),
)
_MARKS = re.compile(r"[\\`*_\[\]<>~|]|&(?=#?\w+;)|^[-+#=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def as_text(words: str) -> str:
    """So that Markdown shows it as it was typed, with no more backslashes than that takes."""
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(words.split())))


def _listed(names: Iterable[str]) -> str:
    return str(get_text_list(list(dict.fromkeys(names)), _("and")))


def _sentences(*parts: str) -> str:
    return " ".join(p if p[-1] in ".!?…”" else f"{p}." for p in parts if p)


def _of(entries: list[Entry], *kinds: str) -> Iterator[Entry]:
    return (entry for entry in entries if entry.kind in kinds)


def _in_party(reading: Reading, entry: Entry) -> bool:
    kind = reading.row(Character, entry.payload["character"]).kind
    return kind in (Character.Kind.HERO, Character.Kind.SIDEKICK)


def _newcomers(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    taken: dict[int, Entry] = {}
    for entry in _of(entries, "hero_taken", "hero_freed"):
        taken[entry.payload["character"]] = entry
    for entry in _of(list(taken.values()), "hero_taken"):
        yield reading.plainly(entry).text
    for entry in _of(entries, "gained"):
        if "sidekick" in entry.payload:
            yield _("%(thing)s came along with %(name)s") % words_of(entry, reading)


def _rooms(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    visited: dict[int, dict[int, str]] = defaultdict(dict)
    for entry in _of(entries, "entered"):
        room = reading.row(Room, entry.payload["room"])
        # As in the log, a room that is hidden again keeps the name that it had.
        visited[room.dungeon_id][room.pk] = room.name if room.revealed else entry.payload["name"]
    titles = dict(Dungeon.objects.filter(pk__in=visited).values_list("pk", "title"))
    for pk, rooms in visited.items():
        yield f"{titles[pk]}: {' → '.join(rooms.values())}"


@dataclass
class _Bout:
    """As much of a fight as this session saw."""

    fight: int | None = None
    rounds: int = 0
    fighters: dict[int, None] = field(default_factory=dict)  # in the order that they rolled
    winner: int | None = None  # anyone on the winning side
    over: bool = False
    fates: list[str] = field(default_factory=list)


def _bouts(reading: Reading, entries: list[Entry]) -> list[_Bout]:
    bouts = [_Bout()]
    for entry in entries:
        bout, data = bouts[-1], entry.payload
        if entry.kind == "fight_began":
            bouts.append(_Bout())
        elif entry.kind == "exchange" and (roll := roll_of(entry)).round:
            bout.fight, bout.rounds = roll.plan.fight, bout.rounds + 1
            bout.fighters |= dict.fromkeys(member.character for member in roll.everyone())
            won = roll.outcome.verdict.winner if roll.outcome and roll.decided else None
            bout.winner = None if won is None else roll.members[won][0].character
        elif entry.kind == "fight_ended":
            bout.over = True
            bout.winner = next((who["character"] for who in data["winners"]), bout.winner)
        elif entry.kind == "fate":
            bout.fates.append(_("%(name)s: “%(words)s”") % words_of(entry, reading))
    return [bout for bout in bouts if bout.rounds]


def _fights(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    bouts = _bouts(reading, entries)
    rows = Fighter.objects.filter(fight__in=[bout.fight for bout in bouts])
    side_of = {(row.fight_id, row.character_id): row.side for row in rows}
    for bout in bouts:
        fight = bout.fight or 0
        sides = [
            _listed(name_of(reading, pk) for pk in bout.fighters if side_of.get((fight, pk)) == n)
            for n in (0, 1)
        ]
        won = side_of.get((fight, bout.winner or 0))
        if not all(sides):  # they all ended up on one side
            text = _("%(first)s%(second)s fought for %(rounds)s")
        elif won is not None:
            text = _("%(first)s beat %(second)s in %(rounds)s")
        elif bout.over:
            text = _("%(first)s fought %(second)s for %(rounds)s, with no winner")
        else:
            text = _("%(first)s fought %(second)s for %(rounds)s, and it is not over")
        rounds = ngettext("%s round", "%s rounds", bout.rounds) % bout.rounds
        words = {"first": sides[won or 0], "second": sides[1 - (won or 0)], "rounds": rounds}
        yield _sentences(text % words, *bout.fates)


def _mishaps(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    for entry in _of(entries, "exchange"):
        if entry.payload.get("chaos"):
            yield from spells.chaos(reading, roll_of(entry))


def _fates(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    for entry in _of(entries, "fate_spent", "injured", "death"):
        if _in_party(reading, entry):
            line = reading.plainly(entry)
            yield _sentences(line.text, line.why)


def _advances(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    for entry in _of(entries, "advancement", "leap", "career", "gained"):
        if entry.kind == "advancement":
            for roll in (roll for roll in entry.payload["rolls"] if roll["grew"]):
                yield _("%(name)s’s %(cliche)s grew to (%(rating)s)") % {
                    "name": name_of(reading, roll["character"]),
                    "cliche": cliche_name(reading, roll["cliche"], entry.seq),
                    "rating": len(roll["faces"]) + 1,
                }
        elif _in_party(reading, entry) and (entry.kind != "gained" or "cliche" in entry.payload):
            yield reading.plainly(entry).text


def _loot(reading: Reading, entries: list[Entry]) -> Iterator[str]:
    found, crowns = defaultdict(list), Counter[int]()
    for entry in _of(entries, "gained", "number"):
        data = entry.payload
        if entry.kind == "gained" and "gear" in data and _in_party(reading, entry):
            found[data["character"]].append("{thing} +{bonus}".format_map(words_of(entry, reading)))
        elif data.get("field") == "purse" and _in_party(reading, entry):
            crowns[data["character"]] += (data["after"] or 0) - (data["before"] or 0)
    for pk, gain in (+crowns).items():
        found[pk].append(ngettext("%s crown", "%s crowns", gain) % gain)
    for pk, things in found.items():
        words = {"name": name_of(reading, pk), "things": get_text_list(things, _("and"))}
        yield _("%(name)s gained %(things)s") % words


def _section(heading: str, lines: list[str]) -> str:
    if (more := len(lines) - _MOST_LINES) > 0:
        lines = [*lines[:_MOST_LINES], _("And %s more, in the log") % more]
    short = (Truncator(_sentences(line)).chars(_LONGEST_LINE) for line in lines)
    return "\n".join([f"## {heading}", *(f"- {as_text(line)}" for line in short)])


def draft(campaign: Campaign, session: Session, until: int, after: int | None = None) -> str:
    """Empty if nothing happened that is worth telling."""
    first = session.numbers().start if after is None else after + 1
    players = Viewer(PLAYER, campaign.pk)
    standing = players.entries().filter(seq__range=(first, until), kind__in=_KINDS, amended="")
    entries = list(standing.order_by("seq"))
    reading = Reading(Batch(campaign, entries), players)
    parts = {
        _("Newcomers"): _newcomers,
        _("Where we went"): _rooms,
        _("Fights"): _fights,
        _("Wild magic") if campaign.family else _("Mishaps"): _mishaps,
        _("Close calls") if campaign.family else _("Fate, wounds and death"): _fates,
        _("Advances"): _advances,
        _("Loot"): _loot,
    }
    told = {heading: list(tell(reading, entries)) for heading, tell in parts.items()}
    text = "\n\n".join(_section(heading, lines) for heading, lines in told.items() if lines)
    return text if len(text) <= MAX_PAGE else text[:MAX_PAGE].rpartition("\n")[0]


def last_end(campaign: Campaign, session: Session) -> Entry | None:
    """The entry that last ended it, even if that has been undone."""
    ends = campaign.entries.filter(kind="session_ended", payload__number=session.number)
    return ends.order_by("seq").last()


def is_as_drafted(campaign: Campaign, session: Session) -> bool:
    end, text = last_end(campaign, session), session.recap
    return bool(
        end
        and (
            digest(text) == end.payload.get("drafted") or text == draft(campaign, session, end.seq)
        )
    )
