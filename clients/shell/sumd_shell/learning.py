"""What `sumd train`, `evaluate` and `models` share. They run the library in this process, and not in the daemon."""

import signal
import sys
import threading
from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from sumd_shell.progress import Progress
from sumd_shell.terminal import BOLD, Failure, Parser, UsageError, printable, styled, warn
from sumd_summarizer.errors import OptionError, SumdError
from sumd_summarizer.models.base import Model
from sumd_summarizer.training.corpora import Record, read_corpus
from sumd_summarizer.training.evaluation import AGAINST_ABSTRACTS, AGAINST_EXTRACTS, Estimate, Evaluation

CORPORA = """\
A CORPUS is a file of JSON Lines, gzipped or not, with "text" and one of "abstracts" or "extracts" on
each line. Or it is a folder of documents, each with its summary beside it (report.md and
report.summary.txt) or with an Abstract, Summary or TL;DR section of its own.
"""
TITLES = {
    "precision": "precision",
    "recall": "recall",
    "f1": "F",
    "rouge1": "ROUGE-1",
    "rouge2": "ROUGE-2",
    "rougeLsum": "ROUGE-L",
    "rouge": "mean ROUGE",
}


class Interrupted(Failure):
    status = 130


@contextmanager
def plain_failures() -> Iterator[None]:
    signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    except SumdError as error:
        raise (UsageError if isinstance(error, OptionError) else Failure)(str(error)) from None
    except KeyboardInterrupt:  # An orderly exit, and not death by the signal, lets joblib put its workers away.
        raise Interrupted("interrupted") from None


def _interrupt(*_: object) -> NoReturn:
    threading.excepthook = lambda _: None  # joblib's thread can trip over work that is cancelled as it hands it out.
    raise KeyboardInterrupt


def corpus_parser(command: str, description: str) -> Parser:
    parser = Parser(f"sumd {command}", description=description, epilog=CORPORA)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--seed", type=_seed, default=0, metavar="N", help="for everything random (default: 0)")
    return parser


def _seed(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**32:
        raise ArgumentTypeError(f"must be a whole number from 0 to {2**32 - 1}")
    return int(text)


def read_corpora(paths: Sequence[Path]) -> list[Record]:
    return [record for path in paths for record in read_corpus(path, warn)]


def track(stage: str, results: Iterator[Any], size: int) -> Iterator[Any]:
    if sys.stderr:
        print(stage, file=sys.stderr, flush=True)
    with Progress(size, unit="done") as progress:
        for result in results:
            with progress.step():
                yield result


def warn_if_seen(name: str, model: Model, records: Sequence[Record]) -> None:
    if seen := sorted({record.corpus for record in records} & model.card.corpora.keys()):
        warn(f"{name} learned from a corpus named {seen[0]}; if it is this one, its figures flatter it")


def comparison(evaluation: Evaluation) -> str:
    """A table for each kind of reference, in per cent."""
    tables = []
    for references, measures in (("chosen sentences", AGAINST_EXTRACTS), ("abstracts", AGAINST_ABSTRACTS)):
        if count := evaluation.counts.get(measures[0]):
            rows = [["", *(TITLES[measure] for measure in measures)]]
            for system in evaluation.systems:
                rows.append([printable(system), *(_cell(evaluation.estimate(system, each)) for each in measures)])
            heading = f"Against {references} in {count:,} document{'s' * (count > 1)} (%, with 95% intervals)"
            tables.append(f"{styled(heading, BOLD)}\n{_aligned(rows)}\n")
    return "\n".join(tables)


def _cell(estimate: Estimate) -> str:
    return f"{100 * estimate.mean:5.1f} ({100 * estimate.low:.1f}-{100 * estimate.high:.1f})"


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows[0] = [f" {title}" for title in rows[0]]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
