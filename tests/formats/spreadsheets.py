from datetime import date
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import xlwt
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


def xls(rows, **other_sheets):
    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="D-MMM")
    for name, cells in (other_sheets | {"Sheet": rows}).items():
        sheet = book.add_sheet(name)
        for y, row in enumerate(cells):
            for x, value in enumerate(row):
                sheet.write(y, x, value, *[dated] * isinstance(value, date))
    book.save(saved := BytesIO())
    return saved.getvalue()


def _ods_cell(value):
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, str):
        kind = '"string"'
    elif isinstance(value, date):
        kind = f'"date" office:date-value="{value}"'
    else:
        kind = f'"float" office:value="{value}"'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
    return f"<table:table-cell office:value-type={kind}>{lines}</table:table-cell>"


def ods(rows, **other_sheets):
    """Padded with a million empty rows, as LibreOffice saves a sheet whose columns are styled."""
    empty = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    sheets = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}{empty}" for row in cells)
        + f'<table:table-row table:number-rows-repeated="1000000">{empty}</table:table>'
        for name, cells in (other_sheets | {"Sheet": rows}).items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    with ZipFile(saved := BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", f"<manifest:manifest {spaces}/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{sheets}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def rewritten(workbook, part, change):
    with ZipFile(BytesIO(workbook)) as old, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return saved.getvalue()
