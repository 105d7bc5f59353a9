from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def xlsx(rows, **other_sheets):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for name, others in other_sheets.items():
        sheet = book.create_sheet(name, 0)
        for row in others:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def rewritten(workbook, part, change):
    with ZipFile(BytesIO(workbook)) as old, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return saved.getvalue()
