"""Read Princeton's WordNet database with NLTK, and keep as arrays the part that sumd uses."""

import io
import warnings
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from sumd_summarizer.analysis.wordnet import FORM, UNKNOWN
from sumd_summarizer.arrays import Numbers

_CLASSES = "nvar"
_MEANINGS = 2  # Beyond its first senses, a word's synonyms mislead more often than they help.


class _Reader(WordNetCorpusReader):  # type: ignore[misc]
    """Needs the database alone, without the extra files of NLTK's own download."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{number} unused 0\n" for number in range(45)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


def compile_wordnet(database: Path) -> dict[str, Numbers]:
    nltk.data.path.append(str(database))
    with warnings.catch_warnings(action="ignore"):  # It warns that the multilingual data is missing.
        reader = _Reader(str(database), None)
    counts = _sense_counts(database)
    forms = ["", *sorted({form for form in _forms(reader) if form.isalpha() and len(form) < np.dtype(FORM).itemsize})]
    entries = {form: entry for entry, form in enumerate(forms)}
    noun_synsets = list(reader.all_synsets("n"))
    numbers = {("n", synset.offset()): number for number, synset in enumerate(noun_synsets)}

    def synsets(base: str, word_class: str) -> list[int]:
        offsets = reader._lemma_pos_offset_map[base][word_class]
        return [numbers.setdefault((word_class, offset), len(numbers)) for offset in offsets]

    classes, nouns, senses, meanings = [], [], [], []
    for form in forms:
        bases = {
            word_class: max(found, key=lambda base: counts.get((base, word_class), 0))
            for word_class in _CLASSES
            if (found := reader._morphy(form, word_class))
        }
        commonest = max(bases, key=lambda word_class: counts.get((bases[word_class], word_class), 0), default="n")
        classes.append(sum(1 << _CLASSES.index(word_class) for word_class in bases) | _CLASSES.index(commonest) << 4)
        nouns.append(entries.get(bases.get("n", ""), UNKNOWN))
        senses.append(synsets(form, "n") if "n" in reader._lemma_pos_offset_map.get(form, ()) else [])
        meanings.append([synset for c, base in bases.items() for synset in synsets(base, c)[:_MEANINGS]])
    hypernyms = [
        sorted(numbers["n", above.offset()] for above in synset.hypernyms() + synset.instance_hypernyms())
        for synset in noun_synsets
    ]

    arrays = {
        "forms": np.array(forms, FORM),
        "classes": np.array(classes, np.uint8),
        "nouns": np.array(nouns, np.int32),
    }
    for name, lists in (("senses", senses), ("meanings", meanings), ("hypernyms", hypernyms)):
        arrays[name] = np.fromiter(chain.from_iterable(lists), np.int32)
        arrays[f"{name}_sizes"] = np.array(list(map(len, lists)), np.uint8)
    return arrays


def _forms(reader: _Reader) -> Iterator[str]:
    """Every base form, with its regular and irregular inflections."""
    for word_class in _CLASSES:
        yield from reader._exception_map[word_class]
        for base in reader.all_lemma_names(word_class):
            yield base
            consonant_y = base.endswith("y") and base[-2:-1] not in "aeiou"
            stem = base[:-1] + "i" if consonant_y else base.removesuffix("e")
            if word_class in "nv":
                yield stem + "es" if consonant_y or base.endswith(("s", "x", "z", "ch", "sh")) else base + "s"
            if word_class == "n" and base.endswith("man"):
                yield base[:-3] + "men"
            if word_class == "v":
                yield from (stem + "ed", base.removesuffix("e") + "ing")
            if word_class == "a" and len(base) < 7:
                yield from (stem + "er", stem + "est")


def _sense_counts(database: Path) -> dict[tuple[str, str], int]:
    """How often each base form stands in each word class in WordNet's sense-tagged texts."""
    counts: dict[tuple[str, str], int] = {}
    for line in (database / "cntlist.rev").read_text().splitlines():
        sense_key, _, count = line.split()
        base, _, kind = sense_key.partition("%")
        key = base, "nvara"[int(kind[0]) - 1]
        counts[key] = counts.get(key, 0) + int(count)
    return counts
