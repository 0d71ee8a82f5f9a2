"""Checks that every reader's time is linear, on ordinary and on awkward input.

    python benchmarks/readers.py [--size CHARACTERS] [FORMAT...]

Each input is read and split into sentences at one size and at ten times that size. Linear time gives a ratio near 10,
and quadratic time one near 100. The run fails if a ratio is over the limit.
"""

import argparse
import gc
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sumd_summarizer.analysis.languages import ENGLISH
from sumd_summarizer.analysis.sentences import split_sentences
from sumd_summarizer.readers import read

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "readers"))
from packed import docx, paragraph, pdf

CASES = Path(__file__).parents[1] / "tests" / "readers" / "cases"
LIMIT = 25
TOO_QUICK = 0.005  # Seconds. A shorter time is mostly noise, so it counts as this long.

# Each format's ordinary sample, and the opening that gets a text past its reader's first line.
SAMPLES = {
    "auto": ("pdf-a.txt", ""),
    "text": ("rfc-a.txt", ""),
    "markdown": ("readme-a.md", ""),
    "rst": ("sphinx-a.rst", ""),
    "html": ("article-a.html", "<article><p>"),
    "latex": ("paper-a.tex", ""),
    "email": ("reply-a.eml", "From: Ann\nSubject: Hall\n\n"),
    "subtitles": ("transcript-a.vtt", "00:01.000 --> 00:02.000\n"),
    "transcript": ("abbrev-a.txt", "Ann: "),
    "man": ("manpage.txt", "NAME\n    "),
    "git-log": ("gitlog.txt", "commit 9c1f4e7\nAuthor: Ann\n\n    Subject\n\n    "),
    "python": ("comments.py", "# "),
}
REPEATED = {
    "an endless line": "and so on ",
    "an endless word": "a",
    "endless space": " ",
    "blank lines": "\n",
    "one-word sentences": "Go. ",
    "one-word lines": "Word\n",
    "one-word paragraphs": "word\n\n",
    "unclosed (": "(Here it is. ",
    "unclosed [": "[a ",
    "unclosed {": "{{ a {% ",
    "unclosed <": '<a b="',
    "unclosed quotes": "\"It is. 'So ",
    "unclosed marks": "*a `b _c $d |e ",
    "unclosed comments": "<!-- /* ",
    "unclosed commands": "\\emph{\\begin{table}\\[\\( ",
    "comments": "<!-- a -->",
    "nested quotes": "> ",
    "nested elements": "<div><li><b>",
    "fields": "Name: value\n",
    "page breaks": "a split wo-\n\n12\n\fHead\nrd ",
    "digits and stops": "1.",
    "escapes": "\x1b[1mb\bb=C3=\r\n",
}


def repeated(opening: str, unit: str, size: int) -> str:
    return opening + unit * (size // len(unit)) + "End."


def staircase(opening: str, size: int) -> str:
    return opening + "".join(f"{'  ' * depth}- An item.\n" for depth in range(int(size**0.5)))


def inputs(name: str) -> dict[str, Callable[[int], str | bytes]]:
    line = "The survey covers the northern half of the valley."
    if name == "docx":
        return {
            "ordinary": lambda size: docx(paragraph(line) * (size // len(line))),
            "an endless line": lambda size: docx(paragraph("and so on " * (size // 10))),
            "nested tables": lambda size: docx("<w:tbl>" * (size // 15) + paragraph(line) + "</w:tbl>" * (size // 15)),
        }
    if name == "pdf":
        return {
            "ordinary": lambda size: pdf([[line] * 40] * (size // (40 * len(line)))),
            "one-line pages": lambda size: pdf([[line]] * (size // len(line))),
        }
    sample, opening = SAMPLES[name]
    ordinary = (CASES / sample).read_text("utf-8").replace("\\end{document}", "") + "\n"
    awkward = {label: partial(repeated, opening, unit) for label, unit in REPEATED.items()}
    return {"ordinary": partial(repeated, "", ordinary), "nested lists": partial(staircase, opening), **awkward}


def processor_time() -> float:
    """With that of child processes, and unlike the clock, blind to other work on the machine."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def seconds(name: str, content: str | bytes) -> float:
    gc.collect()
    start = processor_time()
    split_sentences(read(content, format=None if name == "auto" else name)[1], ENGLISH)
    return processor_time() - start


def growth(name: str, make: Callable[[int], str | bytes], size: int) -> tuple[float, float]:
    """The time at ten times the size, and its ratio to the time at the size."""
    small = max(TOO_QUICK, min(seconds(name, make(size)) for _ in range(2)))
    large = seconds(name, make(10 * size))
    if large > LIMIT * small:  # Make sure that it was not a busy moment.
        large = min(large, seconds(name, make(10 * size)))
    return large, large / small


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", type=int, default=30_000)
    parser.add_argument("formats", nargs="*", default=[*SAMPLES, "docx", "pdf"])
    arguments = parser.parse_args()
    failed = False
    print(f"{'format':12}{'ordinary':>10}{'ratio':>7}{'worst ratio':>13}")
    for name in arguments.formats:
        results = {label: growth(name, make, arguments.size) for label, make in inputs(name).items()}
        worst = max(results, key=lambda label: results[label][1])
        large, ratio = results["ordinary"]
        print(f"{name:12}{large * 1000:7.0f} ms{ratio:7.1f}{results[worst][1]:13.1f}  {worst}", flush=True)
        for label, (large, ratio) in results.items():
            if ratio > LIMIT:
                print(f"    not linear: {label}, {ratio:.0f} times as long ({large:.1f} s)", flush=True)
                failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
