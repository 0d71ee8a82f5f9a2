"""One shared analysis of a text. Each part is worked out when a feature first asks for it."""

from dataclasses import dataclass

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.chains import Chains, build_chains
from sumd_summarizer.analysis.frequencies import inverse_document_frequency
from sumd_summarizer.analysis.languages import language_of
from sumd_summarizer.analysis.layout import Layout
from sumd_summarizer.analysis.sentences import split_sentences
from sumd_summarizer.analysis.tagger import Tag, tagger
from sumd_summarizer.analysis.wordnet import UNKNOWN, wordnet
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Bools, Floats, Ints, Span
from sumd_summarizer.memo import once
from sumd_summarizer.readers.prose import Prose


@dataclass(frozen=True)
class Nouns:
    """The distinct nouns that WordNet knows, by base form."""

    entries: Ints
    of_token: Ints  # -1 for a token that is none of them.
    bag: Bag


class Document:
    """The sentences of some prose, or only those that touch the stretch of source `within`, less any to `omit`."""

    def __init__(
        self,
        prose: Prose,
        *,
        language: str | None = None,
        title: str | None = None,
        keywords: tuple[str, ...] = (),
        within: Span | None = None,
        omit: Bools | None = None,
    ) -> None:
        self.prose = prose
        self.language = language_of(prose.text, language)
        self.title = title or prose.title
        self.keywords = keywords or prose.keywords
        starts, ends = split_sentences(prose, self.language)
        if omit is not None:
            starts, ends = starts[~omit], ends[~omit]
        if within:
            touching = (prose.pieces.source_ends(ends) > within[0]) & (prose.pieces.source_starts(starts) < within[1])
            starts, ends = starts[touching], ends[touching]
        self.layout = Layout(prose, starts, ends)
        self.sentences = [prose.text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    @once
    def words(self) -> Words:
        return Words(self.sentences, self.language)

    @property
    @once
    def terms(self) -> Bag:
        """The stems in each sentence, stop words aside."""
        return Bag.of_terms(self.words)

    @property
    @once
    def stem_numbers(self) -> dict[str, int]:
        return {stem: number for number, stem in enumerate(self.words.stems)}

    def terms_of(self, lines: list[str]) -> Bag:
        """The terms of other lines, such as the title. Those that no sentence has are numbered after the text's own."""
        words = Words([" ".join(line.split()) for line in lines], self.language)
        bag, own = Bag.of_terms(words), self.terms.items
        numbers = np.array([self.stem_numbers.get(stem, own + i) for i, stem in enumerate(words.stems)], int)
        return Bag.of(bag.line.repeat(bag.count), numbers[bag.item].repeat(bag.count), len(lines), own + len(numbers))

    @property
    @once
    def title_terms(self) -> Bag:
        return self.terms_of([self.title or ""])

    @property
    @once
    def own_headings(self) -> list[str | None]:
        """Each section's heading, or None where it has none but the title."""
        return [section.heading if section.heading != self.title else None for section in self.layout.sections]

    @property
    @once
    def rarity(self) -> Floats:
        """Each stem's inverse document frequency. There is a table for English alone; elsewhere sentences stand in."""
        if self.language.is_english:
            return inverse_document_frequency(self.words.stem_hashes)
        return np.log((len(self) + 1) / (self.terms.holders + 0.5))

    @property
    @once
    def vectors(self) -> Floats:
        """For each entry of `terms`, its weight in the sentence's TF-IDF vector of length 1."""
        return self.terms.unit_rows(self.rarity)

    @property
    @once
    def wordnet_entries(self) -> Ints:
        """For each form."""
        return wordnet().entries(self.words.forms)

    @property
    @once
    def tags(self) -> Ints:
        """For each token. Only English is tagged."""
        if not self.language.is_english:
            return np.full(len(self.words.form), Tag.OTHER, np.int8)
        return tagger().tag(self.words, wordnet().classes[self.wordnet_entries])

    @property
    @once
    def nouns(self) -> Nouns:
        words = self.words
        # WordNet lists every letter and numeral as a noun, but in a text they are labels.
        eligible = words.is_term & np.array([len(form) > 1 and form.isalpha() for form in words.forms], bool)
        bases = np.where(eligible, wordnet().nouns[self.wordnet_entries], UNKNOWN)[words.form]
        tokens = np.flatnonzero((self.tags == Tag.NOUN) & (bases != UNKNOWN))
        entries, numbers = np.unique(bases[tokens], return_inverse=True)
        of_token = np.full(len(bases), -1, np.int32)
        of_token[tokens] = numbers
        return Nouns(entries, of_token, Bag.of(words.line[tokens], numbers, len(self), len(entries)))

    @property
    @once
    def chains(self) -> Chains:
        return build_chains(wordnet(), self.nouns.entries, self.nouns.bag.frequency)

    def token_spans(self, tokens: Ints) -> list[Span]:
        """Where some tokens, given in order, stand in the source."""
        words, found = self.words, {}
        for sentence in np.unique(words.line[tokens]).tolist():
            end = int(self.layout.text_starts[sentence])
            for token, spelling in enumerate(words.spelling[words.of(sentence)].tolist(), words.offsets[sentence]):
                start = self.prose.text.index(words.spellings[spelling], end)
                end = start + len(words.spellings[spelling])
                found[token] = start, end
        starts, ends = np.array([found[token] for token in tokens.tolist()]).T
        pieces = self.prose.pieces
        return list(zip(pieces.source_starts(starts).tolist(), pieces.source_ends(ends).tolist(), strict=True))
