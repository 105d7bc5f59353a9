import pytest
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from tests.formats.adventures.pdfs import drawn, key_of, keyed, write

LINES = ["1. Pump Room: Oil drips from all", "of the stiff levers.", "2. Shed: One good boat."]
EXPECTED = [
    ("1", "Pump Room", "Oil drips from all of the stiff levers."),
    ("2", "Shed", "One good boat."),
]


def letter_by_letter(canvas):
    for n, line in enumerate(LINES):
        for at, letter in enumerate(line):
            if letter != " ":
                x = 50 + stringWidth(line[:at], "Times-Roman", 10)
                canvas.drawString(x, 700 - 12 * n, letter)


def shadowed(canvas):
    write(canvas, LINES, 50.8, 699.2)
    write(canvas, LINES)


def on_its_side(canvas):
    canvas.rotate(90)
    write(canvas, LINES, 50, -100)


def keys_last(canvas):
    write(canvas, [line.lstrip("12. ") for line in LINES], 62)
    write(canvas, ["1.", "", "2."])


def scaled(canvas):
    canvas.scale(10, 10)
    canvas.setFontSize(1)
    for n, line in enumerate(LINES):
        canvas.drawString(5, 70 - 1.2 * n, line)


@pytest.mark.parametrize("draw", [letter_by_letter, shadowed, on_its_side, keys_last, scaled])
def test_text_is_the_same_however_it_is_drawn(draw):
    assert keyed(key_of(drawn(draw))) == EXPECTED


def test_spaces_are_found_where_a_font_claims_one_width_for_every_letter():
    font = b"/BaseFont /Times-Roman"
    widths = b" /FirstChar 32 /LastChar 126 /Widths [" + b"1000 " * 95 + b"]"
    assert keyed(key_of(drawn(letter_by_letter).replace(font, font + widths))) == EXPECTED


def test_columns_that_are_drawn_straight_across_are_read_down():
    left = [
        "1. Pump Room: Oil drips from",
        "all of the levers and on to",
        "the floor of the room, and",
    ]
    right = [
        "from there into the drains.",
        "2. Shed: It has one good boat",
        "and five that look good.",
    ]

    def draw(canvas):
        for n, pair in enumerate(zip(left, right, strict=True)):
            for x, line in zip((50, 200), pair, strict=True):
                canvas.drawString(x, 700 - 12 * n, line)

    assert [room.notes for room in key_of(drawn(draw)).rooms] == [
        "Oil drips from all of the levers and on to the floor of the room, and from there into "
        "the drains.",
        "It has one good boat and five that look good.",
    ]


def test_a_spaced_title_a_drop_capital_and_a_sideways_credit():
    def draw(canvas):
        write(canvas, ["nce there was a well here, and it", "was sweet."], 71, 740)
        write(canvas, LINES)
        canvas.setFontSize(28)
        canvas.drawString(50, 728, "O")
        canvas.setFontSize(18)
        canvas.drawString(50, 790, "THE OLD MILL", charSpace=14)
        canvas.setFontSize(8)
        canvas.rotate(90)
        canvas.drawString(660, -30, "Drawn by a newt")

    key = key_of(drawn(draw))
    assert (key.title, keyed(key)) == ("THE OLD MILL", EXPECTED)
    assert key.lines == ["Once there was a well here, and it was sweet.", "Drawn by a newt"]


def test_hyphens_and_ligatures_are_undone_but_compounds_are_kept():
    lines = [
        "1. Pump Room: A rat and a catcher of ﬂies sabo-",
        "tage the ﬁlter, while the town’s one honest rat-",
        "catcher sleeps in the corner with a half-",
        "eaten pie.",
    ]

    def draw(canvas):
        registerFont(TTFont("Vera", "Vera.ttf"))  # it comes with ReportLab, and has ligatures
        canvas.setFont("Vera", 10)
        write(canvas, lines)

    assert key_of(drawn(draw)).rooms[0].lines == [
        "A rat and a catcher of flies sabotage the filter, while the town’s one honest "
        "rat-catcher sleeps in the corner with a half-eaten pie."
    ]


def test_a_wrapped_line_that_begins_with_a_number_is_no_room():
    lines = [
        "1. Pump Room: A pipe leads on to area",
        "3. It is guarded by the old Grease Imp",
        "(2) Who Never Sleeps, and by his dog.",
        "2. Shed: One good boat.",
    ]
    key = key_of(drawn(lambda canvas: write(canvas, lines)))
    assert [(room.key, len(room.lines)) for room in key.rooms] == [("1", 1), ("2", 1)]


def test_an_a_that_justified_type_has_stranded_is_a_word_and_no_key():
    def draw(canvas):
        write(canvas, ["1. Dovecote", "Empty but for feathers."])
        canvas.drawString(157, 688, "A")
        write(canvas, ["message tube names the traitor as the mayor.", "2. Loft", "Sacks."], y=676)

    assert "feathers. A message" in keyed(key_of(drawn(draw)))[0][2]
