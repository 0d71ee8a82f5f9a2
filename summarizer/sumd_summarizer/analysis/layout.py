"""Where each sentence stands: in the source, in its paragraph and under its heading."""

from dataclasses import dataclass

import numpy as np

from sumd_summarizer.arrays import Ints, Span, offsets_of
from sumd_summarizer.memo import once
from sumd_summarizer.readers.prose import Kind, Prose


@dataclass(frozen=True)
class Section:
    heading: str | None  # None for the text before the first heading.
    level: int
    parent: int  # Section 0 is its own parent, and every other one's ancestor.


@dataclass(frozen=True)
class Groups:
    """Consecutive sentences that belong together, as in a paragraph."""

    number: Ints  # For each sentence; groups count from 0, with none empty.
    offsets: Ints

    @classmethod
    def of(cls, labels: Ints) -> "Groups":
        opens = np.diff(labels, prepend=labels[:1] - 1) != 0
        return cls(np.cumsum(opens) - 1, np.r_[np.flatnonzero(opens), len(labels)])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def first(self) -> Ints:
        """The first sentence of each sentence's group."""
        return self.offsets[self.number]

    @property
    def place(self) -> Ints:
        """Each sentence's place in its group, from 0."""
        return np.arange(len(self.number)) - self.first

    @property
    def size(self) -> Ints:
        return np.diff(self.offsets)[self.number]


class Layout:
    def __init__(self, prose: Prose, starts: Ints, ends: Ints) -> None:
        self.prose = prose
        self.text_starts, self.text_ends = starts, ends
        self.starts, self.ends = prose.pieces.source_starts(starts), prose.pieces.source_ends(ends)

        lines = prose.text.split("\n")
        self.block: Ints = np.searchsorted(offsets_of([len(line) + 1 for line in lines]), starts, "right") - 1
        kinds = np.array([block.kind for block in prose.blocks], np.int8)
        headings = [number for number in np.flatnonzero(kinds == Kind.HEADING).tolist() if lines[number]]
        self.kind: Ints = kinds[self.block]
        self.section: Ints = np.searchsorted(headings, self.block)
        self.sections = [Section(None, 0, 0)]
        for number in headings:
            level, parent = prose.blocks[number].level, len(self.sections) - 1
            while parent and self.sections[parent].level >= level:
                parent = self.sections[parent].parent
            self.sections.append(Section(lines[number], level, parent))
        self.paragraphs, self.passages = Groups.of(self.block), Groups.of(self.section)

    @property
    @once
    def main_section(self) -> Ints:
        """Each sentence's outermost section, not counting one that wraps the whole text, as a title does."""
        parents = np.array([section.parent for section in self.sections])
        sizes = np.bincount(self.section, minlength=len(parents))
        for number in range(len(parents) - 1, 0, -1):
            sizes[parents[number]] += sizes[number]
        wraps = sizes > 0.9 * sizes[0]
        main = np.arange(len(parents))
        for number, parent in enumerate(parents.tolist()):
            main[number] = number if wraps[parent] else main[parent]
        return main[self.section]

    @property
    @once
    def main_sections(self) -> Groups:
        return Groups.of(self.main_section)

    def heading(self, sentence: int) -> str | None:
        return self.sections[self.section[sentence]].heading

    def speaker(self, sentence: int) -> str | None:
        return self.prose.blocks[self.block[sentence]].speaker

    def spans(self, sentence: int) -> tuple[Span, ...] | None:
        """The pieces of a sentence that something interrupts."""
        pieces = self.prose.pieces
        if not len(pieces.resumes):
            return None
        offsets = np.arange(self.text_starts[sentence], self.text_ends[sentence])
        offsets = offsets[[character != " " for character in self.prose.text[offsets[0] : offsets[-1] + 1]]]
        runs = Groups.of(np.searchsorted(pieces.resumes, pieces.at(offsets), "right"))
        starts = pieces.source_starts(offsets[runs.offsets[:-1]])
        ends = pieces.source_ends(offsets[runs.offsets[1:] - 1] + 1)
        return tuple(zip(starts.tolist(), ends.tolist(), strict=True)) if len(runs) > 1 else None
