"""The one interface that every reader writes to."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

import numpy as np

from sumd_summarizer.arrays import Bools, Ints, code_points, offsets_of
from sumd_summarizer.readers.looks import SECTION_NAME
from sumd_summarizer.readers.prose import Block, Draft, Kind, Piece, Pieces, Prose, Style
from sumd_summarizer.readers.sifting import sift

_BREAK: Piece = ("\n", 0, 0, 0)
_BATCH = 500  # Blocks that are cleaned at once, which keeps the arrays small.


class ProseWriter:
    """Collects what a reader marks, in source order. It is sifted, and its white space cleaned, at the end."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.speaker: str | None = None  # Who says the blocks that are opened from now on.
        self._drafts: list[Draft] = []
        self._pieces: list[Piece] = []
        self._interruptions: list[int] = []

    def open(self, kind: Kind = Kind.PARAGRAPH, level: int = 0) -> None:
        """End the current block and start another."""
        if self._drafts and not self._pieces and not self._drafts[-1][0].before_figure:
            self._drafts.pop()
        self._pieces = []
        self._drafts.append((Block(kind, level, self.speaker), self._pieces))

    def copy(self, start: int, end: int, style: Style = Style.PLAIN) -> None:
        """This stretch of source reads as it stands."""
        if start < end:
            self._pieces.append((self.source[start:end], start, end, style))

    def put(self, text: str, start: int, end: int, style: Style = Style.PLAIN) -> None:
        """This stretch of source reads as `text`."""
        if text:
            self._pieces.append((text, start, end, style))

    def trim(self) -> None:
        """Take back the white space just written, as before a footnote's mark."""
        if self._pieces:
            text, start, end, style = self._pieces.pop()
            kept = text.rstrip()
            self.put(kept, start, max(start, end - len(text) + len(kept)), Style(style))

    def interrupt(self, at: int) -> None:
        """The block goes on at this offset, after something foreign to it, such as a footnote."""
        self._interruptions.append(at)

    def figure(self) -> None:
        """Code, a table or a formula stands here."""
        if self._drafts:
            self._drafts[-1][0].before_figure = True

    def finish(self, title: str | None = None, keywords: tuple[str, ...] = (), *, thread: bool = False) -> Prose:
        """The prose. With no `title`, a heading that opens the text and outranks the others is the title.

        In a `thread` the headings name messages, so none of them is the title.
        """
        drafts, stated_keywords = sift(self._drafts)
        blocks = [block for block, _ in drafts]
        written = [*chain.from_iterable((_BREAK, *pieces) for _, pieces in drafts), _BREAK]
        texts = list(map(itemgetter(0), written))
        starts, ends, styles = (np.fromiter(map(itemgetter(field), written), np.int64) for field in (1, 2, 3))
        offsets = offsets_of(list(map(len, texts)))
        text, dropped = _cleaned(texts, offsets, offsets_of([len(pieces) + 1 for _, pieces in drafts]))
        resumes = pieces_after(np.array(self._interruptions, np.int64), starts)
        pieces = Pieces(offsets, starts, ends, styles.astype(np.int8), resumes, dropped)
        title = printable(title or "") or (None if thread else _opening_heading(blocks, text))
        return Prose(self.source, text, blocks, pieces, title, tuple(map(printable, keywords or stated_keywords)))


def pieces_after(interruptions: Ints, starts: Ints) -> Ints:
    """The first piece that starts at or after each interruption."""
    pieces = np.unique(np.searchsorted(np.maximum.accumulate(starts), interruptions))
    return pieces[pieces < len(starts)]


def printable(text: str) -> str:
    """A name or a title on one line, with no control characters."""
    return " ".join(" ".join(text.split()).translate(_DELETE_INVISIBLE).split())


def _opening_heading(blocks: list[Block], text: str) -> str | None:
    for place, (block, line) in enumerate(zip(blocks, text.split("\n", 8)[:8], strict=False)):
        if block.kind is Kind.HEADING:
            rivals = sum(other.kind is Kind.HEADING and other.level <= block.level for other in blocks)
            signs = (place == 0) + (block.level <= 1) + (rivals == 1)
            return line if signs >= 2 and line and not SECTION_NAME.fullmatch(line) else None
    return None


_SPACES = [code for code in range(0x3001) if chr(code).isspace()]
# Controls, the soft hyphen, zero-width spaces, and the marks that reorder text on a terminal.
_INVISIBLE = [*range(0x20), *range(0x7F, 0xA0), 0xAD, 0x200B, *range(0x202A, 0x202F), 0x2060, *range(0x2066, 0x206A)]
_INVISIBLE += range(0xF000, 0xF100)  # What is left of a PDF's symbol font.
_DELETE_INVISIBLE = dict.fromkeys(_INVISIBLE)
_READS_AS = np.ones(0x110000, np.uint8)
_READS_AS[[*_INVISIBLE, 0xFEFF]] = 0
_READS_AS[_SPACES] = ord(" ")


def _cleaned(texts: Sequence[str], offsets: Ints, breaks: Ints) -> tuple[str, Ints]:
    """The pieces' texts as one line for each block, and for each character that is gone, where it stood."""
    lines, gone = [], [np.zeros(1, np.int64)]
    for first in range(0, len(breaks) - 1, _BATCH):
        batch = breaks[first : first + _BATCH + 1]
        start = offsets[batch[0]]
        text, places = _clean("".join(texts[batch[0] : batch[-1] + 1]), offsets[batch] - start)
        lines.append(text[1:])
        gone.append(places + start)
    places = np.concatenate(gone)
    return "".join(lines), places - np.arange(len(places))


def _clean(written: str, breaks: Ints) -> tuple[str, Ints]:
    """The text with a line end at each break and single spaces elsewhere, and the offsets of what was removed."""
    codes = code_points(written).copy()
    reads_as = _READS_AS.take(codes)
    codes[reads_as == ord(" ")] = ord(" ")
    codes[breaks] = ord("\n")
    keep: Bools = reads_as != 0

    visible = codes[keep]
    repeated = np.append(False, (visible[1:] == ord(" ")) & (visible[:-1] <= ord(" ")))
    keep[keep] = ~repeated
    visible = visible[~repeated]
    keep[keep] = ~np.append((visible[:-1] == ord(" ")) & (visible[1:] == ord("\n")), False)
    return str(codes[keep].data, "utf-32-le"), np.flatnonzero(~keep)
