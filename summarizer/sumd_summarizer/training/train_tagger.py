"""Train the tagger on a treebank with Penn tags."""

import gzip
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.svm import LinearSVC

from sumd_summarizer.analysis.languages import ENGLISH
from sumd_summarizer.analysis.tagger import WINDOW, Tag, padded, traits
from sumd_summarizer.analysis.wordnet import wordnet
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Ints, Numbers

_TAGS = {
    penn: tag
    for tag, names in {
        Tag.NOUN: "NN NNS",
        Tag.NAME: "NNP NNPS",
        Tag.VERB: "VBD VBP VBZ MD",
        Tag.BASE_VERB: "VB",
        Tag.PARTICIPLE: "VBG VBN",
        Tag.ADJECTIVE: "JJ JJR JJS",
    }.items()
    for penn in names.split()
}
_CLITICS = {"'s", "'re", "'ve", "'ll", "'d", "'m"}


def read_treebank(path: Path) -> tuple[Words, Ints, Ints]:
    """The words, each form's WordNet classes and each token's tag, tokenised as any other text is."""
    lines, tags = [], []
    with gzip.open(path, "rt", encoding="utf8") as rows:
        for row in map(json.loads, rows):
            runs: list[str] = []
            for token, penn in zip(row["tokens"], row["tags"], strict=True):
                before = len(ENGLISH.tokens(runs[-1])) if runs and token.replace("’", "'") in _CLITICS else 0
                runs.append(runs.pop() + token if before else token)
                tags += [_TAGS.get(penn, Tag.OTHER)] * (len(ENGLISH.tokens(runs[-1])) - before)
            lines.append(" ".join(runs))
    words = Words(lines, ENGLISH)
    return words, wordnet().classes[wordnet().entries(words.forms)], np.array(tags)


def train_tagger(treebank: Path) -> dict[str, Numbers]:
    words, classes, tags = read_treebank(treebank)
    seen = traits(words, classes)
    spellings, places = padded(words)
    # Traits seen once or twice stay unknown, which teaches the model to tag new words by their other traits.
    counts = Counter(trait for spelling in spellings.tolist() for trait in seen[spelling])
    names = ["", *sorted(trait for trait, count in counts.items() if count > 2)]
    numbers = {name: number for number, name in enumerate(names)}
    rows = np.array([[numbers.get(trait, 0) for trait in spelling] for spelling in seen])
    by_spelling = sparse.csr_matrix(
        ((rows > 0).ravel().astype(float), rows.ravel(), np.arange(0, rows.size + 1, rows.shape[1]))
    )
    windows = sparse.hstack([by_spelling[spellings[places + shift]] for shift in WINDOW], format="csr")
    weights = LinearSVC(C=0.05, fit_intercept=False, random_state=0).fit(windows, tags).coef_
    return {
        "traits": np.frombuffer("\n".join(names).encode(), np.uint8),
        "weights": weights.T.reshape(len(WINDOW), len(names), len(Tag)).round(2).astype(np.float16),
    }
