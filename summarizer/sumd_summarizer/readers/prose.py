"""What every reader produces: blocks of clean text that point back into the untouched source."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sumd_summarizer.arrays import Bools, Ints, code_points, offsets_of


class Kind(IntEnum):
    PARAGRAPH = 0
    ITEM = 1
    QUOTE = 2
    ASIDE = 3  # A footnote, a caption or an admonition.
    HEADING = 4


class Style(IntEnum):
    PLAIN = 0
    CODE = 1  # Inline code or math: no sentence ends inside it.
    LINK = 2
    STRESS = 3


@dataclass(slots=True)
class Block:
    kind: Kind
    level: int = 0  # A heading's rank or an item's depth, from 1.
    speaker: str | None = None
    before_figure: bool = False  # Code, a table or a formula comes next.


@dataclass(frozen=True)
class Pieces:
    """Runs of `Prose.text` and the stretch of source that each stands for."""

    offsets: Ints  # One more than there are pieces.
    starts: Ints
    ends: Ints
    styles: Ints
    resumes: Ints  # The pieces that follow an interruption.
    dropped: Ints  # For each character that cleaning removed, the offset in the clean text where it stood.

    def _written(self, offsets: Ints) -> Ints:
        return offsets + np.searchsorted(self.dropped, offsets, "right")

    def at(self, offsets: Ints) -> Ints:
        """The piece that holds each character of the clean text."""
        return np.searchsorted(self.offsets, self._written(offsets), "right") - 1

    def source_starts(self, offsets: Ints) -> Ints:
        """Where each character of the clean text starts in the source."""
        piece = self.at(offsets)
        starts: Ints = np.minimum(self.starts[piece] + self._written(offsets) - self.offsets[piece], self.ends[piece])
        return starts

    def source_ends(self, offsets: Ints) -> Ints:
        """Where the character before each offset ends in the source."""
        piece, written = self.at(offsets - 1), self._written(offsets - 1) + 1
        inside = np.minimum(self.starts[piece] + written - self.offsets[piece], self.ends[piece])
        return np.where(written == self.offsets[piece + 1], self.ends[piece], inside)

    def styled_before(self, style: Style, offsets: Ints) -> Ints:
        """How many characters of one style come before each offset."""
        piece, styled = self.at(offsets), self.styles == style
        whole = offsets_of(np.diff(self.offsets) * styled)
        return whole[piece] + (self._written(offsets) - self.offsets[piece]) * styled[piece]


@dataclass(frozen=True)
class Prose:
    source: str  # What the offsets count in: the decoded input, or the text extracted from it.
    text: str  # One line for each block, with single spaces and no control characters. A line may be empty.
    blocks: list[Block]
    pieces: Pieces
    title: str | None = None
    keywords: tuple[str, ...] = ()
    extracted: bool = False  # The input was not text, as with a PDF.
    page_starts: tuple[int, ...] = ()


class ProseWriter:
    """Collects what a reader marks, in source order. White space and control characters are cleaned at the end."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self._block_pieces: list[int] = []
        self._pieces: list[tuple[str, int, int, int]] = []
        self._resumes: list[int] = []

    def open(self, kind: Kind = Kind.PARAGRAPH, level: int = 0, speaker: str | None = None) -> None:
        """End the current block and start another."""
        self._block_pieces.append(len(self._pieces))
        self._pieces.append(("\n", 0, 0, 0))
        self.blocks.append(Block(kind, level, speaker))

    def copy(self, start: int, end: int, style: Style = Style.PLAIN) -> None:
        """This stretch of source reads as it stands."""
        self._pieces.append((self.source[start:end], start, end, style))

    def put(self, text: str, start: int, end: int, style: Style = Style.PLAIN) -> None:
        """This stretch of source reads as `text`."""
        self._pieces.append((text, start, end, style))

    def interrupt(self) -> None:
        """The block goes on after something foreign to it, such as a page number or a cue's times."""
        self._resumes.append(len(self._pieces))

    def figure(self) -> None:
        """Code, a table or a formula stands here."""
        if self.blocks:
            self.blocks[-1].before_figure = True

    def finish(self, title: str | None = None, keywords: tuple[str, ...] = (), *, utf8_offsets: bool = False) -> Prose:
        """The prose. With no `title`, a heading that opens the text and outranks the others is the title."""
        texts, starts, ends, styles = zip(*self._pieces, ("\n", 0, 0, 0), strict=True)
        offsets = offsets_of(list(map(len, texts)))
        text, dropped = _clean("".join(texts), offsets[[*self._block_pieces, -2]])
        places: Ints = np.array([starts, ends], np.int64)
        if utf8_offsets and not self.source.isascii():
            continuations = np.flatnonzero(np.frombuffer(self.source.encode(), np.uint8) & 0xC0 == 0x80)
            places = places - np.searchsorted(continuations, places)
        pieces = Pieces(offsets, places[0], places[1], np.array(styles, np.int8), np.array(self._resumes, int), dropped)
        return Prose(self.source, text, self.blocks, pieces, title or self._opening_heading(text), keywords)

    def _opening_heading(self, text: str) -> str | None:
        lines = [(block, line) for block, line in zip(self.blocks, text.split("\n", 8)[:8], strict=False) if line]
        for place, (block, line) in enumerate(lines):
            if block.kind is Kind.HEADING:
                rivals = sum(other.kind is Kind.HEADING and other.level <= block.level for other in self.blocks)
                signs = (place == 0) + (block.level <= 1) + (rivals == 1)
                return line if signs >= 2 else None
        return None


_SPACES = [code for code in range(0x3001) if chr(code).isspace()]
# Controls, the soft hyphen, zero-width spaces, and the marks that reorder text on a terminal.
_INVISIBLE = [*range(0x20), *range(0x7F, 0xA0), 0xAD, 0x200B, *range(0x202A, 0x202F), 0x2060, *range(0x2066, 0x206A)]
_READS_AS = np.ones(0x110000, np.uint8)
_READS_AS[[*_INVISIBLE, 0xFEFF]] = 0
_READS_AS[_SPACES] = ord(" ")


def _clean(written: str, breaks: Ints) -> tuple[str, Ints]:
    """The text with a line end at each break but the first, single spaces elsewhere, and where characters went."""
    codes = code_points(written).copy()
    reads_as = _READS_AS[codes]
    codes[reads_as == ord(" ")] = ord(" ")
    codes[breaks] = ord("\n")
    keep: Bools = reads_as != 0
    keep[: breaks[0]] = False

    visible = codes[keep]
    repeated = np.r_[False, (visible[1:] == ord(" ")) & (visible[:-1] <= ord(" "))]
    keep[keep] = ~repeated
    visible = visible[~repeated]
    trailing = np.r_[(visible[:-1] == ord(" ")) & (visible[1:] == ord("\n")), False]
    keep[keep] = ~trailing
    keep[breaks[0]] = False

    gone = np.flatnonzero(~keep)
    return codes[keep].tobytes().decode("utf-32-le"), gone - np.arange(len(gone))
