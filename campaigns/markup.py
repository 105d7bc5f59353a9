"""Markdown as people write it in notes and recaps, with `[[Name]]` and `[[Name|words]]` links."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from rulebook.cliches import tidy

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline

Link = Callable[[str], str | None]

LINK = re.compile(r"\[\[([^\[\]|\n]++)(?:\|([^\[\]]*+))?\]\]")
_SAFE = ("http://", "https://", "mailto:")
# The parser replaces this character in whatever it is given, so nobody can have typed it.
_MARK = "\0"


class Unwritten(str):
    """The address at which something missing can be made. It is drawn unlike a link."""


def render(text: str, link: Link | None = None) -> SafeString:
    """`link` gives a name's address. Without one, a `[[link]]` is only its words."""
    pieces = _pieces(text) if text else ("",)
    html = [pieces[0]]
    for name, words, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        html += [_anchor(link(name) if link else None, name, words), after]
    return mark_safe("".join(html))


def names_in(text: str) -> Iterator[str]:
    """What a text links to, found without the cost of parsing it."""
    return (tidy(found[1]) for found in LINK.finditer(text))


def _anchor(address: str | None, name: str, words: str) -> str:
    if isinstance(address, Unwritten):
        hint = _("Start a note on %s") % name
        return format_html('<a class="unwritten" href="{}" title="{}">{}</a>', address, hint, words)
    return format_html('<a href="{}">{}</a>', address, words) if address else escape(words)


@lru_cache(maxsize=64)  # an open note is drawn again at every roll
def _pieces(text: str) -> tuple[str, ...]:
    """HTML, and then for each link its name, its words and the HTML that follows."""
    return tuple(_parser(tables=_most_cells(text) <= len(text)).render(text).split(_MARK))


def _most_cells(text: str) -> int:
    """Short rows are padded out, so a wide heading over many lines would cost their product."""
    blocks = (block.splitlines() for block in text.split("\n\n"))
    return sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks if lines)


@cache
def _parser(*, tables: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 20})
    # References would swallow a line like `[Meg]: lying`, and can multiply one long address.
    parser.enable(["strikethrough", *["table"] * tables]).disable(["reference", "code"])
    parser.validateLink = lambda url: url.lower().startswith(_SAFE)  # type: ignore[method-assign]
    parser.core.ruler.before("block", "hide_bars", _hide_bars)
    parser.core.ruler.after("block", "tidy_blocks", _tidy_blocks)
    parser.inline.ruler.before("link", "named", _read_link)
    parser.add_render_rule("named", _mark_link)
    parser.add_render_rule("image", _image_as_words)
    return parser


def _hide_bars(state: "StateCore") -> None:
    """Or a table would cut `[[Name|words]]` in two and show the name."""
    state.src = LINK.sub(lambda found: found[0].replace("|", _MARK), state.src)


def _tidy_blocks(state: "StateCore") -> None:
    for token in state.tokens:
        token.content = token.content.replace(_MARK, "|")
        token.info = ""
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        # A column's alignment comes as an inline style, which pages may not have.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = f"to-{str(style).partition(':')[2]}"


def _read_link(state: "StateInline", silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found or not (name := tidy(found[1].removesuffix("\\"))):
        return False
    if not silent:
        state.push("named", "", 0).meta = {"name": name, "words": tidy(found[2] or "") or name}
    state.pos = found.end()
    return True


def _mark_link(_renderer: Any, tokens: Any, at: int, *_rest: Any) -> str:
    return _MARK.join(["", tokens[at].meta["name"], tokens[at].meta["words"], ""])


def _image_as_words(renderer: Any, tokens: Any, at: int, *rest: Any) -> str:
    """Fetching it would tell another site who is reading."""
    return escape(
        renderer.renderInlineAsText(tokens[at].children, *rest) or tokens[at].attrs["src"]
    )
