"""An adventure from a PDF: glyphs, lines, their order, paragraphs, and at last a room key."""
