import numpy as np
import pytest

from sumd_summarizer.training.genetic import PAPER, Settings, breed, learn, mean_precision, weights_of
from sumd_summarizer.training.labels import Example

ZEROS_AND_ONES = np.array([[False] * 48, [True] * 48])


def examples_ranked_by(weights):
    matrices = np.random.default_rng(0).random((20, 30, 12))
    return [Example("made", matrix, matrix @ weights > np.sort(matrix @ weights)[-7]) for matrix in matrices]


def test_the_settings_are_the_paper_s():
    assert (PAPER.population, PAPER.elite, PAPER.generations) == (1000, 50, 100)


def test_each_four_bits_are_a_weight():
    assert weights_of(np.array([[bit == "1" for bit in "000011111010"]])).tolist() == [[0, 15, 10]]


def test_fitness_is_mean_precision_and_ties_go_to_the_earlier_sentence():
    first = Example("made", np.array([[1, 0], [0.5, 0], [0, 1], [0, 0.5]]), np.array([True, False, True, False]))
    second = Example("made", np.array([[0, 0], [1, 0], [0, 1]]), np.array([True, False, False]))
    fitness = mean_precision(np.array([[1, 0], [1, 1], [0, 0]]), [first, second])
    assert fitness == pytest.approx([(1 / 2 + 0) / 2, (1 + 0) / 2, (1 / 2 + 1) / 2])


def test_a_child_is_the_start_of_one_parent_and_the_end_of_another():
    children = breed(ZEROS_AND_ONES, np.ones(2), 2000, 0, np.random.default_rng(0))
    changes = np.diff(children, axis=1)
    assert changes.sum(axis=1).max() == 1
    assert changes.any(axis=0).all()


def test_parents_are_drawn_in_proportion_to_fitness():
    children = breed(ZEROS_AND_ONES, np.array([0.1, 0.3]), 5000, 0, np.random.default_rng(0))
    assert children.mean() == pytest.approx(0.75, abs=0.02)


def test_a_mutation_sets_one_bit_to_a_random_value():
    changed = breed(ZEROS_AND_ONES[:1], np.zeros(1), 5000, 0.4, np.random.default_rng(0)).sum(axis=1)
    assert changed.max() == 1
    assert changed.mean() == pytest.approx(0.4 / 2, abs=0.02)


def test_the_best_individual_is_never_lost():
    examples = examples_ranked_by(np.arange(12))
    runs = [learn(examples, seed=0, settings=Settings(20, 1, generations, 1)) for generations in range(12)]
    fitness = mean_precision(np.array([run.weights for run in runs]), examples).tolist()
    assert fitness == sorted(fitness)
    assert fitness[0] < fitness[-1]


def test_it_finds_weights_that_rank_as_the_planted_ones_do():
    examples = examples_ranked_by(np.array([15, 0, 0, 8, 0, 0, 0, 4, 0, 0, 0, 0]))
    assert mean_precision(learn(examples, seed=0).weights[None], examples)[0] > 0.95
