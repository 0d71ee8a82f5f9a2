"""Naive Bayes over the 2002 paper's features, fitted by scikit-learn and kept as plain tables."""

from collections.abc import Sequence

import numpy as np
from sklearn.naive_bayes import CategoricalNB

from sumd_summarizer.features.neto_freitas_kaestner import FEATURES
from sumd_summarizer.models.bayes import BayesModel
from sumd_summarizer.training.discretise import INTERVALS, discretised
from sumd_summarizer.training.labels import Example, card_for


def learn(examples: Sequence[Example], *, seed: int) -> BayesModel:
    bins, cases, chosen = discretised(examples)
    fitted = CategoricalNB(min_categories=bins.sizes).fit(cases, chosen)
    card = card_for("bayes", FEATURES, examples, seed, intervals=INTERVALS)
    return BayesModel(card, bins, fitted.class_log_prior_, np.hstack(fitted.feature_log_prob_))
