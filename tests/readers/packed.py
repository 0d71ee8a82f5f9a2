"""Small PDF and Word files, built in memory."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(parts: dict[str, str]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def docx(body: str, styles: str = "", prologue: str = "") -> bytes:
    return zipped(
        {
            "word/document.xml": f"{prologue}<w:document {NAMESPACE}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {NAMESPACE}>{styles}</w:styles>",
        }
    )


def paragraph(text: str, style: str = "Normal", properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def pdf(pages: list[list[str]], trailer: str = "") -> bytes:
    """A line that starts with "# " is set large, and one that starts with "^" small."""
    kids = " ".join(f"{4 + 2 * place} 0 R" for place in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        stream = "".join(
            f"BT /F {16 if line.startswith('# ') else 8 if line.startswith('^') else 10} Tf "
            f"72 {760 - 13 * place} Td ({line.lstrip('#^ ')}) Tj ET\n"
            for place, line in enumerate(lines)
        )
        resources = "/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}endstream")
    file = BytesIO()
    file.write(b"%PDF-1.4\n")
    table = [f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"]
    for number, content in enumerate(objects, 1):
        table.append(f"{file.tell():010} 00000 n \n")
        file.write(f"{number} 0 obj\n{content}\nendobj\n".encode())
    table.append(f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{file.tell()}\n%%EOF\n")
    return file.getvalue() + "".join(table).encode()
