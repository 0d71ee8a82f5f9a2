"""The twelve features of Berker and Güngör (2012). Each is divided by its maximum in the text."""

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.links import Links
from sumd_summarizer.analysis.tagger import Tag
from sumd_summarizer.analysis.wordnet import wordnet
from sumd_summarizer.arrays import Bools, Floats, Ints, Numbers, ranges, ratio
from sumd_summarizer.features.evidence import (
    citing,
    citing_terms,
    heaviest_tokens,
    length_in_words,
    place_in_text,
    quoted,
)
from sumd_summarizer.features.registry import Case, Group, feature
from sumd_summarizer.memo import once

FEATURES = (
    "sentence_location",
    "relative_length",
    "average_tf",
    "average_tf_idf",
    "title_overlap",
    "cue_words",
    "named_entities",
    "numerical_data",
    "centrality",
    "synonym_links",
    "cooccurrence_links",
    "lexical_chains",
)

_CUE_WORDS = """
    aim aims best certainly chiefly clearly conclude conclusion consequently critical crucial definitely demonstrate
    demonstrates especially essential essentially fundamental goal greatest important importantly indeed introduce
    introduces key main mainly major notably novel objective overall particularly primarily primary principal propose
    proposes purpose remarkable show shows significant significantly substantially summary ultimately
"""
CUE_WORDS = frozenset(_CUE_WORDS.split())


def scaled(values: Numbers) -> Floats:
    return ratio(values, float(values.max()))


@feature(Group.POSITION, place_in_text, rises=True)
def sentence_location(document: Document) -> Floats:
    return np.maximum(5 - np.arange(len(document)), 0) / 5


@feature(Group.LENGTH, length_in_words)
def relative_length(document: Document) -> Floats:
    return scaled(document.words.lengths)


@once
def repeats(document: Document) -> Floats:
    """How often each stem occurs after the first time."""
    return document.terms.frequency - 1


@once
def distinctive_repeats(document: Document) -> Floats:
    return repeats(document) * document.rarity


FREQUENT = ("uses words that the text keeps returning to: {}", "uses no word that the text repeats")
_describe_frequent = citing_terms(repeats, *FREQUENT, "uses few of the text's frequent words: {}")
describe_distinctive = citing_terms(distinctive_repeats, *FREQUENT, "uses few of the text's frequent words: {}")


@feature(Group.KEY_WORDS, _describe_frequent, rises=True)
def average_tf(document: Document) -> Floats:
    return scaled(document.terms.mean(document.terms.frequency))


@feature(Group.KEY_WORDS, describe_distinctive, rises=True)
def average_tf_idf(document: Document) -> Floats:
    return scaled(document.terms.mean(document.terms.frequency * document.rarity))


@once
def in_title(document: Document) -> Bools:
    """For each stem."""
    return document.title_terms.holders[: document.terms.items] > 0


def describe_title(case: Case) -> str:
    none = "shares no word with the title" if case.document.title else "the text has no title to compare it with"
    return citing_terms(in_title, "shares {} with the title", none, "shares only {} with the title")(case)


@feature(Group.TITLE, describe_title, rises=True)
def title_overlap(document: Document) -> Floats:
    shared = document.terms.total(in_title(document))
    return scaled(ratio(shared, document.terms.sizes + len(document.title_terms.item) - shared))


@once
def _is_cue(document: Document) -> Bools:
    return document.words.among(CUE_WORDS)


def _cues(case: Case) -> list[str]:
    words = case.document.words
    return heaviest_tokens(case, _is_cue(case.document)[words.form[words.of(case.sentence)]])


@feature(Group.WORDING, citing(_cues, "signals a main point with {}", "has no word of emphasis"), english_only=True)
def cue_words(document: Document) -> Floats:
    return scaled(ratio(document.words.count(_is_cue(document)), document.words.lengths))


def names(case: Case) -> list[str]:
    words, tokens = case.document.words, case.document.words.of(case.sentence)
    named = zip(words.spelling[tokens].tolist(), (case.document.tags[tokens] == Tag.NAME).tolist(), strict=True)
    runs = " ".join(words.spellings[spelling] if is_name else "\n" for spelling, is_name in named).split("\n")
    return [run.strip() for run in runs if any(map(str.isalpha, run))]


describe_names = citing(names, "names {}", "has no proper name")


@feature(Group.DETAILS, describe_names, english_only=True)
def named_entities(document: Document) -> Floats:
    words, is_name = document.words, document.tags == Tag.NAME
    continues = np.r_[False, is_name[:-1] & (words.line[1:] == words.line[:-1])]
    return scaled(ratio(words.total(is_name & ~continues), words.lengths))


@once
def _is_number(document: Document) -> Bools:
    return np.array([form[0].isdigit() for form in document.words.forms], bool)


def _numbers(case: Case) -> list[str]:
    words = case.document.words
    return heaviest_tokens(case, _is_number(case.document)[words.form[words.of(case.sentence)]])


@feature(Group.DETAILS, citing(_numbers, "gives figures: {}", "gives no figures"))
def numerical_data(document: Document) -> Floats:
    return scaled(ratio(document.words.count(_is_number(document)), document.words.lengths))


@once
def other_holders(document: Document) -> Ints:
    return document.terms.holders - 1


describe_shared = citing_terms(
    other_holders,
    "shares {} with other sentences",
    "shares no word with any other sentence",
    "shares little with other sentences, mainly {}",
)


@feature(Group.KEY_WORDS, describe_shared)
def centrality(document: Document) -> Floats:
    return scaled(document.terms.total(other_holders(document) > 0))


@once
def _synonyms(document: Document) -> Links:
    """Nouns that share a synset, as each does with itself."""
    nouns, synsets = wordnet().senses.of(document.nouns.entries)
    order = synsets.argsort()
    nouns, synsets, places = nouns[order], synsets[order], np.arange(len(order))
    partners = synsets.searchsorted(synsets, "right") - places  # Itself, and those after it in the same synset.
    return Links(document.nouns.bag, nouns.repeat(partners), nouns[ranges(places, partners)])


def _linked_nouns(case: Case) -> list[str]:
    nouns = case.document.nouns.of_token[case.document.words.of(case.sentence)]
    return heaviest_tokens(case, np.r_[_synonyms(case.document).reach - 1, 0][nouns])


@feature(
    Group.THEMES,
    citing(
        _linked_nouns,
        "speaks of {}, as other sentences do in the same or other words",
        "speaks of nothing that another sentence does",
        "shares few subjects with other sentences, mainly {}",
    ),
    english_only=True,
    rises=True,
)
def synonym_links(document: Document) -> Floats:
    return scaled(_synonyms(document).to_other_lines())


@once
def term_pairs(document: Document) -> tuple[Bag, Ints, Ints]:
    """The pairs of terms that stand side by side in each sentence, and each pair's first and second stem."""
    words, stems = document.words, document.terms.items
    is_term, stem = words.is_term[words.form], words.stem_of_form[words.form]
    left = np.flatnonzero(is_term[:-1] & is_term[1:] & (words.line[:-1] == words.line[1:]))
    keys, pairs = np.unique(stem[left].astype(np.int64) * stems + stem[left + 1], return_inverse=True)
    return Bag.of(words.line[left], pairs, len(document), len(keys)), keys // stems, keys % stems


def _repeated_pairs(case: Case) -> list[str]:
    pairs, first, second = term_pairs(case.document)
    own = pairs.item[pairs.entries(case.sentence)]
    counts = {(first[pair], second[pair]): pairs.frequency[pair] for pair in own}
    words = case.document.words
    spellings = words.spelling[words.of(case.sentence)]
    stems = words.stem_of_form[words.form_of_spelling[spellings]]
    found = sorted((-counts.get((stems[i], stems[i + 1]), 0), i) for i in range(len(stems) - 1))
    return [f"{words.spellings[spellings[i]]} {words.spellings[spellings[i + 1]]}" for count, i in found if count < -1]


describe_phrases = citing(
    _repeated_pairs,
    "uses phrases that the text repeats: {}",
    "uses no phrase that the text repeats",
    "uses few of the text's repeated phrases: {}",
)


@once
def _collocations(document: Document) -> Links:
    """Stems that stand side by side more than once."""
    pairs, first, second = term_pairs(document)
    return Links(document.terms, first[pairs.frequency > 1], second[pairs.frequency > 1])


@feature(
    Group.KEY_WORDS,
    citing_terms(
        lambda document: _collocations(document).reach,
        "is tied to other sentences by their set phrases with {}",
        "has no word from the text's set phrases",
        "has few words from the text's set phrases: {}",
    ),
    rises=True,
)
def cooccurrence_links(document: Document) -> Floats:
    return scaled(_collocations(document).to_other_lines())


def strong_chain_frequency(document: Document, deviations: float) -> Floats:
    """For each noun, its frequency if it is in a strong chain."""
    chains = document.chains
    return chains.frequency * chains.strong(deviations)[chains.chain_of_noun]


def describe_chain(case: Case) -> str:
    """Name the strongest chain that runs through the sentence."""
    nouns, chains = case.document.nouns, case.document.chains
    own = nouns.bag.item[nouns.bag.entries(case.sentence)]
    strengths = chains.scores[chains.chain_of_noun[own]]
    if not strengths.any():
        return "continues none of the text's themes"
    noun = own[strengths.argmax()]
    chain = chains.chain_of_noun[noun]
    members = np.flatnonzero(chains.chain_of_noun == chain)
    members = members[np.lexsort((-chains.frequency[members], members != noun))]
    theme = quoted(", ".join(wordnet().spelling(entry) for entry in nouns.entries[members[:3]]))
    if not case.helps or not case.value:
        return f"has little on the text's main themes; its nearest is {theme}"
    standing = "the text's strongest theme" if strengths.max() == chains.scores.max() else "one of the text's themes"
    return f"continues {standing}: {theme}"


@feature(Group.THEMES, describe_chain, english_only=True, rises=True)
def lexical_chains(document: Document) -> Floats:
    return scaled(document.nouns.bag.total(strong_chain_frequency(document, deviations=2)))


@feature(Group.THEMES, describe_chain, english_only=True, rises=True)
def lexical_chains_lenient(document: Document) -> Floats:
    """With the lower threshold for a strong chain that the paper's section 3.3 tries."""
    return scaled(document.nouns.bag.total(strong_chain_frequency(document, deviations=1)))
