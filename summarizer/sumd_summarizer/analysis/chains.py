"""Lexical chains, as in section 2.2 of Berker and Güngör (2012): nouns grouped by the senses that they share."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sumd_summarizer.analysis.wordnet import WordNet
from sumd_summarizer.arrays import Bools, Floats, Ints, numbered, ratio
from sumd_summarizer.memo import once

DEPTH = 1  # How many steps of "is a kind of" still relate two senses.


@dataclass(frozen=True)
class Chains:
    chain_of_noun: Ints
    frequency: Floats  # Of each noun.

    @property
    def lengths(self) -> Floats:
        return np.bincount(self.chain_of_noun, self.frequency).astype(float)

    @property
    @once
    def scores(self) -> Floats:
        """Length times homogeneity."""
        return self.lengths * (1 - ratio(np.bincount(self.chain_of_noun), self.lengths))

    def strong(self, deviations: float) -> Bools:
        """Which chains stand out from the mean. Where none does, as in a short text, the best that repeat a noun."""
        scores = self.scores
        if not len(scores):
            return np.zeros(0, bool)
        outstanding: Bools = scores > scores.mean() + deviations * scores.std()
        return outstanding if outstanding.any() else (scores > 0) & (scores == scores.max())


def build_chains(wordnet: WordNet, entries: Ints, frequency: Floats) -> Chains:
    """Chain the distinct nouns of a text, least ambiguous first."""
    candidates = [wordnet.senses[entry] for entry in entries.tolist()]
    builder = ChainBuilder(wordnet, DEPTH)
    for noun in sorted(range(len(candidates)), key=lambda noun: len(candidates[noun])):
        builder.add(noun, candidates[noun])
    return Chains(numbered(builder.founder[noun] for noun in range(len(candidates)))[1], frequency)


Member = tuple[int, int]  # A noun, in one of its senses.


class ChainBuilder:
    """Members are indexed by synset, so a new noun finds its relatives without being compared with every chain."""

    def __init__(self, wordnet: WordNet, depth: int) -> None:
        self.founder: dict[int, int] = {}  # A chain is known by the noun that began it.
        self.settled: dict[int, int] = {}  # A noun that is not here still heads one chain for each of its senses.
        self._wordnet = wordnet
        self._depth = depth
        self._at: defaultdict[int, list[Member]] = defaultdict(list)
        self._below: defaultdict[int, list[Member]] = defaultdict(list)
        self._children: defaultdict[int, list[Member]] = defaultdict(list)

    def add(self, noun: int, senses: list[int]) -> None:
        lineages = []
        for sense in senses:
            parents, ancestors = self._lineage(sense)
            if relative := self._relative(sense, parents, ancestors):
                other, other_sense = relative
                self.settled |= {other: other_sense, noun: sense}
                self.founder[noun] = self.founder[other]
                self._index(noun, sense, parents, ancestors)
                return
            lineages.append((sense, parents, ancestors))
        self.founder[noun] = noun
        for lineage in lineages:
            self._index(noun, *lineage)

    def _lineage(self, sense: int) -> tuple[list[int], list[int]]:
        parents = ancestors = level = self._wordnet.hypernyms[sense]
        for _ in range(self._depth - 1):
            level = [above for synset in level for above in self._wordnet.hypernyms[synset]]
            ancestors = ancestors + level
        return parents, ancestors

    def _relative(self, sense: int, parents: list[int], ancestors: list[int]) -> Member | None:
        """A member with the same sense, or above it, or below it, or under the same parent."""
        return (
            self._first(self._at, (sense, *ancestors))
            or self._first(self._below, (sense,))
            or self._first(self._children, parents)
        )

    def _first(self, index: dict[int, list[Member]], synsets: Iterable[int]) -> Member | None:
        for synset in synsets:
            for noun, sense in index.get(synset, ()):
                if self.settled.get(noun, sense) == sense:
                    return noun, sense
        return None

    def _index(self, noun: int, sense: int, parents: list[int], ancestors: list[int]) -> None:
        member = noun, sense
        self._at[sense].append(member)
        for synset in ancestors:
            self._below[synset].append(member)
        for synset in parents:
            self._children[synset].append(member)
