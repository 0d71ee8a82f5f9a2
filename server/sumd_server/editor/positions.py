"""LSP's lines and columns, in a client's own units, to and from offsets in code points."""

import re
from bisect import bisect_right

import numpy as np

from sumd_server.wire import Json

Span = tuple[int, int]

LINE_END = re.compile(r"\r\n?|\n")  # LSP knows no other: a form feed or U+2028 is part of its line.

# A character takes one unit, and one more for each of these code points that it reaches.
_WIDER_FROM = {"utf-8": (0x80, 0x800, 0x10000), "utf-16": (0x10000,), "utf-32": ()}


class Positions:
    """An index of one version of a text."""

    def __init__(self, text: str, encoding: str) -> None:
        breaks = [match.span() for match in LINE_END.finditer(text)]
        self.line_starts = [0, *(after for _, after in breaks)]
        self.line_ends = [*(before for before, _ in breaks), len(text)]
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        widths = np.ones(len(codes), np.int32)
        for threshold in _WIDER_FROM[encoding]:
            widths += codes >= threshold
        self._units_before = np.r_[np.int32(0), widths.cumsum(dtype=np.int32)]

    def line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1

    def position(self, offset: int) -> Json:
        line, units_before = self.line(offset), self._units_before.item
        return {"line": line, "character": units_before(offset) - units_before(self.line_starts[line])}

    def range(self, span: Span) -> Json:
        return {"start": self.position(span[0]), "end": self.position(span[1])}

    def offset(self, line: int, character: int) -> int:
        """A place past the end of a line, or of the text, is that end. One inside a character is its start."""
        if line >= len(self.line_starts):
            return self.line_ends[-1]
        start = self.line_starts[line]
        units = self._units_before[start : self.line_ends[line] + 1]
        return start + bisect_right(units, int(units[0]) + character) - 1
