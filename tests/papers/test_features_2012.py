"""Berker and Güngör's features, against values worked out on paper."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.links import Links
from sumd_summarizer.features.berker_gungor import FEATURES

# Repeated terms: car three times; need, new, engine, automobile and sold twice.
CARS = (
    "The old car needs a new engine. "  # old car need new engine
    "The automobile needs a new engine, especially in winter. "  # automobile need new engine especially winter
    "Maria Lopez sold 2 bicycles in Paris. "  # maria lopez sold 2 bicycle paris
    "The car is an automobile. "  # car automobile
    "Snow fell. "  # snow fell
    "They also sold the car."  # sold car
)
DETAILS = (
    "Maria Lopez certainly paid 40 euros in Paris. They especially want 2 or 3.5 key things from Berlin. It rained."
)
PANELS = "Solar panels work. Solar panels age. Solar power grows. Broken panels leak. Rain falls."

WORKED = {
    "sentence_location": (CARS + " It rained.", [5, 4, 3, 2, 1, 0, 0]),
    "relative_length": (CARS, [7, 9, 7, 5, 2, 5]),
    "average_tf": (CARS, [10 / 5, 10 / 6, 7 / 6, 5 / 2, 2 / 2, 5 / 2]),
    # With the rarities below, a use of car adds 0, and one of engine 2 * 3.
    "average_tf_idf": (CARS, [11 / 5, 14 / 6, 7 / 6, 2 / 2, 2 / 2, 2 / 2]),
    "title_overlap": (CARS, [2 / 6, 1 / 8, 0, 1 / 4, 0, 1 / 4]),
    "cue_words": (DETAILS, [1 / 8, 2 / 10, 0]),
    "named_entities": (DETAILS, [2 / 8, 1 / 10, 0]),
    "numerical_data": (DETAILS, [1 / 8, 2 / 10, 0]),
    "centrality": (CARS, [4, 4, 1, 2, 0, 2]),
    # Car and automobile have five uses, two of them in one sentence, and engine has two.
    "synonym_links": (CARS, [4 + 1, 4 + 1, 0, 3 + 3, 0, 4]),
    # Only "solar panels" is repeated, and each of its words is in three sentences.
    "cooccurrence_links": (PANELS, [2 + 2, 2 + 2, 3, 3, 0]),
    # The strong chain is car (3) and automobile (2).
    "lexical_chains": (CARS, [3, 2, 0, 3 + 2, 0, 3]),
}


@pytest.mark.parametrize("name", FEATURES)
def test_feature_has_the_worked_values_over_their_maximum(name, measure, monkeypatch):
    rarities = property(lambda document: np.array([{"car": 0, "engin": 3}.get(s, 1) for s in document.words.stems]))
    monkeypatch.setattr(Document, "rarity", rarities)
    text, raw = WORKED[name]
    assert measure(name, text, title="The repair of car engines") == pytest.approx([v / max(raw) for v in raw])


def test_a_word_of_few_documents_outweighs_a_word_of_many(measure):
    common, rare = measure("average_tf_idf", "They use it. They bicycle there.")
    assert 0 < common < rare / 2


def test_synonyms_within_one_sentence_are_no_link(measure):
    assert measure("synonym_links", "The car is an automobile. Snow fell.") == [0, 0]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sets(st.integers(0, 7)), min_size=1, max_size=6),
    st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=12),
)
def test_links_are_those_that_comparing_all_sentences_finds(lines, pairs):
    entries = np.array([(number, item) for number, line in enumerate(lines) for item in line], int).reshape(-1, 2)
    links = Links(Bag.of(*entries.T, len(lines), 8), *np.array(pairs, int).reshape(-1, 2).T)
    assert links.to_other_lines().tolist() == [
        sum((a, b) in pairs or (b, a) in pairs for other in lines if other is not line for a in line for b in other)
        for line in lines
    ]
