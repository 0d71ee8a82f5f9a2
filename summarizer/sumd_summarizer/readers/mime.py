"""A mail's headers and MIME parts, by their places in the source. Python's own parser keeps no positions."""

import binascii
import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import HeaderParser

from sumd_summarizer.readers.edits import Edit

_HEADERS = re.compile(r"(?:[\w-]+:.*(?:\n[ \t]+\S.*)*(?:\n|\Z))*")
_QUOTED_PRINTABLE = re.compile(r"(?:=[0-9A-Fa-f]{2}|=[ \t]*\n)+")
_MAX_NESTING = 8


@dataclass(frozen=True)
class Body:
    start: int
    end: int
    headers: Message

    @property
    def is_html(self) -> bool:
        return self.headers.get_content_type() == "text/html"

    @property
    def encoding(self) -> str:
        return str(self.headers.get("Content-Transfer-Encoding", "")).strip().lower()

    def decoding(self, source: str) -> Iterator[Edit]:
        """Edits that undo the transfer encoding."""
        if self.encoding == "base64":
            letters = re.sub(r"[^A-Za-z0-9+/]", "", source[self.start : self.end].partition("=")[0])
            data = binascii.a2b_base64(letters[: len(letters) - (len(letters) % 4 == 1)] + "==")
            yield Edit(self.start, self.end, _text(data, self.headers.get_content_charset()) + "\n")
        elif self.encoding == "quoted-printable":
            charset = self.headers.get_content_charset()
            for found in _QUOTED_PRINTABLE.finditer(source, self.start, self.end):
                yield Edit(*found.span(), _text(bytes.fromhex(found[0].replace("=", "")), charset))


def headers_at(source: str, start: int, end: int) -> tuple[Message, int]:
    """The headers that open a stretch of source, and where they end."""
    found = _HEADERS.match(source, start, end)
    assert found
    return HeaderParser().parsestr(found[0][:100_000]), found.end()


def header(headers: Message, name: str) -> str:
    """A header's value, with its encoded words decoded."""
    value = str(headers.get(name, ""))[:1000]
    try:
        parts = decode_header(value)
    except HeaderParseError:
        return value
    return "".join(
        part if isinstance(part, str) else _text(part, charset or "raw-unicode-escape") for part, charset in parts
    )


def main_body(source: str, body: Body, nesting: int = 0) -> Body | None:
    """The part that holds what the sender wrote: the first plain text, or else the first HTML."""
    boundary = body.headers.get_boundary()
    if body.headers.get_content_maintype() != "multipart" or not boundary:
        readable = body.headers.get_content_type() in ("text/plain", "text/html", "text/markdown")
        return body if readable and body.headers.get_content_disposition() != "attachment" else None
    if nesting == _MAX_NESTING:
        return None
    delimiters = list(
        re.compile(rf"^--{re.escape(boundary)}(--)?[ \t]*$\n?", re.M).finditer(source, body.start, body.end)
    )
    found = []
    for delimiter, end in zip(delimiters, [*(later.start() for later in delimiters[1:]), body.end], strict=False):
        headers, start = headers_at(source, delimiter.end(), end)
        if not delimiter[1] and (part := main_body(source, Body(start, end, headers), nesting + 1)):
            found.append(part)
    return min(found, key=lambda part: (not source[part.start : part.end].strip(), part.is_html), default=None)


def _text(data: bytes, charset: str | None) -> str:
    try:
        # Mail that is labelled Latin-1 is in practice Windows-1252.
        name = codecs.lookup(charset or "utf-8").name
        text = data.decode({"iso8859-1": "cp1252", "ascii": "utf-8"}.get(name, name), "replace")
    except (LookupError, ValueError):
        text = data.decode("utf-8", "replace")
    return re.sub("[\ud800-\udfff]", "\ufffd", text.replace("\r\n", "\n"))
