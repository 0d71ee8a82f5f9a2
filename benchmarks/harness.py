"""What the speed and memory benchmarks share: documents, a private daemon, and their tables in docs/speed.md."""

import argparse
import gzip
import json
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pages import put_table

PAGE = Path(__file__).resolve().parent.parent / "docs" / "speed.md"
MARKDOWN_CORPORA = ("rust_rfcs", "swift_evolution", "biomed_ccby")

# Texts that would show up anything quadratic, by their number of words.
AWKWARD_TEXTS = {
    "no punctuation": lambda words: b"the river floods a town " * (words // 5),
    "one-word sentences": lambda words: b"Water. Rain. Flood. Stop. " * (words // 4),
    "one sentence repeated": lambda words: b"The river floods the town. " * (words // 5),
}

Row = tuple[str, str, str]  # What was measured, the figure, and its target.


class Documents:
    """Real Markdown of any length. No two are alike, so that no cache helps."""

    def __init__(self, corpora: Path) -> None:
        self._random = random.Random(0)
        self._texts: list[str] = []
        for name in MARKDOWN_CORPORA:
            with gzip.open(corpora / f"{name}.train.jsonl.gz", "rt", encoding="utf-8") as lines:
                self._texts += [json.loads(line)["text"] for line in lines]

    def of(self, words: int) -> bytes:
        self._random.shuffle(self._texts)
        paragraphs = [f"Draft {self._random.getrandbits(32)}."]
        for paragraph in (paragraph for text in self._texts for paragraph in text.split("\n\n")):
            paragraphs.append(paragraph)
            if (words := words - len(paragraph.split())) <= 0:
                return "\n\n".join(paragraphs).encode()
        sys.exit("the corpora hold too few words")


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpora", type=Path, help=f"a folder with NAME.train.jsonl.gz of {MARKDOWN_CORPORA}")
    parser.add_argument("--write", action="store_true", help="put the results in docs/speed.md")
    return parser.parse_args()


def program(name: str) -> str:
    return shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name) or sys.exit(f"no {name} found")


def sumd(*arguments: str, text: bytes = b"") -> bytes:
    return subprocess.run([program("sumd"), *arguments], input=text, stdout=subprocess.PIPE, check=True).stdout


def seconds(command: Sequence[str], text: bytes = b"") -> float:
    start = time.perf_counter()
    subprocess.run(command, input=text, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


@contextmanager
def private_daemon() -> Iterator[None]:
    """Away from the user's daemon and settings, and with Python free to keep its bytecode."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SUMD_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        try:
            yield
        finally:
            sumd("daemon", "stop")


def report(name: str, rows: Iterator[Row], *, write: bool) -> None:
    """Prints each row as it comes."""
    lines = ["| Measure | Result | Target |", "|---|---|---|"]
    for row in rows:
        lines.append(f"| {' | '.join(row)} |")
        print(lines[-1], flush=True)
    lines.append(
        f"\nOn {platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}."
    )
    if write:
        put_table(PAGE, name, "\n".join(lines) + "\n")
