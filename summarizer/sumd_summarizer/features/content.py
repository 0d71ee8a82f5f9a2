"""What a sentence says, measured against the title, the opening and the rest of the text."""

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Ints, Numbers, ratio, standardised
from sumd_summarizer.features.berker_gungor import (
    describe_chain,
    describe_distinctive,
    describe_phrases,
    describe_shared,
    describe_title,
    in_title,
    term_pairs,
)
from sumd_summarizer.features.evidence import by_effect, citing_terms
from sumd_summarizer.features.registry import Case, Describe, Group, feature
from sumd_summarizer.memo import once

_OPENING = 3  # Sentences.


def density(totals: Numbers, lengths: Numbers) -> Floats:
    """An amount for each word spent, with a fixed cost that keeps scraps from winning."""
    return totals / (lengths + 8)


def _density(document: Document, totals: Numbers) -> Floats:
    return density(totals, document.words.lengths)


@feature(Group.TITLE, describe_title, rises=True, relative=True)
def title_cover(document: Document) -> Floats:
    weights = in_title(document) * document.rarity
    return ratio(document.terms.total(weights), float(weights.sum()))


@feature(Group.TITLE, describe_title, rises=True)
def title_words_introduced(document: Document) -> Floats:
    terms, weights = document.terms, in_title(document) * document.rarity
    return ratio(np.bincount(terms.first_line, weights, len(document) + 1)[:-1], float(weights.sum()))


@feature(Group.TITLE, describe_title, rises=True)
def title_word_early(document: Document) -> Floats:
    """A sentence that starts with the title's words is usually about the text's subject."""
    words = document.words
    tokens = np.flatnonzero((in_title(document)[words.stem_of_form] & words.is_term)[words.form])
    earliness = np.zeros(len(document))
    np.maximum.at(earliness, words.line[tokens], 1 / (1 + tokens - words.offsets[words.line[tokens]]))
    return earliness


@once
def in_headings(document: Document) -> Ints:
    """For each stem, how many headings hold it."""
    headings = [section.heading or "" for section in document.layout.sections]
    return document.terms_of(headings).holders[: document.terms.items]


@feature(
    Group.SECTION,
    citing_terms(
        in_headings, "shares {} with the headings", "shares no word with a heading", "shares only {} with the headings"
    ),
    rises=True,
)
def heading_words(document: Document) -> Floats:
    return standardised(_density(document, document.terms.total(np.log1p(in_headings(document)))))


@feature(Group.KEY_WORDS, describe_distinctive, rises=True, relative=True)
def topic_cosine(document: Document) -> Floats:
    """With the text as a whole, the sentence's own part left out."""
    terms, vectors = document.terms, document.vectors
    whole = terms.by_item(vectors)
    return ratio(terms.by_line(vectors * (whole[terms.item] - vectors)), float(np.sqrt(np.sum(whole**2))))


@feature(Group.KEY_WORDS, describe_shared, rises=True)
def shared_words(document: Document) -> Floats:
    return standardised(_density(document, document.terms.total(np.log(document.terms.holders.clip(1)))))


@feature(Group.KEY_WORDS, describe_phrases, rises=True, relative=True)
def repeated_phrases(document: Document) -> Floats:
    pairs = term_pairs(document)[0]
    return _density(document, pairs.total(np.log(pairs.holders)))


@once
def _lone(document: Document) -> Numbers:
    return (document.terms.holders == 1) * document.rarity


@feature(Group.KEY_WORDS, citing_terms(_lone, "is alone in using {}", "has no word that is not used elsewhere"))
def lone_words(document: Document) -> Floats:
    return ratio(document.terms.total(document.terms.holders == 1), document.terms.sizes)


@once
def _in_opening(document: Document) -> Floats:
    return (document.terms.first_line < _OPENING) * document.rarity


def _describe_opening(case: Case) -> str:
    if case.sentence < _OPENING:
        return "is part of the text's opening"
    return citing_terms(_in_opening, "takes up {} from the opening", "takes up nothing from the opening")(case)


@feature(Group.CONTEXT, _describe_opening)
def opening_cosine(document: Document) -> Floats:
    return document.terms.cosines(document.vectors, _in_opening(document))


def _describe_introduced(case: Case) -> str:
    def introduced(document: Document) -> Numbers:
        return (document.terms.first_line == case.sentence) * (document.terms.holders - 1)

    some, little = "introduces {}, which the text goes on to use", "introduces little that comes up again: {}"
    return citing_terms(introduced, some, "introduces nothing that comes up again", little)(case)


@feature(Group.NOVELTY, _describe_introduced, rises=True, relative=True)
def words_introduced(document: Document) -> Floats:
    terms = document.terms
    weights = np.log(terms.holders.clip(1)) * document.rarity
    return _density(document, np.bincount(terms.first_line, weights, len(document) + 1)[:-1])


def _describe_looking_ahead(case: Case) -> str:
    if not case.value:
        return "has no word that comes up again later"
    return "mostly brings up what comes later" if case.value > 0.5 else "mostly takes up what was already said"


@feature(Group.NOVELTY, _describe_looking_ahead)
def looks_ahead(document: Document) -> Floats:
    terms = document.terms
    by_stem = np.argsort(terms.item, kind="stable")
    earlier = np.empty(len(by_stem))
    earlier[by_stem] = np.arange(len(by_stem)) - (np.cumsum(terms.holders) - terms.holders)[terms.item[by_stem]]
    others = terms.holders[terms.item] - 1
    return ratio(terms.by_line(ratio(others - earlier, others)), terms.by_line(others > 0))


@once
def _cosine_with_previous(document: Document) -> Floats:
    terms, vectors = document.terms, document.vectors
    keys = terms.line.astype(np.int64) * terms.items + terms.item
    places = np.searchsorted(keys, keys - terms.items)
    return terms.by_line(vectors * vectors[places] * (keys[places] == keys - terms.items))


def _describe_link(neighbour: str) -> Describe:
    return lambda case: f"has {'much' if case.value > 0.2 else 'little'} in common with the {neighbour} sentence"


@feature(Group.CONTEXT, _describe_link("previous"))
def previous_cosine(document: Document) -> Floats:
    return _cosine_with_previous(document)


@feature(Group.CONTEXT, _describe_link("next"))
def next_cosine(document: Document) -> Floats:
    return np.roll(_cosine_with_previous(document), -1)


def nearby(values: Numbers, reach: int) -> Floats:
    """The mean over the other sentences within reach."""
    sums = np.r_[0, np.cumsum(values)]
    places = np.arange(len(values))
    low, high = (places - reach).clip(0), (places + reach + 1).clip(max=len(values))
    return ratio(sums[high] - sums[low] - values, high - low - 1)


describe_surroundings = by_effect("is in a passage close to the main topic", "is in a passage away from the main topic")


@feature(Group.CONTEXT, describe_surroundings, rises=True)
def topic_nearby(document: Document) -> Floats:
    return nearby(standardised(topic_cosine(document)), 2)


@once
def chain_strength(document: Document) -> Floats:
    """For each noun, the logarithm of its chain's score."""
    return np.log1p(document.chains.scores)[document.chains.chain_of_noun]


@feature(Group.THEMES, describe_chain, english_only=True, rises=True)
def chain_density(document: Document) -> Floats:
    return standardised(_density(document, document.nouns.bag.total(chain_strength(document))))


@feature(Group.THEMES, describe_chain, english_only=True, rises=True)
def chains_joined(document: Document) -> Floats:
    """A sentence that ties several themes together tends to sum them up."""
    bag, chains = document.nouns.bag, document.chains
    themes = Bag.of(bag.line, chains.chain_of_noun[bag.item], len(document), len(chains.scores))
    return standardised(_density(document, themes.total(np.log(themes.holders))))
