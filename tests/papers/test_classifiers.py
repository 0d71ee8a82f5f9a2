"""C4.5 and Naive Bayes on Quinlan's weather example, and C4.5's pruning."""

import numpy as np
import pytest

from sumd_summarizer.features.neto_freitas_kaestner import FEATURES
from sumd_summarizer.models.base import Card
from sumd_summarizer.models.binned import Bins
from sumd_summarizer.models.c45 import C45Model
from sumd_summarizer.training import bayes
from sumd_summarizer.training.c45 import (
    Cases,
    Node,
    best_feature,
    error_bound,
    flattened,
    gain,
    gain_ratio,
    grow,
    prune,
)
from sumd_summarizer.training.labels import Example

OUTLOOK, TEMPERATURE, HUMIDITY, WINDY = range(4)
SUNNY, OVERCAST, RAINY = HOT, MILD, COOL = range(3)
HIGH, NORMAL = range(2)
DAYS = np.array(
    [
        (SUNNY, HOT, HIGH, False, False),
        (SUNNY, HOT, HIGH, True, False),
        (OVERCAST, HOT, HIGH, False, True),
        (RAINY, MILD, HIGH, False, True),
        (RAINY, COOL, NORMAL, False, True),
        (RAINY, COOL, NORMAL, True, False),
        (OVERCAST, COOL, NORMAL, True, True),
        (SUNNY, MILD, HIGH, False, False),
        (SUNNY, COOL, NORMAL, False, True),
        (RAINY, MILD, NORMAL, False, True),
        (SUNNY, MILD, NORMAL, True, True),
        (OVERCAST, MILD, HIGH, True, True),
        (OVERCAST, HOT, NORMAL, False, True),
        (RAINY, MILD, HIGH, True, False),
    ]
)
LEAF = Node()


def cases_of(rows):
    rows = np.array(rows)
    return Cases(rows[:, :-1], rows[:, -1].astype(bool), rows[:, :-1].max(axis=0) + 1)


WEATHER = cases_of(DAYS)


def weather_model():
    card = Card("c45", ("tree_position_1", "tree_position_2", "anaphors", "proper_names"))
    bins = Bins(np.zeros(4), WEATHER.sizes - 1.0, WEATHER.sizes)
    return C45Model(card, bins, *flattened(prune(grow(WEATHER), WEATHER), WEATHER))


def test_gains_and_gain_ratios_are_the_textbook_s():
    tables = [WEATHER.table(feature) for feature in range(4)]
    assert list(map(gain, tables)) == pytest.approx([0.247, 0.029, 0.152, 0.048], abs=0.001)
    assert list(map(gain_ratio, tables)) == pytest.approx([0.156, 0.019, 0.152, 0.049], abs=0.001)


def test_the_tree_is_the_textbook_s():
    expected = Node(OUTLOOK, (Node(HUMIDITY, (LEAF, LEAF)), LEAF, Node(WINDY, (LEAF, LEAF))))
    assert prune(grow(WEATHER), WEATHER) == expected


def test_the_tree_scores_a_day_by_its_leaf_s_smoothed_share():
    scores = weather_model().score(WEATHER.values)
    assert ((scores > 0.5) == WEATHER.positive).all()
    sunny = (2 + 2 * 9 / 14) / (5 + 2)
    assert scores[0] == pytest.approx((0 + 2 * sunny) / (3 + 2))


def test_an_unknown_feature_takes_every_branch_and_contributes_nothing():
    model, days = weather_model(), np.array([(SUNNY, HOT, HIGH, 0), (SUNNY, HOT, NORMAL, 0)])
    humid, dry = model.score(days)
    model.known[HUMIDITY] = False
    assert model.score(days) == pytest.approx([3 / 5 * humid + 2 / 5 * dry] * 2)
    assert not model.contributions(days, np.arange(2))[1][:, HUMIDITY].any()


def test_gain_ratio_passes_over_a_feature_that_gains_by_having_many_values():
    cases = cases_of([(row // 2, row < 7, row % 2, row < 8) for row in range(16)])
    assert gain(cases.table(0)) > gain(cases.table(1))
    assert best_feature(cases) == 1


def test_the_pessimistic_error_rates_are_quinlan_s():
    assert [error_bound(0, cases) for cases in (6, 9, 1)] == pytest.approx([0.206, 0.143, 0.750], abs=0.001)


def test_a_split_that_saves_one_case_in_sixteen_is_pruned():
    votes = cases_of([(0, True)] * 6 + [(1, True)] * 9 + [(2, False)])
    assert grow(votes) == Node(0, (LEAF,) * 3)
    assert prune(grow(votes), votes) == LEAF


def test_a_branch_that_does_all_the_work_is_raised():
    cases = cases_of([(0, 0, False), (0, 1, True)] * 10 + [(1, 1, True)] * 2)
    useful = Node(1, (LEAF, LEAF))
    assert prune(Node(0, (useful, LEAF)), cases) == useful


def test_naive_bayes_gives_the_log_odds_of_the_smoothed_counts():
    columns = [FEATURES.index(name) for name in ("tree_position_1", "tree_position_2", "anaphors", "proper_names")]
    matrix, day = np.zeros((14, len(FEATURES))), np.zeros((1, len(FEATURES)))
    matrix[:, columns], day[:, columns] = WEATHER.values, (SUNNY, COOL, HIGH, True)
    base, parts = bayes.learn([Example("weather", matrix, WEATHER.positive)], seed=0).contributions(day, np.array([0]))
    play, stay = np.array([3 / 12, 4 / 12, 4 / 11, 4 / 11]), np.array([4 / 8, 2 / 8, 5 / 7, 4 / 7])
    assert base == pytest.approx(np.log(9 / 5))
    assert parts[0, columns] == pytest.approx(np.log(play / stay))
