"""Reading an edited copy of a text, with the result pointing into the text as it was."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sumd_summarizer.arrays import Ints, offsets_of, ranges
from sumd_summarizer.readers.prose import Pieces, Prose
from sumd_summarizer.readers.writer import pieces_after

Reader = Callable[[str], Prose]


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""
    interrupts: bool = False  # What is cut out is foreign to a sentence that runs across it.


def read_edited(source: str, edits: Iterable[Edit], read: Reader) -> Prose:
    """The prose that `read` finds after the edits, which are in order and do not overlap."""
    edits = list(edits)
    if not edits:
        return read(source)
    prose = read(edited(source, edits))
    return prose if prose.extracted else replace(prose, source=source, pieces=_restored(prose.pieces, edits))


def edited(source: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, text, _ in edits:
        parts += source[position:start], text
        position = end
    return "".join([*parts, source[position:]])


def _restored(pieces: Pieces, edits: list[Edit]) -> Pieces:
    """The pieces, cut wherever an edit starts or ends, and moved to their places in the source."""
    old = np.array([edit[:2] for edit in edits], np.int64)
    sizes = np.array([len(edit.text) for edit in edits])
    new_starts = old[:, 0] + offsets_of(sizes - (old[:, 1] - old[:, 0]))[:-1]
    new = np.column_stack([new_starts, new_starts + sizes])

    cuts = np.unique(new)
    first_cut = np.searchsorted(cuts, pieces.starts, "right")
    counts = np.maximum(np.searchsorted(cuts, pieces.ends, "left") - first_cut, 0) + 1
    parent = np.repeat(np.arange(len(counts)), counts)
    firsts = offsets_of(counts)
    next_cut = ranges(first_cut, counts)
    starts, ends = cuts.take(next_cut - 1, mode="clip"), cuts.take(next_cut, mode="clip")
    starts[firsts[:-1]], ends[firsts[1:] - 1] = pieces.starts, pieces.ends

    # A piece that reads shorter than its source keeps a character for its last part, which holds its end.
    last_offsets = np.maximum(pieces.offsets[1:] - 1, pieces.offsets[:-1])
    offsets = np.minimum(pieces.offsets[parent] + starts - pieces.starts[parent], last_offsets[parent])
    interruptions = new[[edit.interrupts for edit in edits], 1]
    resumes = np.union1d(firsts[pieces.resumes], pieces_after(interruptions, starts))

    source_starts = _moved(starts, np.searchsorted(new.ravel(), starts, "right"), new.ravel(), old.ravel())
    source_ends = _moved(ends, np.searchsorted(new.ravel(), ends, "left"), new.ravel(), old.ravel())
    at_cut = np.isin(ends, cuts)
    source_ends[at_cut] = old.ravel()[np.searchsorted(new.ravel(), ends[at_cut], "left")]
    return Pieces(
        np.append(offsets, pieces.offsets[-1]),
        source_starts,
        np.maximum(source_starts, source_ends),
        pieces.styles[parent],
        resumes,
        pieces.dropped,
    )


def _moved(places: Ints, passed: Ints, new: Ints, old: Ints) -> Ints:
    """Offsets in the copy as offsets in the source, given how many of the edits' bounds each has passed."""
    shifts = np.r_[0, old - new]
    return np.minimum(places + shifts[passed], np.r_[old, np.iinfo(np.int64).max][passed])
