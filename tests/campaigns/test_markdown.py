from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.markdown import Unwritten, render, without_names
from journal.queries.search_sources import _plain

ADDRESSES = {"Old Meg": "/meg", "Weir": Unwritten("/new")}


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Eels**\nand *mud*", "<p><strong>Eels</strong><br />\nand <em>mud</em></p>"),
        ("# Terms", "<h2>Terms</h2>"),
        ("###### Small", "<h6>Small</h6>"),
        ("    An indented line", "<p>An indented line</p>"),
        ("[Meg]: lying", "<p>[Meg]: lying</p>"),
        ("<b>bold</b>", "<p>&lt;b&gt;bold&lt;/b&gt;</p>"),
        ("![a map](https://maps.test/a.png)", "<p>a map</p>"),
        ("[map](https://maps.test/)", '<p><a href="https://maps.test/">map</a></p>'),
        ("[map](javascript:go)", "<p>[map](javascript:go)</p>"),
        ("[[ Old  Meg ]]", '<p><a href="/meg">Old Meg</a></p>'),
        ("[[Old Meg|her]]", '<p><a href="/meg">her</a></p>'),
        ("[[Vampire|the <count>]]", "<p>the &lt;count&gt;</p>"),
        ("[[Vampire|the\ncount]]", "<p>the count</p>"),
        ("`[[Vampire|her]]`", "<p><code>her</code></p>"),
        ("`[[Old Meg|her]]`", '<p><code><a href="/meg">her</a></code></p>'),
        ("`[[Old Meg]]`", "<p><code>[[Old Meg]]</code></p>"),
        ("\\[\\[Old Meg\\]\\]", "<p>[[Old Meg]]</p>"),
        ("[[Vampire|the [old] count]]", "<p>the [old] count</p>"),
        ("A stray [[ here.\nThen a | b", "<p>A stray [[ here.<br />\nThen a | b</p>"),
        ("[[Meg]|5 crowns", "<p>[[Meg]|5 crowns</p>"),
        ("[[Vampire|the count", "<p>the count</p>"),
        (
            '[ask [[Old Meg]]](https://a.test "[[Old Meg|<her>]]")',
            '<p><a href="https://a.test" title="&lt;her&gt;">ask Old Meg</a></p>',
        ),
        ("[[ ]] \0", "<p>[[ ]] \ufffd</p>"),
        (
            "[[Weir]]",
            '<p><a class="unwritten" href="/new" title="Start a note on Weir">Weir</a></p>',
        ),
    ],
)
def test_what_is_typed_and_what_is_shown(text, html):
    assert render(text, ADDRESSES.get).strip() == html


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_table_keeps_a_link_whole(bar):
    html = render(f"| Who | Owes |\n| --- | --: |\n| [[Vampire{bar}the count]] | 3 |")
    assert '<td>the count</td>\n<td class="to-right">3</td>' in html
    assert "Vampire" not in html


def test_a_table_of_mostly_missing_cells_stays_text():
    assert "<td" not in render("|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200)


PIECES = [
    *"[]()<>|!*_`#-:&\\\"' \n\0a",
    *("[[", "]]", "](", "```", "<script>", "javascript:", "https://a.test", "\n|-:|\n", "Weir"),
]
TAGS = """p br a em strong s code pre blockquote hr ul ol li h2 h3 h4 h5 h6
    table thead tbody tr th td"""


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_only_harmless_markup(text):
    class Check(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag in TAGS.split()
            assert set(dict(attrs)) <= {"href", "title", "class", "start"}
            assert dict(attrs).get("href", "/new").startswith(("/new", "https://"))

    html = render(text, ADDRESSES.get)
    Check().feed(html)
    assert "\0" not in html


SETTINGS = [
    *("{}", "`{}`", "``a ` {}``", "```\n{}\n```", "~~~\n{}", "a\n\n    {}", "> - **{}**", "# {}"),
    *('[a](https://a.test "{}")', "[{}](https://a.test)", "![{}](https://a.test/a.png)"),
    *("[a](<https://a.test/{}>)", "<https://a.test/{}>", "\\{}", "[{}]", "[[Odo|with {}]]"),
    *("| a | b |\n| - | - |\n| {} | `{}` |", "[[unclosed {}", "> " * 19 + "{}"),
]
TYPINGS = [
    *("[[{}|the butler]]", "[[{}\\|the butler]]", "[[ {} | the butler ]]", "[[{}|the\nbutler]]"),
    *("[[{}|the butler", "[[{}|the butler]", "[{}|the butler]]", "[[{}]|the butler]]"),
    *("[[{}|the [old] butler]]", "[[{} [2]|the butler]]", "[[{}|the [[Odo]] butler]]"),
    *("[[{} [[Odo]]|the butler]]", "[[{}\nof Ash|the butler]]", "[[{}|the\n\nbutler]]"),
    *("\\[\\[{}|the butler\\]\\]", "[\\[{}|the butler]]"),
]


@pytest.mark.parametrize("typing", TYPINGS)
@pytest.mark.parametrize("read", [render, without_names, _plain])
def test_the_name_behind_the_words_makes_no_difference_to_a_reader(read, typing):
    for setting in SETTINGS:
        one, other = (
            read(setting.replace("{}", typing.format(name))) for name in ("Baron", "A `cook` *")
        )
        assert one == other, setting
        assert "butler" in one or setting.startswith(("> > ", "[a](")), setting


@given(*[st.lists(st.sampled_from(PIECES), max_size=15).map("".join)] * 2)
def test_no_text_around_a_link_brings_out_its_name(before, after):
    for read in (render, without_names):
        assert read(f"{before}[[Baron|him]]{after}") == read(f"{before}[[Cook|him]]{after}")
