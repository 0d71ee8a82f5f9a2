"""Which of a text's words a summary of it would use. Small trees judge each stem; sentences sum the chances."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.tagger import Tag
from sumd_summarizer.arrays import Floats, Numbers, ratio, standardised
from sumd_summarizer.features.berker_gungor import in_title, term_pairs
from sumd_summarizer.features.content import density, in_headings
from sumd_summarizer.features.evidence import citing_terms
from sumd_summarizer.features.form import code_share
from sumd_summarizer.features.registry import Case, Feature, Group
from sumd_summarizer.memo import once, once_with
from sumd_summarizer.readers.prose import Kind

TRAITS = 25


def stem_traits(document: Document) -> dict[str, Numbers]:
    """What is known of each stem. Stored models count on this order, so new traits go last."""
    terms, words, layout, chains = document.terms, document.words, document.layout, document.chains
    frequency, stem = terms.frequency, words.stem_of_form[words.form]
    uses = np.bincount(stem, minlength=terms.items)

    def token_mean(values: Numbers) -> Floats:
        return ratio(np.bincount(stem, values, terms.items), uses)

    def noun_mean(values: Numbers) -> Floats:
        return token_mean(np.r_[values, 0][document.nouns.of_token])

    def sentence_mean(values: Numbers) -> Floats:
        return ratio(terms.by_item(values[terms.line]), terms.holders)

    last_line, pair_frequency = np.zeros(terms.items, np.int32), np.zeros(terms.items)
    np.maximum.at(last_line, terms.item, terms.line)
    pairs, first, second = term_pairs(document)
    np.maximum.at(pair_frequency, np.r_[first, second], np.tile(pairs.frequency, 2))
    paragraphs, sections = (
        Bag.of(group.number[terms.line], terms.item, len(group), terms.items).holders / len(group)
        for group in (layout.paragraphs, layout.passages)
    )
    return {
        "frequency": frequency,
        "share_of_terms": ratio(frequency, frequency.sum()),
        "share_of_commonest": ratio(frequency, frequency.max()),
        "rarity": document.rarity,
        "tf_idf": ratio(frequency * document.rarity, (frequency * document.rarity).max()),
        "first_sentence": terms.first_line,
        "first_place": terms.first_line / len(document),
        "last_place": last_line / len(document),
        "early_uses": terms.by_item(1 / np.sqrt(terms.line + 2)),
        "paragraph_openings": terms.by_item((layout.paragraphs.place == 0)[terms.line]),
        "paragraphs": paragraphs,
        "sections": sections,
        "in_title": in_title(document),
        "in_headings": in_headings(document),
        "as_noun": token_mean(document.tags == Tag.NOUN),
        "as_name": token_mean(document.tags == Tag.NAME),
        "as_verb": token_mean((document.tags >= Tag.VERB) & (document.tags <= Tag.PARTICIPLE)),
        "as_adjective": token_mean(document.tags == Tag.ADJECTIVE),
        "chain_fellows": ratio(noun_mean(chains.lengths[chains.chain_of_noun] - chains.frequency), frequency.max()),
        "chain_score": ratio(noun_mean(chains.scores[chains.chain_of_noun]), chains.scores.max(initial=0)),
        "amid_code": sentence_mean(code_share(document)),
        "in_lists": sentence_mean(layout.kind == Kind.ITEM),
        "pair_frequency": pair_frequency,
        "letters": np.array(list(map(len, words.stems))),
        "text_size": np.full(terms.items, len(document)),
    }


@dataclass(frozen=True)
class Terms:
    """All that the key-word features need of a document."""

    traits: Floats  # A row for each stem.
    bag: Bag
    pairs: tuple[Bag, Numbers, Numbers]
    lengths: Floats

    def columns(self, chances: Floats) -> list[Floats]:
        """In the order of `KeyWords.features`."""
        pairs, first, second = self.pairs
        total = self.bag.total(chances)
        dense = density(total, self.lengths)
        phrases = density(pairs.total(chances[first] * chances[second]), self.lengths)
        relative = map(standardised, (dense, total, self.bag.mean(chances), phrases))
        return [dense, ratio(dense, dense.max()), *relative]


@once
def terms_of(document: Document) -> Terms:
    traits = np.array(list(stem_traits(document).values()), np.float32).T
    return Terms(traits, document.terms, term_pairs(document), document.words.lengths)


@dataclass(frozen=True, eq=False)
class KeyWords:
    predict: Callable[[Floats], Floats]

    def chances(self, terms: Terms) -> Floats:
        return self.predict(terms.traits).clip(0, 1)

    def features(self) -> list[Feature]:
        names = ("", "_beside_best", "_in_text", "_in_all", "_on_average", "_in_pairs")
        return [
            Feature(
                f"key_words{name}", Group.KEY_WORDS, partial(self._column, column), self._describe, True, rises=True
            )
            for column, name in enumerate(names)
        ]

    @once_with
    def _chances(self, document: Document) -> Floats:
        return self.chances(terms_of(document))

    @once_with
    def _columns(self, document: Document) -> list[Floats]:
        return terms_of(document).columns(self._chances(document))

    def _column(self, column: int, document: Document) -> Floats:
        return self._columns(document)[column]

    @once_with
    def _outstanding(self, document: Document) -> Floats:
        chances = self._chances(document)
        return chances * (chances >= min(0.25, chances.max() / 2))

    def _describe(self, case: Case) -> str:
        some, little = "carries the text's key words: {}", "has few of the text's key words for its length: {}"
        return citing_terms(self._outstanding, some, "has none of the text's key words", little)(case)
