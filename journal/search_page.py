"""One search over everything that the viewer could read.

Matching is done here and not by the database: on the words as this viewer gets them, so that no
secret can sway it, and alike on SQLite and PostgreSQL.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import replies
from campaigns.log import Line
from campaigns.models import Campaign
from campaigns.screens import fragment, whole_number
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from formats.text_search import Pieces, fold, has_all, marked, read_query, snippet
from journal import findable
from journal.log_page import place_in_log
from journal.reading import read
from rulebook.refusal import Refusal

FIRST_FEW = 8  # of each group, beside the others
PAGE = 100  # of a group on its own
LOG_PAGE = 20
STRETCH = 1000  # entries worded by one request
STRETCHES = 20  # asked for one after another, before the reader has to ask for more
_GROUPS = {
    "notes": (gettext_lazy("Notes"), findable.notes),
    "characters": (gettext_lazy("Characters"), findable.characters),
    "dungeons": (gettext_lazy("Dungeons and rooms"), findable.dungeons),
    "recaps": (gettext_lazy("Recaps"), findable.recaps),
    "tables": (gettext_lazy("Tables"), findable.random_tables),
    "careers": (gettext_lazy("Careers"), findable.all_careers),
}


@dataclass(frozen=True, slots=True)
class Hit:
    title: Pieces
    url: str
    snippets: list[tuple[str, Pieces]]
    about: str = ""
    when: datetime | None = None
    struck: bool = False


def _snippets(title: str, texts: findable.Texts, words: Sequence[str]) -> list[tuple[str, Pieces]]:
    """Enough to show each word that the title does not, or else the first of the texts."""
    texts = [(label, text) for label, text in texts if text]
    shown: list[tuple[str, Pieces]] = []
    seen = title
    for word in words:
        if word not in fold(seen):
            label, text = next((label, text) for label, text in texts if word in fold(text))
            shown.append((label, pieces := snippet(text, word, words)))
            seen += "".join(piece for piece, _found in pieces)
    return shown or [(label, snippet(text, words[0], words)) for label, text in texts[:1]]


def _matching(things: Iterable[findable.Thing], words: Sequence[str]) -> list[findable.Thing]:
    found = [t for t in things if has_all(words, t.title, *(text for _label, text in t.texts))]
    return sorted(found, key=lambda thing: -sum(word in fold(thing.title) for word in words))


def _hit(viewer: Viewer, thing: findable.Thing, words: Sequence[str]) -> Hit:
    name, *args = thing.route
    url = viewer.url(str(name), *args) + thing.anchor
    return Hit(
        marked(thing.title, words), url, _snippets(thing.title, thing.texts, words), thing.about
    )


def _rest_of(line: Line) -> str:
    throwers = (part for side in line.sides for one in side for part in (one.who, one.cliche))
    return " · ".join(filter(None, [line.why, *line.aftermath, *throwers, *line.notes]))


def _in_log(
    campaign: Campaign, viewer: Viewer, words: Sequence[str], before: int, wanted: int
) -> tuple[list[Hit], int, datetime | None]:
    """The latest matches before a number, and if more is unread, the number and date reached."""
    entries = list(viewer.entries().filter(seq__lt=before).order_by("-seq")[: STRETCH + 1])
    hits: list[Hit] = []
    for entry, line, _author in read(campaign, viewer, entries[:STRETCH]):
        if has_all(words, line.text, rest := _rest_of(line)):
            title, url = marked(line.text, words), place_in_log(viewer, entry.seq)
            about = line.amended or _("Secret") * entry.secret
            snippets = _snippets(line.text, [("", rest)], words)
            hits.append(Hit(title, url, snippets, about, entry.created, bool(line.amended)))
        if len(hits) == wanted:
            break
    if not entries or entry is entries[-1]:
        return hits, 0, None
    return hits, entry.seq, entry.created


def _log(
    campaign: Campaign, viewer: Viewer, words: Sequence[str], query: QueryDict
) -> dict[str, Any]:
    """`wanted` and `stretches` are what is left to do of the page's own asking."""
    before, wanted, stretches = (
        whole_number(query.get(n)) for n in ("before", "wanted", "stretches")
    )
    wanted = min(wanted or LOG_PAGE, LOG_PAGE)
    hits, reached, date = _in_log(campaign, viewer, words, before or campaign.last_seq + 1, wanted)
    wanted, stretches = wanted - len(hits), min(stretches or STRETCHES, STRETCHES) - 1
    further = "?" + urlencode({"q": query["q"], "in": "log", "before": reached})
    return {
        "hits": hits,
        "reached": date,
        "further": reached and further,
        "by_itself": wanted and stretches and f"&wanted={wanted}&stretches={stretches}",
    }


@fragment(GM, PLAYER)
def search(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    campaign, typed, only = table.campaign, query.get("q", ""), query.get("in", "")
    page = {
        "template": "journal/search.html",
        "title": _("Search"),
        "campaign_name": campaign.name,
        "q": typed,
        "only": only,
    }
    try:
        words = read_query(typed)
    except Refusal as refusal:
        return page | {"problem": replies.in_words(refusal)}
    if not words:
        return page
    start = (whole_number(query.get("start")) or 0) if only else 0
    end, groups = start + (PAGE if only else FIRST_FEW), []
    for key, (label, things) in _GROUPS.items():
        if only in ("", key) and (found := _matching(things(campaign, viewer), words)):
            hits = [_hit(viewer, thing, words) for thing in found[start:end]]
            rest = "?" + urlencode({"q": typed, "in": key, "start": end if only else 0})
            more = len(found) > end and rest
            groups.append({"label": label, "count": len(found), "hits": hits, "more": more})
    if "stretch" in query:
        page["template"] = "journal/search.html#stretch"
    log = _log(campaign, viewer, words, query) if only in ("", "log") else None
    return page | {"words": words, "groups": groups, "log": log}
