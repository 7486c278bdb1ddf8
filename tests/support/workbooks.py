"""The least that makes an xlsx or an ods file. A cell may be given as its own XML, in bytes."""

from xml.sax.saxutils import escape
from zipfile import ZipFile

_OFFICE = "http://schemas.openxmlformats.org"
_RELATION = f"{_OFFICE}/officeDocument/2006/relationships"


def write_xlsx(path, **sheets):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def relations(kind, targets):
        each = (
            f'<Relationship Id="{n}" Type="{_RELATION}/{kind}" Target="{t}"/>' for n, t in targets
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    with ZipFile(path, "w") as book:
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        book.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{_RELATION}"><sheets>{listed}</sheets></workbook>',
        )
        book.writestr("_rels/.rels", relations("officeDocument", [("book", "xl/workbook.xml")]))
        targets = [(name, f"worksheets/{name}.xml") for name in sheets]
        book.writestr("xl/_rels/workbook.xml.rels", relations("worksheet", targets))
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(
                f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>"
            )
    return path


def write_ods(path, rows):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    data = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Sheet">{data}</table:table>'
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return path
