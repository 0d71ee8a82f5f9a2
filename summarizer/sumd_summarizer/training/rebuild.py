"""Rebuild the shipped data: `python -m sumd_summarizer.training.rebuild CORPORA [PART...]`."""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np

from sumd_summarizer.analysis import frequencies, tagger, wordnet
from sumd_summarizer.arrays import Ints, Numbers
from sumd_summarizer.models import SHIPPED, SUFFIX
from sumd_summarizer.models.files import write_model
from sumd_summarizer.training.compile_wordnet import compile_wordnet
from sumd_summarizer.training.corpora import Record, read_corpus
from sumd_summarizer.training.default.scratch import Trainer, lessons_of
from sumd_summarizer.training.jobs import spread
from sumd_summarizer.training.papers import train_paper_models
from sumd_summarizer.training.train_tagger import train_tagger

# The corpora whose licences allow it. data/CREDITS.md credits each.
SHIPPABLE = (
    *("peps", "rust_rfcs", "eips", "keps", "swift_evolution", "readmes", "docs_pages", "blogs"),
    *("aclsum", "biomed_ccby", "cnndm", "sosum", "ami_extractive", "qmsum"),
)
SEED = 0
_MOST_COUNTED = 200  # Documents from each corpus, so that no genre decides alone which words are common.


def shippable_records(corpora: Path, most: int | None = None) -> list[Record]:
    return [record for name in SHIPPABLE for record in read_corpus(corpora / f"{name}.train.jsonl.gz")[:most]]


def default_records(corpora: Path) -> list[Record]:
    """With `sosum`'s short answers among them, the model does worse, and even on short answers."""
    return [record for record in shippable_records(corpora) if record.corpus != "sosum"]


def count_stems(records: list[Record]) -> dict[str, Numbers]:
    hashes, counts = np.unique(np.concatenate(spread(_stems, [(record,) for record in records])), return_counts=True)
    kept = counts > 2
    return {
        "hashes": hashes[kept].astype(np.uint32),
        "counts": counts[kept].astype(np.uint16),
        "documents": np.array(len(records)),
    }


def _stems(record: Record) -> Ints:
    return np.unique(record.document().words.stem_hashes)


def _save(path: Path, arrays: dict[str, Numbers]) -> None:
    np.savez_compressed(path, allow_pickle=False, **arrays)


def main() -> None:
    # Each part needs those before it.
    parts: dict[str, Callable[[], None]] = {
        "wordnet": lambda: _save(wordnet.PATH, compile_wordnet(given.wordnet)),
        "tagger": lambda: _save(tagger.PATH, train_tagger(given.corpora / "tagging" / "ewt.train.jsonl.gz")),
        "frequencies": lambda: _save(frequencies.PATH, count_stems(shippable_records(given.corpora, _MOST_COUNTED))),
        "default": lambda: write_model(
            Trainer(lessons_of(default_records(given.corpora)), SEED).model(), SHIPPED / f"default{SUFFIX}"
        ),
        "papers": lambda: train_paper_models(given.corpora, SHIPPED),
    }
    parser = argparse.ArgumentParser(description="Rebuild the data that sumd ships.")
    parser.add_argument("corpora", type=Path, help="the folder of *.train.jsonl.gz files")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all of them by default")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's database")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name, build in parts.items():
        if name in (given.parts or parts):
            print(f"building {name}", flush=True)
            build()


if __name__ == "__main__":
    main()
