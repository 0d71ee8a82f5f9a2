"""The documents that an editor has open. The disk is never read."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from sumd_server.editor.positions import Positions, Span
from sumd_server.engine import Source
from sumd_server.wire import Json
from sumd_summarizer.errors import OptionError
from sumd_summarizer.extract import Extract
from sumd_summarizer.memo import once


@dataclass(frozen=True)
class Shown:
    """A summary on the screen."""

    request: Json  # The argument of the command that shows it.
    extract: Extract
    view: Json


@dataclass
class Buffer:
    """One version of a document. An edit makes a new one, so a summary never outlives its text."""

    uri: str
    language: str
    version: int
    text: str
    encoding: str
    shown: Shown | None = None
    has_diagnostics: bool = False
    turn: int = 0  # Counts the commands that change `shown`, so that the last one wins.

    @property
    @once
    def positions(self) -> Positions:
        return Positions(self.text, self.encoding)

    def offset(self, position: object) -> int:
        match position:
            case {"line": int(line), "character": int(character)} if min(line, character) >= 0:
                return self.positions.offset(line, character)
        raise OptionError("a position must have a line and a character, counted from 0")

    def span(self, range: object) -> Span:
        match range:
            case {"start": start, "end": end}:
                one, other = self.offset(start), self.offset(end)
                return min(one, other), max(one, other)
        raise OptionError("a range must have a start and an end")

    def source(self, range: object = None) -> Source:
        """No range, or an empty one, is the whole document."""
        start, end = (0, 0) if range is None else self.span(range)
        is_part = start < end and bool(self.text[:start].strip() or self.text[end:].strip())
        name = unquote(urlsplit(self.uri).path.rpartition("/")[2])
        return Source(self.text, name or None, self.language or None, (start, end) if is_part else None)
