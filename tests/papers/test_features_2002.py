"""Neto, Freitas and Kaestner's features, against values worked out on paper."""

from math import sqrt

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage, to_tree

from sumd_summarizer import summarize
from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.analysis.tree import LEFT, NONE, RIGHT, build_tree
from sumd_summarizer.features.neto_freitas_kaestner import FEATURES
from sumd_summarizer.models.binned import Bins
from sumd_summarizer.training.labels import closest

# In units of log 2, a term of one sentence weighs 2 and a term of two sentences 1.
FARM = (
    "The dog chased the cat. "  # dog 2, chase 1, cat 1: length √6
    "The cat chased the mouse. "  # cat 1, chase 1, mouse 2: √6
    "The farmer in Texas grows wheat. "  # farmer 2, texas 2, grow 2, wheat 1: √13
    "Furthermore, he sells wheat and bread."  # furthermore 2, sell 2, wheat 1, bread 2: √13
)


def over_maximum(*values):
    return [value / max(values) for value in values]


WORKED = {
    "mean_tf_isf": over_maximum(4 / 3, 4 / 3, 7 / 4, 7 / 4),
    "relative_length": [5 / 6, 5 / 6, 1, 1],
    "position_percentile": [0, 1 / 3, 2 / 3, 1],
    "similarity_to_title": [0, 0, 5 / sqrt(5 * 13), 1 / sqrt(5 * 13)],  # wheat 1, farmer 2
    "similarity_to_keywords": [1 / sqrt(5 * 6), 1 / sqrt(5 * 6), 0, 4 / sqrt(5 * 13)],  # cat 1, bread 2
    "sentence_to_sentence_cohesion": over_maximum(2 / 6, 2 / 6, 1 / 13, 1 / 13),
    # Every term sums to 2 over the text, so the centroid is level.
    "sentence_to_centroid_cohesion": over_maximum(4 / sqrt(6), 4 / sqrt(6), 7 / sqrt(13), 7 / sqrt(13)),
    "tree_depth": [2, 2, 2, 2],
    "tree_position_1": [LEFT, LEFT, RIGHT, RIGHT],
    "tree_position_2": [LEFT, RIGHT, LEFT, RIGHT],
    "tree_position_3": [NONE] * 4,
    "tree_position_4": [NONE] * 4,
    "main_concepts": [True] * 4,
    "proper_names": [False, False, True, False],
    "anaphors": [False, False, False, True],
    "non_essential_information": [False, False, False, True],
}


@pytest.mark.parametrize("name", FEATURES)
def test_feature_has_the_worked_values(name, measure):
    assert measure(name, FARM, title="The Wheat Farmers", keywords=("Cats", "bread")) == pytest.approx(WORKED[name])


def test_with_no_keywords_the_repeated_terms_stand_in(measure):
    expected = [2 / sqrt(3 * 6), 2 / sqrt(3 * 6), 1 / sqrt(3 * 13), 1 / sqrt(3 * 13)]  # cat, chase and wheat
    assert measure("similarity_to_keywords", FARM) == pytest.approx(expected)


def test_keywords_change_a_score(article):
    def score(keywords):
        sentences = summarize(article, model="bayes", keywords=keywords, all=True).sentences
        return [sentence.score for sentence in sentences]

    assert score("river,town,channel,marshes") != score("café,owners")


def test_only_the_fifteen_commonest_nouns_are_main_concepts(measure):
    nouns = "car river poem carrot violin elbow nephew table window garden letter horse bottle ladder candle".split()  # noqa: SIM905
    text = "We saw the tractor near the tractor and the tractor. " + " ".join(f"We saw the {n}." for n in nouns * 2)
    assert measure("main_concepts", text) == [False] + [True] * 30


def test_an_anaphor_counts_in_the_first_six_words_only(measure):
    text = "Well, one cold morning, Anna saw them. One cold morning, old Anna saw them. On cold days, Anna saw them."
    assert measure("anaphors", text) == [False, False, True]


def test_a_marker_counts_anywhere(measure):
    text = "The old road through the hills was closed because of snow. The road was closed."
    assert measure("non_essential_information", text) == [True, False]


def test_an_abstract_labels_its_closest_sentences_and_none_that_is_unlike_it(analysed):
    assert closest(analysed(FARM), ["Farmers grow wheat."], 1).tolist() == [False, False, True, False]
    assert closest(analysed(FARM), ["Farmers grow wheat."], 3).tolist() == [False, False, True, True]


def test_bins_are_of_equal_width_and_take_in_what_lies_beyond():
    bins = Bins(np.array([2.0]), np.array([10.0]), np.array([4]))
    assert bins.of(np.array([[-5], [2], [3.9], [4], [7.9], [8], [10], [99]])).ravel().tolist() == [
        0,
        0,
        0,
        1,
        2,
        3,
        3,
        3,
    ]


def tree_of(vectors, **settings):
    bag = Bag.of(*np.nonzero(vectors), *vectors.shape)
    return build_tree(bag, (vectors / np.linalg.norm(vectors, axis=1, keepdims=True))[bag.line, bag.item], **settings)


@pytest.mark.parametrize(("sentences", "terms"), [(2, 3), (9, 6), (60, 30), (20, 5000)])
def test_the_tree_is_that_of_average_linkage(sentences, terms):
    vectors = np.random.default_rng(sentences).random((sentences, terms)) ** 4
    paths = {}

    def walk(node, path):
        if node.is_leaf():
            paths[node.id] = path
        else:
            left, right = sorted((node.left, node.right), key=lambda child: min(child.pre_order()))
            walk(left, [*path, LEFT])
            walk(right, [*path, RIGHT])

    walk(to_tree(linkage(vectors, "average", "cosine")), [])
    tree = tree_of(vectors)
    assert tree.depths.tolist() == [len(paths[sentence]) for sentence in range(sentences)]
    assert tree.paths.tolist() == [(paths[sentence] + [NONE] * 4)[:4] for sentence in range(sentences)]


def test_a_long_text_is_clustered_in_halves():
    vectors = np.random.default_rng(0).random((20, 8))
    whole, halves = tree_of(vectors, largest_part=10), [tree_of(vectors[:10]), tree_of(vectors[10:])]
    assert whole.depths.tolist() == [depth + 1 for half in halves for depth in half.depths]
    assert whole.paths[:, 0].tolist() == [LEFT] * 10 + [RIGHT] * 10
    assert whole.paths[:, 1:].tolist() == [path for half in halves for path in half.paths[:, :3].tolist()]
