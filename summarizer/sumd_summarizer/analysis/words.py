"""The tokens of many lines. Python touches each distinct word once; arrays do the rest."""

from collections.abc import Collection
from itertools import chain
from zlib import crc32

import numpy as np

from sumd_summarizer.analysis.languages import Language
from sumd_summarizer.arrays import Bools, Floats, Ints, Numbers, numbered, offsets_of, ranges
from sumd_summarizer.memo import once


class Words:
    """A token is a word or a mark. Tokens share spellings, spellings share lower-case forms, and forms share stems."""

    def __init__(self, lines: list[str], language: Language) -> None:
        runs, run_ids = numbered(chain.from_iterable(line.split(" ") for line in lines))
        parts = list(map(language.tokens, runs))
        self.spellings, part_ids = numbered(chain.from_iterable(parts))
        part_offsets = offsets_of(list(map(len, parts)))
        sizes = np.diff(part_offsets)[run_ids]

        self.spaced_lengths: Ints = np.array([line.count(" ") + 1 for line in lines], np.int32)
        self.offsets = offsets_of(sizes)[offsets_of(self.spaced_lengths)]
        self.forms, self.form_of_spelling = numbered(word.casefold().replace("’", "'") for word in self.spellings)
        self.stems, self.stem_of_form = numbered(language.stems(self.forms))
        self.is_word: Bools = np.array([form[0].isalnum() for form in self.forms], bool)
        self.is_term: Bools = self.is_word & ~self.among(language.stop_words)

        # One value for each token.
        self.spelling: Ints = part_ids[ranges(part_offsets[run_ids], sizes)]
        self.form: Ints = self.form_of_spelling[self.spelling]
        self.line: Ints = np.repeat(np.arange(len(lines), dtype=np.int32), np.diff(self.offsets))

    def __len__(self) -> int:
        return len(self.spaced_lengths)

    def of(self, line: int) -> slice:
        """The tokens of one line."""
        return slice(self.offsets[line], self.offsets[line + 1])

    def among(self, wanted: Collection[str]) -> Bools:
        """Which forms are in a list of lower-case words."""
        return np.fromiter(map(wanted.__contains__, self.forms), bool, len(self.forms))

    def total(self, token_values: Numbers) -> Floats:
        """The sum over each line's tokens."""
        return np.bincount(self.line, token_values, len(self)).astype(float)

    def count(self, form_flags: Bools) -> Floats:
        """How many of each line's tokens have a flagged form."""
        return np.bincount(self.line[form_flags[self.form]], minlength=len(self)).astype(float)

    @property
    @once
    def lengths(self) -> Floats:
        """Words in each line."""
        return self.count(self.is_word)

    @property
    @once
    def first_word(self) -> Ints:
        """The token that holds each line's first word, where every line has one."""
        tokens = np.flatnonzero(self.is_word[self.form])
        return tokens[np.searchsorted(tokens, self.offsets[:-1]).clip(max=len(tokens) - 1)]

    @property
    @once
    def stem_hashes(self) -> Ints:
        """A number for each stem that is the same in every text and every process."""
        return np.fromiter((crc32(stem.encode()) for stem in self.stems), np.int64, len(self.stems))
