import numpy as np
import pytest

from sumd_summarizer.analysis.chains import ChainBuilder, Chains, build_chains
from sumd_summarizer.analysis.wordnet import wordnet

PLANT, FLOWER, FACTORY = range(3)


def senses(word):
    return wordnet().senses[wordnet().entries([word])[0]]


def chained(*words):
    chain_of_noun = build_chains(wordnet(), wordnet().entries(list(words)), np.ones(len(words))).chain_of_noun
    return {frozenset(np.array(words)[chain_of_noun == chain].tolist()) for chain in chain_of_noun}


def test_the_plant_and_flower_figure():
    (organism,) = set(senses("plant")) & set(senses("flora"))
    builder = ChainBuilder(wordnet(), depth=4)

    builder.add(PLANT, senses("plant"))
    assert PLANT not in builder.settled

    builder.add(FLOWER, senses("flower"))
    assert builder.founder[FLOWER] == PLANT
    assert builder.settled == {PLANT: organism, FLOWER: senses("flower")[0]}

    # The chain for the industrial plant is gone.
    builder.add(FACTORY, senses("factory"))
    assert builder.founder[FACTORY] == FACTORY


def test_until_a_word_is_settled_every_sense_is_open():
    builder = ChainBuilder(wordnet(), depth=4)
    builder.add(PLANT, senses("plant"))
    builder.add(FACTORY, senses("factory"))
    builder.add(FLOWER, senses("flower"))
    assert builder.founder == {PLANT: PLANT, FACTORY: PLANT, FLOWER: FLOWER}


def test_the_least_ambiguous_word_goes_first_whatever_the_order_of_the_text():
    assert len(senses("factory")) < len(senses("flora")) < len(senses("plant"))
    assert chained("plant", "flora", "factory") == {frozenset({"plant", "factory"}), frozenset({"flora"})}


@pytest.mark.parametrize("words", [("car", "automobile"), ("dog", "poodle"), ("factory", "cannery"), ("lion", "tiger")])
def test_a_synonym_a_kind_and_a_sibling_are_related(words):
    assert chained(*words, "winter") == {frozenset(words), frozenset({"winter"})}


def test_a_score_is_length_times_homogeneity():
    chains = Chains(np.array([0, 0, 1, 2]), np.array([3.0, 2, 4, 1]))
    assert chains.scores == pytest.approx([5 * (1 - 2 / 5), 4 * (1 - 1 / 4), 0])


def test_both_thresholds_for_a_strong_chain(measure):
    # Ten chains score 9, 6 and eight times 0: a mean of 1.5, and a deviation of 3.07.
    others = ["winter", "poem", "oxygen", "nephew", "carrot", "violin", "tax", "elbow"]
    text = " ".join(f"We saw the {noun}." for noun in ["car"] * 10 + ["river"] * 7 + others)
    assert measure("lexical_chains", text) == [1] * 10 + [0] * 15
    assert measure("lexical_chains_lenient", text) == pytest.approx([1] * 10 + [0.7] * 7 + [0] * 8)


def test_no_chain_is_strong_where_no_noun_is_repeated(measure):
    assert measure("lexical_chains", "We saw the car. We saw the river.") == [0, 0]
