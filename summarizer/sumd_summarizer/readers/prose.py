"""What every reader produces: blocks of clean text that point back into the untouched source."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sumd_summarizer.arrays import Ints, offsets_of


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
        return np.minimum(self.starts[piece] + self._written(offsets) - self.offsets[piece], self.ends[piece])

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


Piece = tuple[str, int, int, int]  # What it reads as, its start and end in the source, and its style.
Draft = tuple[Block, list[Piece]]  # A block as its reader wrote it.
