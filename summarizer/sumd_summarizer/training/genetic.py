"""The genetic algorithm of Berker and Güngör (2012), section 2.3."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from sumd_summarizer.arrays import Bools, Floats, Ints
from sumd_summarizer.features.berker_gungor import FEATURES
from sumd_summarizer.models.linear import LinearModel
from sumd_summarizer.training.labels import Example, card_for

BITS = 4  # For each weight, which so runs from 0 to 15.
_TIE_BREAK = 1e-9  # Of sentences with the same score, the earlier is chosen, as when serving.
_SCORES_AT_ONCE = 100_000  # Few enough to stay in the processor's cache.


@dataclass(frozen=True)
class Settings:
    population: int = 1000
    elite: int = 50
    generations: int = 100
    mutation: float = 0.1  # The paper does not give its value.


PAPER = Settings()


def learn(
    examples: Sequence[Example], *, seed: int, features: Sequence[str] = FEATURES, settings: Settings = PAPER
) -> LinearModel:
    random, known = np.random.default_rng(seed), dict[bytes, float]()

    def fitness_of(chromosomes: Bools) -> Floats:
        """As the population converges, most children have been met before."""
        keys = list(map(bytes, chromosomes))
        if new := {key: row for row, key in enumerate(keys) if key not in known}:
            precisions = mean_precision(weights_of(chromosomes[list(new.values())]), examples)
            known.update(zip(new, precisions.tolist(), strict=True))
        return np.array([known[key] for key in keys])

    population = random.random((settings.population, BITS * len(features))) < 0.5
    for _ in range(settings.generations):
        fitness = fitness_of(population)
        elite = np.argsort(-fitness, kind="stable")[: settings.elite]
        children = breed(population, fitness, settings.population - settings.elite, settings.mutation, random)
        population = np.r_[population[elite], children]
    card = card_for("ga", features, examples, seed, **asdict(settings))
    return LinearModel(card, weights_of(population)[fitness_of(population).argmax()])


def weights_of(chromosomes: Bools) -> Ints:
    return chromosomes.reshape(len(chromosomes), -1, BITS) @ (1 << np.arange(BITS)[::-1])


def breed(population: Bools, fitness: Floats, count: int, mutation: float, random: np.random.Generator) -> Bools:
    """Parents are drawn in proportion to fitness and crossed at one point. A mutation gives one bit a random value."""
    length = population.shape[1]
    chances = fitness / fitness.sum() if fitness.any() else None
    first, second = population[random.choice(len(population), (2, count), p=chances)]
    children: Bools = np.where(np.arange(length) < random.integers(1, length, (count, 1)), first, second)
    mutants = np.flatnonzero(random.random(count) < mutation)
    children[mutants, random.integers(length, size=len(mutants))] = random.random(len(mutants)) < 0.5
    return children


def mean_precision(weights: Ints, examples: Sequence[Example]) -> Floats:
    """For each row of weights, the share of its summaries that is right. Each is as long as its reference."""
    rows = np.c_[weights, np.full(len(weights), -_TIE_BREAK)]
    total = np.zeros(len(rows))
    for example in examples:
        sentences, size = len(example.chosen), np.count_nonzero(example.chosen)
        columns = np.vstack([example.matrix.T, np.arange(sentences) / sentences])
        step = max(1, _SCORES_AT_ONCE // sentences)
        for start in range(0, len(rows), step):
            scores = rows[start : start + step] @ columns
            wanted = scores[:, example.chosen]
            scores.partition(sentences - size, axis=1)
            total[start : start + step] += (wanted >= scores[:, [sentences - size]]).sum(axis=1) / size
    return total / len(examples)
