"""A one-page adventure of our own: a map of 20 rooms, with its key printed around and inside it."""

from reportlab.lib.pagesizes import A4

from tests.formats.adventures import pdfs

PARTS = ("Salt", "Rope", "Lamp", "Moth", "Bell")
NAMES = [f"{part} {place}" for place in ("Store", "Gallery", "Cellar", "Loft") for part in PARTS]


def middle_of(number):
    """Of a room, in points from the page's bottom left."""
    row, column = divmod(number - 1, 5)
    return 300 + 56 * column, 700 - 110 * row


def twenty_rooms(numbered):
    """Unless the map is `numbered` in type, nothing on it can be read. The key's type is red."""

    def draw(canvas):
        canvas.setFont("Helvetica-Bold", 22)
        canvas.drawCentredString(A4[0] / 2, 790, "The Lighthouse Below")
        canvas.setFont("Times-Italic", 9)
        canvas.drawString(330, 642, "To the old river road")
        for number, name in enumerate(NAMES, 1):
            x, y = middle_of(number)
            canvas.setFillColor("black")
            canvas.rect(x - 24, y - 45, 48, 90)
            if numbered:
                canvas.drawCentredString(x, y - 3, str(number))
            top = 770 - 36 * number
            canvas.setFillColor("red")
            canvas.setFont("Helvetica-Bold", 10)
            canvas.drawString(30, top, f"{number}. {name}")
            canvas.setFont("Times-Roman", 10)
            canvas.drawString(30, top - 12, "A draught blows here, and 2 Gulls (2) watch.")
        canvas.drawString(120, 20, "Trapped")

    return pdfs.drawn(draw)
