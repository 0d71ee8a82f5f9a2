"""Word documents. Only the body and the names of the styles are read, as a stream."""

import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from io import BytesIO
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from sumd_summarizer.errors import SumdError
from sumd_summarizer.readers.limits import check_file_size, check_text_size
from sumd_summarizer.readers.looks import is_finished
from sumd_summarizer.readers.prose import Kind, Prose
from sumd_summarizer.readers.writer import ProseWriter

_BODY, _STYLES = "word/document.xml", "word/styles.xml"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_UNREAD = {"txbxContent", "del", "moveFrom", "Fallback", "pPrChange", "rPrChange", "tabs"}
_CHARACTERS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_HEADING = re.compile(r"heading ?(\d)")
_KINDS = {"list": Kind.ITEM, "quote": Kind.QUOTE, "caption": Kind.ASIDE, "subtitle": Kind.ASIDE}
_NOT_PROSE = re.compile(r"toc|bibliography|header$|footer|author|date$")
_CODE = re.compile(r"code|preformatted|verbatim")


@dataclass(slots=True)
class _Paragraph:
    parts: list[str] = field(default_factory=list)
    style: str = ""
    depth: int = 0  # In a list.
    outline: int = 0
    in_table: bool = False
    all_bold: bool = True


def read(data: bytes) -> Prose:
    if data.startswith(_COMPOUND_FILE):
        raise SumdError("the document is encrypted, or in Word's old .doc format")
    body = _Body()
    try:
        with ZipFile(BytesIO(data)) as archive:
            if _BODY not in archive.namelist():
                raise SumdError("a zip archive, but not a Word document")
            for part in (_STYLES, _BODY):
                if part in archive.namelist():
                    check_file_size(archive.getinfo(part).file_size)
                    with archive.open(part) as stream:
                        _parser(body.start, body.end, body.text).ParseFile(stream)
    except (
        BadZipFile,
        expat.ExpatError,
        zlib.error,
        EOFError,
        OSError,
        ValueError,
        LookupError,
        RuntimeError,
    ) as error:
        raise SumdError("damaged Word document") from error
    return _prose(body.paragraphs)


def _parser(
    start: Callable[[str, dict[str, str]], None], end: Callable[[str], None], text: Callable[[str], None]
) -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise SumdError("damaged Word document: it declares entities, which Word never does")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.StartDoctypeDeclHandler = refuse
    return parser


class _Body:
    def __init__(self) -> None:
        self.paragraphs: list[_Paragraph] = []
        self._paragraph = _Paragraph()
        self._style_names: dict[str, str] = {}
        self._style_id = ""
        self._unread = self._tables = self._size = 0
        self._in_text = self._bold = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._unread += name in _UNREAD
        if self._unread:
            return
        value = attributes.get("w:val", "")
        if name == "t":
            self._in_text = True
        elif name in ("r", "b"):
            self._bold = name == "b" and value not in ("0", "false")
        elif name == "p":
            self._paragraph = _Paragraph(in_table=self._tables > 0)
        elif name in _CHARACTERS:
            self._paragraph.parts.append(_CHARACTERS[name])
        elif name == "tbl":
            self._tables += 1
        elif name == "pStyle":
            self._paragraph.style = self._style_names.get(value, value).lower()
        elif name in ("numPr", "ilvl"):
            self._paragraph.depth = int(value or 0) + 1
        elif name == "outlineLvl":
            self._paragraph.outline = (int(value or 0) + 1) % 10
        elif name == "style":
            self._style_id = attributes.get("w:styleId", "")
        elif name == "name":
            self._style_names[self._style_id] = value

    def end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        self._in_text = False
        if self._unread:
            self._unread -= name in _UNREAD
        elif name == "tbl":
            self._tables -= 1
        elif name == "p" and self._paragraph.parts:
            self.paragraphs.append(self._paragraph)

    def text(self, text: str) -> None:
        if self._in_text:
            self._size += len(text)
            check_text_size(self._size)
            self._paragraph.parts.append(text)
            self._paragraph.all_bold &= self._bold


def _prose(paragraphs: list[_Paragraph]) -> Prose:
    texts = ["".join(paragraph.parts) for paragraph in paragraphs]
    writer = ProseWriter("\n\n".join(texts))
    title = None
    start = 0
    for paragraph, text in zip(paragraphs, texts, strict=True):
        if paragraph.style == "title":
            title = title or text
        # Tables also lay out whole documents, so a cell that holds real sentences is read.
        if _CODE.search(paragraph.style) or (paragraph.in_table and not (len(text) > 150 and is_finished(text))):
            writer.figure()
        elif not _NOT_PROSE.match(paragraph.style):
            writer.open(*_kind(paragraph, text.strip()))
            writer.copy(start, start + len(text))
        start += len(text) + 2
    return replace(writer.finish(title), extracted=True)


def _kind(paragraph: _Paragraph, text: str) -> tuple[Kind, int]:
    heading = _HEADING.match(paragraph.style)
    if heading or paragraph.outline or paragraph.style == "title":
        return Kind.HEADING, 1 + (int(heading[1]) if heading else paragraph.outline)
    if paragraph.depth:
        return Kind.ITEM, paragraph.depth
    if paragraph.all_bold and len(text) < 100 and not is_finished(text):
        return Kind.HEADING, 2
    kind = next((kind for word, kind in _KINDS.items() if word in paragraph.style), Kind.PARAGRAPH)
    return kind, int(kind is Kind.ITEM)
