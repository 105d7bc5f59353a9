"""How much of a PDF is read."""

MAX_PAGES = 20
MAX_GLYPHS = 150_000  # so that the key fits in a paste
MAX_SECONDS = 20
