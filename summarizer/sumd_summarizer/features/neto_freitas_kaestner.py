"""Features (a) to (m) of Neto, Freitas and Kaestner (2002). Their (b) is the 2012 paper's `relative_length`."""

from collections.abc import Callable

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.tagger import Tag
from sumd_summarizer.analysis.tree import LEFT, LEVELS, NONE, Tree, build_tree
from sumd_summarizer.arrays import Bools, Floats, Ints, ratio, top
from sumd_summarizer.features.berker_gungor import (
    describe_names,
    describe_shared,
    describe_title,
    distinctive_repeats,
    scaled,
)
from sumd_summarizer.features.evidence import citing, citing_terms, counted, heaviest_tokens, place_in_text
from sumd_summarizer.features.registry import Case, Describe, Group, feature
from sumd_summarizer.memo import once

CONTINUOUS = (
    "mean_tf_isf",
    "relative_length",
    "position_percentile",
    "similarity_to_title",
    "similarity_to_keywords",
    "sentence_to_sentence_cohesion",
    "sentence_to_centroid_cohesion",
    "tree_depth",
)
# The other features, and how many values each takes, counting from 0.
DISCRETE = {
    **dict.fromkeys(("tree_position_1", "tree_position_2", "tree_position_3", "tree_position_4"), 3),
    **dict.fromkeys(("main_concepts", "proper_names", "anaphors", "non_essential_information"), 2),
}
FEATURES = (*CONTINUOUS, *DISCRETE)

DERIVED_KEYWORDS = 10
MAIN_CONCEPTS = 15
OPENING_WORDS = 6

_ANAPHORS = "he her hers him his it its latter former she such that their theirs them these they this those"
_MARKERS = """
    additionally also although anyway because besides furthermore incidentally likewise meanwhile moreover namely
    similarly whereas
"""
ANAPHORS, MARKERS = frozenset(_ANAPHORS.split()), frozenset(_MARKERS.split())


@once
def inverse_sentence_frequency(document: Document) -> Floats:
    """For each stem."""
    return np.log(len(document) / np.maximum(document.terms.holders, 1))


@once
def _vectors(document: Document) -> Floats:
    """For each entry of `terms`, its weight in the sentence's TF-ISF vector of length 1."""
    return document.terms.unit_rows(inverse_sentence_frequency(document))


def _counts(document: Document, query: Bag) -> Floats:
    """How often other lines use each of the text's stems."""
    return query.frequency[: document.terms.items]


def _cosines(document: Document, stem_counts: Floats) -> Floats:
    """A stem that no sentence holds has no inverse sentence frequency, and so no part in the query."""
    weights = inverse_sentence_frequency(document) * (document.terms.holders > 0)
    return document.terms.cosines(_vectors(document), stem_counts * weights)


def similarity_to(document: Document, lines: list[str]) -> Floats:
    """Each sentence's cosine with some other text, taken as one query."""
    return _cosines(document, _counts(document, document.terms_of(lines)))


def _describe_rarity(case: Case) -> str:
    some = "has words that few other sentences use: {}" if case.value > 0.5 else "has mostly common words; rarest: {}"
    return citing_terms(inverse_sentence_frequency, some, "has no word that sets it apart")(case)


@feature(Group.KEY_WORDS, _describe_rarity)
def mean_tf_isf(document: Document) -> Floats:
    terms = document.terms
    return scaled(ratio(terms.by_line(terms.count * inverse_sentence_frequency(document)[terms.item]), terms.sizes))


@feature(Group.POSITION, place_in_text)
def position_percentile(document: Document) -> Floats:
    return ratio(np.arange(len(document)), len(document) - 1)


@feature(Group.TITLE, describe_title)
def similarity_to_title(document: Document) -> Floats:
    return _cosines(document, _counts(document, document.title_terms))


@once
def _keyword_counts(document: Document) -> Floats:
    """For each stem. A text with no keywords gets the terms that it repeats most, weighted by their rarity."""
    if document.keywords:
        return _counts(document, document.terms_of(list(document.keywords)))
    weights = distinctive_repeats(document)
    return (top(weights, DERIVED_KEYWORDS) & (weights > 0)).astype(float)


@feature(
    Group.KEY_WORDS,
    citing_terms(_keyword_counts, "has the keywords {}", "has none of the keywords", "of the keywords, has only {}"),
)
def similarity_to_keywords(document: Document) -> Floats:
    return _cosines(document, _keyword_counts(document))


@feature(Group.KEY_WORDS, describe_shared)
def sentence_to_sentence_cohesion(document: Document) -> Floats:
    """A sum of cosines is one product with the sum of the other vectors, so no pair is ever formed."""
    terms, vectors = document.terms, _vectors(document)
    return scaled(terms.by_line(vectors * (terms.by_item(vectors)[terms.item] - vectors)))


@once
def _centroid(document: Document) -> Floats:
    return document.terms.frequency * inverse_sentence_frequency(document) / len(document)


@feature(
    Group.KEY_WORDS,
    citing_terms(
        _centroid,
        "resembles the text as a whole, through {}",
        "has nothing in common with the text as a whole",
        "resembles the text as a whole only through {}",
    ),
)
def sentence_to_centroid_cohesion(document: Document) -> Floats:
    return scaled(document.terms.cosines(_vectors(document), _centroid(document)))


@once
def _tree(document: Document) -> Tree:
    return build_tree(document.terms, _vectors(document))


def _describe_depth(case: Case) -> str:
    return f"lies {counted(case.value, 'level')} down in the tree that groups similar sentences"


@feature(Group.THEMES, _describe_depth)
def tree_depth(document: Document) -> Ints:
    return _tree(document).depths


@once
def _group_sizes(document: Document) -> list[Ints]:
    """For each level, how many sentences have come the same way as each."""
    ways = (_tree(document).paths * 3 ** np.arange(LEVELS)).cumsum(axis=1)
    return [np.bincount(way)[way] for way in ways.T]


def _describe_branch(level: int) -> Describe:
    def describe(case: Case) -> str:
        if case.value == NONE:
            return f"stands alone before split {level} of the tree that groups similar sentences"
        size = counted(int(_group_sizes(case.document)[level - 1][case.sentence]), "sentence")
        side = "earlier" if case.value == LEFT else "later"
        return f"is in the {side} group, of {size}, at split {level} of the tree that groups similar sentences"

    return describe


@feature(Group.THEMES, _describe_branch(1))
def tree_position_1(document: Document) -> Ints:
    return _tree(document).paths[:, 0]


@feature(Group.THEMES, _describe_branch(2))
def tree_position_2(document: Document) -> Ints:
    return _tree(document).paths[:, 1]


@feature(Group.THEMES, _describe_branch(3))
def tree_position_3(document: Document) -> Ints:
    return _tree(document).paths[:, 2]


@feature(Group.THEMES, _describe_branch(4))
def tree_position_4(document: Document) -> Ints:
    return _tree(document).paths[:, 3]


@once
def _is_main_concept(document: Document) -> Bools:
    """For each token. Nouns go by their stems here, since a text's subject is often a word that WordNet lacks."""
    words = document.words
    is_noun, stems = (document.tags == Tag.NOUN) & words.is_term[words.form], words.stem_of_form[words.form]
    nouns = Bag.of(words.line[is_noun], stems[is_noun], len(document), len(words.stems))
    return is_noun & top(nouns.holders, MAIN_CONCEPTS)[stems]


@once
def _is_opening_anaphor(document: Document) -> Bools:
    """For each token."""
    words = document.words
    words_before = np.r_[0, np.cumsum(words.is_word[words.form])]
    place = words_before[:-1] - words_before[words.offsets[words.line]]
    return words.among(ANAPHORS)[words.form] & (place < OPENING_WORDS)


@once
def _is_marker(document: Document) -> Bools:
    """For each token."""
    return document.words.among(MARKERS)[document.words.form]


def _citing_tokens(flags: Callable[[Document], Bools], some: str, none: str) -> Describe:
    def find(case: Case) -> list[str]:
        return heaviest_tokens(case, flags(case.document)[case.document.words.of(case.sentence)])

    return citing(find, some, none)


@feature(
    Group.THEMES,
    _citing_tokens(_is_main_concept, "mentions the text's main concepts: {}", "mentions none of the main concepts"),
    english_only=True,
)
def main_concepts(document: Document) -> Bools:
    return document.words.total(_is_main_concept(document)) > 0


@feature(Group.DETAILS, describe_names, english_only=True)
def proper_names(document: Document) -> Bools:
    return document.words.total(document.tags == Tag.NAME) > 0


@feature(
    Group.CONTEXT,
    _citing_tokens(_is_opening_anaphor, "refers back with {}", "opens with no word that refers back"),
    english_only=True,
)
def anaphors(document: Document) -> Bools:
    return document.words.total(_is_opening_anaphor(document)) > 0


@feature(
    Group.WORDING,
    _citing_tokens(_is_marker, "marks a side remark with {}", "has no word that marks a side remark"),
    english_only=True,
)
def non_essential_information(document: Document) -> Bools:
    return document.words.total(_is_marker(document)) > 0
