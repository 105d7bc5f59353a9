"""A session as Markdown or CSV, holding what the viewer's log would show."""

import re
from collections.abc import Iterator
from datetime import datetime

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns.downloads import download
from campaigns.log import Line, ShownDie, Throw
from campaigns.markup import without_names
from campaigns.models import Campaign, Entry, Session
from campaigns.screens import reads, whole_number
from campaigns.viewers import GM, PLAYER, Viewer
from formats.spreadsheets.csv_writing import as_csv
from journal.reading import read, recap_for
from journal.sifting import TOPICS, topic_of
from rolls.recaps import as_text

PART = 5000  # entries in one file; a long evening has a few hundred
_ACTIVE = re.compile(r"(\\.)|<|!(?=\[)")
Told = Iterator[tuple[Entry, Line, str]]


def parts_of(span: range) -> list[range]:
    return [span[start : start + PART] for start in range(0, len(span) or 1, PART)]


def _die(die: ShownDie) -> str:
    face = str(die.face or "?") + (f"/d{die.sides}" if die.sides != 6 else "")
    return "› " * die.chained + face + f" ({_('red')})" * die.gore


def _throw(throw: Throw) -> str:
    who = " · ".join(filter(None, [throw.who, throw.cliche]))
    return f"{who}: {' '.join(map(_die, throw.dice)) or _('no dice')}"


def _dice(line: Line) -> list[str]:
    return ["; ".join(map(_throw, side)) for side in line.sides]


def _details(line: Line) -> list[str]:
    return list(filter(None, [line.why, *line.aftermath, " · ".join(line.notes)]))


def _marks(entry: Entry, line: Line) -> str:
    return ", ".join(filter(None, [line.amended, _("secret") * entry.secret]))


def _time(moment: datetime) -> str:
    return timezone.localtime(moment).isoformat(" ", "seconds")


def _rows(session: Session, recap: str, told: Told) -> Iterator[list[str | int]]:
    yield [
        *(_("Session"), _("Entry"), _("Time"), _("Kind"), _("By")),
        *(_("What"), _("Details"), _("Dice"), _("Dice against"), _("Marked")),
    ]
    if recap:
        yield [session.number, "", "", _("Recap"), _("GM"), _("Recap"), recap, "", "", ""]
    for entry, line, author in told:
        kind = str(TOPICS[topic_of(entry)][0])
        dice, against, *_none = *_dice(line), "", ""
        yield [
            *(session.number, entry.seq, _time(entry.created), kind, author),
            *(line.text, " ".join(_details(line)), dice, against, _marks(entry, line)),
        ]


def _quoted(recap: str) -> Iterator[str]:
    """It is Markdown already. The quote ends what it leaves open; HTML and pictures stay text."""
    for line in recap.splitlines():
        yield ("> " + _ACTIVE.sub(lambda found: found[1] or "\\" + found[0], line)).rstrip()


def _markdown(title: str, session: Session, recap: str, told: Told) -> Iterator[str]:
    day = dateformat.format(timezone.localtime(session.started), "j F Y")
    yield from (f"# {as_text(title)}", "", as_text(day), "")
    if recap:
        yield from (f"## {_('Recap')}", "", *_quoted(recap), "")
    yield from (f"## {_('Log')}", "")
    for entry, line, _author in told:
        text, marks = as_text(line.text), _marks(entry, line)
        if line.amended:
            text = f"~~{text}~~"
        elif line.why or line.sides:
            text = f"**{text}**"
        yield f"- {text} *({marks})*" if marks else f"- {text}"
        yield from (f"  - {as_text(more)}" for more in (*_dice(line), *_details(line)))


@never_cache
@reads(GM, PLAYER)
def session_file(request: HttpRequest, viewer: Viewer, pk: int, ending: str) -> HttpResponseBase:
    campaign = Campaign.objects.get(pk=viewer.campaign_id)
    session = get_object_or_404(campaign.sessions, pk=pk, gone=False)
    parts, number = parts_of(session.numbers()), whole_number(request.GET.get("part", "1"))
    if len(parts) > 1 and "part" not in request.GET:
        return redirect(f"{viewer.url('log')}?session={pk}")  # which offers each part
    if not number or number > len(parts):
        raise Http404
    span = parts[number - 1]
    entries = viewer.entries().filter(seq__gte=span.start, seq__lt=span.stop).order_by("seq")
    told = read(campaign, viewer, list(entries))
    recap = without_names(recap_for(viewer, session)) if number == 1 else ""
    name = _("Session %(number)s") % {"number": session.number}
    if len(parts) > 1:
        name = _("%(session)s, part %(part)s") % {"session": name, "part": number}
    file_name = f"{campaign.name[:36]} {name}"
    if ending == "csv":
        content = "".join(as_csv(_rows(session, recap, told)))
        return download(content, file_name, ending, "text/csv; charset=utf-8")
    content = "\n".join(_markdown(f"{campaign.name}: {name}", session, recap, told)) + "\n"
    return download(content, file_name, ending, "text/markdown; charset=utf-8")
