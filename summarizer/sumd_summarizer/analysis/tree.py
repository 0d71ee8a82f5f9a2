"""The binary tree of Neto, Freitas and Kaestner (2002): similar sentences joined from the bottom up."""

from dataclasses import dataclass

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.arrays import Floats, Ints

LARGEST_PART = 500  # Sentences. Clustering needs all pairs, so a longer text is halved until its parts fit.
LEVELS = 4
NONE, LEFT, RIGHT = 0, 1, 2

_COLUMNS = 2048  # Terms multiplied at a time.
_NEARNESS = 1e-10  # Of equally similar clusters, those closer together in the text join first.

Join = tuple[int, int]  # Two clusters, each known by its first sentence. The earlier one is the left branch.


@dataclass(frozen=True)
class Tree:
    depths: Ints
    paths: Ints  # For each sentence, the way taken at each of the first levels.


def build_tree(terms: Bag, unit_rows: Floats, largest_part: int = LARGEST_PART) -> Tree:
    depths = [0] * terms.lines
    paths: list[tuple[int, ...]] = [()] * terms.lines
    for left, right in reversed(_joins(terms, unit_rows, 0, terms.lines, largest_part)):
        depths[left] = depths[right] = depths[left] + 1
        paths[left], paths[right] = (*paths[left], LEFT)[:LEVELS], (*paths[left], RIGHT)[:LEVELS]
    return Tree(np.array(depths), np.array([path + (NONE,) * (LEVELS - len(path)) for path in paths], np.int8))


def _joins(terms: Bag, unit_rows: Floats, start: int, end: int, largest_part: int) -> list[Join]:
    if end - start <= largest_part:
        return [(start + left, start + right) for left, right in _cluster(_cosines(terms, unit_rows, start, end))]
    middle = (start + end) // 2
    earlier = _joins(terms, unit_rows, start, middle, largest_part)
    return [*earlier, *_joins(terms, unit_rows, middle, end, largest_part), (start, middle)]


def _cosines(terms: Bag, unit_rows: Floats, start: int, end: int) -> Floats:
    """Between all pairs of some sentences. Only the terms that two of them share can matter."""
    entries = np.arange(terms.offsets[start], terms.offsets[end])
    _, term, holders = np.unique(terms.item[entries], return_inverse=True, return_counts=True)
    is_shared = holders > 1
    entries, columns = entries[is_shared[term]], (np.cumsum(is_shared) - 1)[term[is_shared[term]]]
    shared, cosines = int(is_shared.sum()), np.zeros((end - start, end - start))
    for first in range(0, shared, _COLUMNS):
        inside = (columns >= first) & (columns < first + _COLUMNS)
        vectors = np.zeros((end - start, min(_COLUMNS, shared - first)))
        vectors[terms.line[entries[inside]] - start, columns[inside] - first] = unit_rows[entries[inside]]
        cosines += vectors @ vectors.T
    return cosines


def _cluster(cosines: Floats) -> list[Join]:
    """Average linkage. Following nearest neighbours until two are each other's gives its tree in quadratic time."""
    places = np.arange(len(cosines))
    similarity = cosines - _NEARNESS * np.abs(places - places[:, None])
    np.fill_diagonal(similarity, -np.inf)
    sizes, joins, trail = [1] * len(places), list[Join](), list[int]()
    while len(joins) < len(places) - 1:
        trail = trail or [0]
        row = similarity[trail[-1]]
        nearest = int(row.argmax())
        if len(trail) == 1 or row[nearest] > row[trail[-2]]:
            trail.append(nearest)
            continue
        left, right = sorted((trail.pop(), trail.pop()))
        size = sizes[left] + sizes[right]
        mean = similarity[left] * (sizes[left] / size) + similarity[right] * (sizes[right] / size)
        similarity[left] = similarity[:, left] = mean
        similarity[:, right] = -np.inf
        sizes[left] = size
        joins.append((left, right))
    return joins
