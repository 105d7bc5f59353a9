"""Small PDFs of our own, laid out by ReportLab."""

from dataclasses import replace
from io import BytesIO

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph, Table

from formats.adventures.reading import read_unguarded
from formats.room_keys.reading import read_key

TITLE = "The Drowned Cistern"
INTRODUCTION = (
    "The town’s wells have turned to brine, and the mayor is secretly to blame. He sold the "
    "waterworks to the eels last winter and has regretted it ever since."
)
ROOMS = {
    "Toll Stair": "Slick steps wind down past a mossy shrine. A newt in a waistcoat demands one "
    "button from every visitor, and will fetch 3 Goblins (2) if refused.",
    "Pump Room": "Enormous machinery shudders in the dark. Pulling the third lever floods the "
    "corridor, and pulling the fourth summons the Grease Elemental (4), who hates fingerprints.",
    "Eel Market": "Stalls float on barrels, and everything on them is wet. Mother Brine: "
    "Fishwife (4), Smuggler of Small Things (3). She knows where the key is hidden.",
    "The Warden’s Office": "Paperwork reaches the ceiling. Two giant rats (2) nest in the tray. "
    "Finding the ledger takes a roll against TN 15, and an uninterrupted afternoon.",
}


def text(words, size=10, font="Times-Roman", after=5, **style):
    look = ParagraphStyle("", fontName=font, fontSize=size, leading=1.2 * size, spaceAfter=after)
    return Paragraph(words, ParagraphStyle("", look, **style))


def heading(words, size=12):
    return text(words, size, "Helvetica-Bold")


def boxed(*parts):
    return Table([[list(parts)]], style=[("BOX", (0, 0), (-1, -1), 1, "black")], spaceAfter=8)


def grid(rows, widths):
    cells = [[text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return Table(cells, widths, style=[("VALIGN", (0, 0), (-1, -1), "TOP")], spaceAfter=8)


def rooms(head="<b>{n}. {name}</b>", run_in=False, body=None, **style):
    parts = []
    for n, (name, notes) in enumerate(ROOMS.items(), 1):
        words = head.format(n=n, name=name, caps=name.upper(), letter=chr(64 + n))
        if run_in:
            parts.append(text(f"{words} {notes}", **style))
        else:
            parts += [text(words, **style), text(notes, **body or {})]
    return parts


class Plan(Flowable):
    """A map of four square rooms, with their numbers as text."""

    def wrap(self, *available):
        return 160, 160

    def draw(self):
        for n in range(4):
            x, y = 80 * (n % 2) + 5, 85 - 80 * (n // 2)
            self.canv.rect(x, y, 70, 70)
            self.canv.drawCentredString(x + 35, y + 32, str(n + 1))


def laid_out(*parts, columns=1, size=A4, depth=None, title=TITLE, on_page=None, **options):
    """`depth` is the columns' height, to make the text run on from one to the next."""
    width, depth = (size[0] - 60) / columns, depth or size[1] - 160
    frames = [Frame(30 + n * width, size[1] - 100 - depth, width, depth) for n in range(columns)]

    def decorate(canvas, document):
        if title and document.page == 1:
            canvas.setFont("Helvetica-Bold", 22)
            canvas.drawCentredString(size[0] / 2, size[1] - 80, title)
        canvas.setFont("Helvetica", 8)
        if on_page:
            on_page(canvas, document.page)

    pages = [PageTemplate(frames=frames, onPage=decorate)]
    out = BytesIO()
    BaseDocTemplate(out, pagesize=size, pageTemplates=pages, invariant=True, **options).build(
        list(parts)
    )
    return out.getvalue()


def drawn(draw, pages=1, **options):
    canvas = Canvas(out := BytesIO(), A4, invariant=True, **options)
    for _ in range(pages):
        canvas.setFont("Times-Roman", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def write(canvas, lines, x=50, y=700):
    for n, line in enumerate(lines):
        canvas.drawString(x, y - 12 * n, line)


def key_of(data):
    """As the import page would save it. Warnings are in words."""
    adventure = read_unguarded(data)
    key = read_key(adventure.text)
    return replace(key, warnings=[str(one) for one in adventure.warnings + key.warnings])


def keyed(key):
    return [(room.key, room.name, " ".join(room.lines)) for room in key.rooms]
