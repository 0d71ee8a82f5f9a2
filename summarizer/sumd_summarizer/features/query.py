"""How much each sentence bears on a question or a topic."""

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.wordnet import wordnet
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Floats, Ints, numbered, ratio
from sumd_summarizer.features.aspects import ASPECTS
from sumd_summarizer.features.evidence import heaviest_terms, listed, quoted
from sumd_summarizer.features.registry import Case, Feature, Group

SYNONYM_WEIGHT = 0.5
REACH = 8  # Sentences over which a match's pull on its neighbours falls to a third.
_ABSENT_WEIGHT = 0.25  # A word that the text never uses is more likely the asker's phrasing than the subject.
_MOST_TERMS = 64
# Words that frame a question without saying what it is about.
_FRAMING = (
    *("summarize", "summarise", "summary", "discuss", "discussed", "discussing", "discussion"),
    *("say", "says", "said", "think", "thought", "tell", "explain", "talk", "use", "used"),
)


class Query:
    def __init__(self, document: Document, text: str) -> None:
        self.document = document
        asked = Words([" ".join(text.split())], document.language)
        topical = asked.is_term & ~asked.among(_FRAMING)
        forms = np.flatnonzero(topical if topical.any() else asked.is_term)[:_MOST_TERMS].tolist()
        self._asked = {asked.stems[asked.stem_of_form[form]]: asked.forms[form] for form in forms}
        # For each of the text's stems, the place in `_asked` of the word that it stands for, or -1.
        self._exact = np.full(document.terms.items, -1)
        for place, stem in enumerate(self._asked):
            if stem in document.stem_numbers:
                self._exact[document.stem_numbers[stem]] = place
        self._synonym = np.where(self._exact < 0, self._synonyms(), -1)

        held, alike = self._holding(self._exact), self._holding(self._synonym)
        holders = held.sum(axis=0) + SYNONYM_WEIGHT * alike.sum(axis=0)
        holders = holders.clip(1, len(document))
        self._weights = np.log(1 + (len(document) - holders + 0.5) / (holders + 0.5))
        self._held = np.maximum(held, SYNONYM_WEIGHT * alike)
        # Where no sentence holds much of the query, its words are weak evidence and the general model should decide.
        found = self._held > 0
        coverable = self._weights @ np.where(found.any(axis=0), 1, _ABSENT_WEIGHT)
        self._trust = 0.1 + 0.9 * ratio((found @ self._weights).max(), coverable) ** 2

        shares = {aspect: len(self._asked.keys() & self._stems(aspect.asked_with)) for aspect in ASPECTS}
        self._aspect = max(shares, key=shares.__getitem__)
        self._aspect_share = shares[self._aspect] / max(len(self._asked), 1) * document.language.is_english
        self._tells = np.zeros(document.terms.items, bool)
        known = document.stem_numbers
        self._tells[[known[stem] for stem in self._stems(self._aspect.told_with) if stem in known]] = True

    def _stems(self, words: str) -> list[str]:
        return self.document.language.stems(words.split())

    def _synonyms(self) -> Ints:
        document, synonym = self.document, np.full(self.document.terms.items, -1)
        if document.language.is_english:
            meanings, words = wordnet().meanings, document.words
            entries = wordnet().entries(list(self._asked.values())).tolist()
            places = {synset: place for place, entry in enumerate(entries) for synset in meanings[entry]}
            for form in np.flatnonzero(words.is_term & (document.wordnet_entries > 0)).tolist():
                for synset in places.keys() & meanings[document.wordnet_entries[form]]:
                    synonym[words.stem_of_form[form]] = places[synset]
        return synonym

    def _holding(self, places: Ints) -> Floats:
        """For each sentence and each word of the query, whether the sentence has it."""
        bag = self.document.terms
        place = places[bag.item]
        holding = np.zeros((bag.lines, len(self._asked)), np.float32)
        holding[bag.line[place >= 0], place[place >= 0]] = 1
        return holding

    @property
    def finds_something(self) -> bool:
        only_an_aspect = self._aspect_share == 1 and self._tells.any()
        return bool(self._held.any() or self._in_heading().any() or self._by_speaker().any() or only_an_aspect)

    def features(self) -> list[Feature]:
        return [
            Feature("query_words", Group.QUERY, lambda _: self._in_sentence(), self._describe_words),
            Feature("query_nearby", Group.QUERY, lambda _: self._nearby(), _describe_nearby),
            Feature("query_heading", Group.QUERY, lambda _: self._in_heading(), _describe_heading),
            Feature("query_speaker", Group.QUERY, lambda _: self._by_speaker(), _describe_speaker),
            Feature("query_aspect", Group.QUERY, lambda _: self._tells_aspect(), self._describe_aspect),
        ]

    def _in_sentence(self) -> Floats:
        matches = self._held @ self._weights / (self.document.words.lengths + 30) ** 0.5
        return self._trust * ratio(matches, matches.max())

    def _nearby(self) -> Floats:
        """An answer often stands near the sentences that name its subject, and need not name it again."""
        fading = np.exp(-np.abs(np.arange(-3 * REACH, 3 * REACH + 1)) / REACH)
        matches = np.zeros(len(self.document))
        for held, weight in zip(self._held.T, self._weights, strict=True):
            matches += weight * np.tanh(np.convolve(held, fading)[3 * REACH : -3 * REACH])
        return self._trust * ratio(matches, matches.max())

    def _in_heading(self) -> Floats:
        layout = self.document.layout
        named = self._count_asked(self.document.own_headings)[0] / max(len(self._asked), 1)
        return np.maximum(named, named[[section.parent for section in layout.sections]] / 2)[layout.section]

    def _by_speaker(self) -> Floats:
        speakers, speaker = numbered(block.speaker for block in self.document.prose.blocks)
        asked, terms = self._count_asked(speakers)
        # A name counts for more, the more of the query it is.
        named = ratio(asked, terms) * (1 + 3 * ratio(asked, len(self._asked)) ** 2) / 4
        return named[speaker[self.document.layout.block]]

    def _tells_aspect(self) -> Floats:
        words = self.document.words
        return self._aspect_share * (1 - 0.6 ** words.count(self._tells[words.stem_of_form]))

    def _count_asked(self, labels: list[str | None]) -> tuple[Floats, Floats]:
        """How many of each label's terms are in the query, and how many it has."""
        words = Words([" ".join((label or "").split()) for label in labels], self.document.language)
        terms = Bag.of_terms(words)
        return terms.total(np.array([stem in self._asked for stem in words.stems])), terms.sizes * 1.0

    def _describe_words(self, case: Case) -> str:
        weights, asked = np.r_[self._weights, 0], list(self._asked.values())
        exact = listed(heaviest_terms(case, weights[self._exact]))
        words = self.document.words
        forms = words.form[words.of(case.sentence)]
        places = self._synonym[words.stem_of_form[forms]]
        synonyms = dict.fromkeys(
            f"{quoted(words.forms[form])} for {quoted(asked[place])}"
            for form, place in zip(forms.tolist(), places.tolist(), strict=True)
            if place >= 0 and words.is_term[form]
        )
        parts = [f"has {exact} from the query"] * bool(exact) + [f"says {pair}" for pair in list(synonyms)[:2]]
        return ", and ".join(parts) or "has no word of the query"

    def _describe_aspect(self, case: Case) -> str:
        if not self._aspect_share:
            return "the query asks for no particular kind of statement"
        words = self.document.words
        forms = words.form[words.of(case.sentence)]
        told = listed(words.forms[form] for form in forms[self._tells[words.stem_of_form[forms]]])
        name = self._aspect.name
        return f"speaks of {name}, as the query asks: {told}" if told else f"does not speak of {name}"


def _describe_nearby(case: Case) -> str:
    return "is near sentences that match the query" if case.value > 0.1 else "is far from any match for the query"


def _describe_heading(case: Case) -> str:
    if case.value and (heading := case.document.layout.heading(case.sentence)):
        return f"is under {quoted(heading)}, in a part whose heading matches the query"
    return "is under no heading that matches the query"


def _describe_speaker(case: Case) -> str:
    if case.value and (speaker := case.document.layout.speaker(case.sentence)):
        return f"is said by {quoted(speaker)}, whom the query names"
    return "is by no speaker whom the query names"
