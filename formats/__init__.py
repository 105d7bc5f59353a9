"""Reading and writing what people bring: pasted text, spreadsheets, map files and pictures."""
