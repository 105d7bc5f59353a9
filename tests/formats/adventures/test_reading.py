import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reportlab.platypus import PageBreak

from formats.adventures import reading
from formats.adventures.reading import read_pdf, read_unguarded
from highdie.cli.read import preview
from rulebook.refusal import Refusal
from tests.formats.adventures.pdfs import ROOMS, TITLE, Plan, drawn, key_of, laid_out, rooms, write


def test_the_command_prints_rooms_foes_and_the_map():
    found = json.loads(preview("dungeon", laid_out(Plan(), *rooms(), columns=2)))
    assert (found["title"], found["warnings"]) == (TITLE, [])
    assert {room["name"]: room["notes"] for room in found["rooms"]} == ROOMS
    assert [(foe["count"], foe["name"], len(foe["cliches"])) for foe in found["foes"]] == [
        (3, "Goblins", 1),
        (1, "Grease Elemental", 1),
        (1, "Mother Brine", 2),
        (2, "giant rats", 1),
    ]
    assert list(found["map"]["box"]) == ["left", "top", "right", "bottom"]
    assert found["map"]["numbers"][3] == pytest.approx({"key": "4", "x": 0.26, "y": 0.27}, abs=0.01)


def scan():
    def draw(canvas):
        canvas.drawInlineImage(Image.new("L", (9, 9)), 0, 0, 590, 840)
        write(canvas, ["Scanned with the free Eel Scanner"], y=20)

    return drawn(draw)


def wordy():
    return drawn(lambda canvas: write(canvas, ["i" * 150 + "l" * 150] * 600))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: laid_out(*rooms(), encrypt="eels"), "locked with a password"),
        (lambda: laid_out(*rooms())[:600], "damaged"),
        (lambda: drawn(lambda canvas: None, pages=21), "has 21 pages, and the most is 20"),
        (lambda: laid_out(*rooms()) + bytes(25 * 2**20), "at most 25 MB"),
        (wordy, "more than 150,000 characters"),
        (scan, "probably a scan. It can only come in as a picture"),
        (lambda: drawn(lambda canvas: write(canvas, ["!#$%&()*+" * 9])), "cannot be read"),
    ],
    ids=["locked", "cut short", "pages", "bytes", "text", "scan", "garbled"],
)
def test_a_pdf_that_cannot_be_read_is_refused_with_the_cause(make, reason):
    with pytest.raises(Refusal, match=reason):
        read_pdf(make())


def test_a_pdf_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MAX_SECONDS", 0)
    with pytest.raises(Refusal, match="more than 0 seconds"):
        read_pdf(laid_out(*rooms()))


@pytest.mark.slow
def test_a_small_pdf_that_unpacks_to_a_vast_one_is_refused():
    packer = zlib.compressobj(1)
    stream = b"".join(packer.compress(bytes(2**20)) for _ in range(420)) + packer.flush()
    data = (
        b"%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
        b"2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
        b"3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>> endobj\n"
        b"4 0 obj <</Filter/FlateDecode/Length %d>> stream\n%s\nendstream endobj\n"
        b"trailer <</Root 1 0 R>>\n"
    ) % (len(stream), stream)
    with pytest.raises(Refusal, match="more than 400 MB of memory"):
        read_pdf(data)


def test_a_page_with_no_text_among_others_is_warned_of():
    key = key_of(laid_out(*rooms()[:4], PageBreak(), PageBreak(), *rooms()[4:]))
    assert key.warnings == ["These pages have no text to read, and may be scans: 2."]


@pytest.mark.parametrize(
    ("filed", "title"), [("The Old Mill", "The Old Mill"), ("mayor is the villain.doc", "")]
)
def test_the_title_may_be_in_the_files_properties_unless_it_is_a_files_name(filed, title):
    def draw(canvas):
        canvas.setTitle(filed)
        write(canvas, ["1. Pump Room: Oil drips.", "2. Shed: One good boat."])

    assert key_of(drawn(draw)).title == title


UNPACKED = laid_out(Plan(), *rooms(), pageCompression=0)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(UNPACKED) - 1), st.sampled_from(b"09 -(/\0\xff"))))
def test_any_damage_is_read_or_refused(damage):
    data = bytearray(UNPACKED)
    for at, byte in damage:
        data[at] = byte
    with suppress(Refusal):
        assert "## " in read_unguarded(bytes(data)).text
