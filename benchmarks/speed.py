"""Times the whole `sumd` command beside `lede`, the fastest peer. docs/speed.md has the method."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from harness import AWKWARD_TEXTS, PAGE, Documents, Row, parse_arguments, private_daemon, program, report, seconds, sumd
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from sumd_summarizer.models import available_models

TARGETS = {1_000: 0.8, 10_000: 1.0, 100_000: 1.5, 1_000_000: 1.5}
SUMD = [program("sumd"), "--format", "markdown", "--words", "80"]
LEDE = [program("lede"), "--max-chars", "500"]
IMPORTS = [sys.executable, "-c", "import pygls.lsp.server, numpy"]

Rounds = list[tuple[float, float]]  # Our seconds and the other's, taken one after the other.


def race(documents: Documents, words: int) -> Rounds:
    texts = (documents.of(words) for _ in range(15 if words <= 10_000 else 3))
    return [(seconds(SUMD, text), seconds(LEDE, text)) for text in texts]


def first_calls(documents: Documents) -> Rounds:
    rounds = []
    for _ in range(9):
        sumd("daemon", "stop")
        rounds.append((seconds(SUMD, documents.of(1_000)), seconds(IMPORTS)))
    return rounds


def ratio(rounds: Rounds) -> str:
    ours, other = (median(times) * 1000 for times in zip(*rounds, strict=True))
    return f"**{median(a / b for a, b in rounds):.2f}** ({ours:,.0f} ms, {other:,.0f} ms)"


def growth(command: list[str], texts_by_size: list[list[bytes]]) -> str:
    """The worst step between sizes. The quickest run at each size is the least disturbed."""
    times = [min(seconds(command, text) for text in texts) for texts in texts_by_size]
    return f"**{max(large / small for small, large in pairwise(times)):.1f}** times ({times[-1]:.1f} s at the largest)"


def rows(documents: Documents, races: dict[int, Rounds]) -> Iterator[Row]:
    for words, rounds in races.items():
        yield f"sumd ÷ lede, {words:,} words", ratio(rounds), f"≤ {TARGETS[words]}"
    yield "first call, no daemon ÷ importing pygls and numpy", ratio(first_calls(documents)), "≤ 1.6"
    for model in available_models():
        texts = [[documents.of(words) for _ in range(2)] for words in (10_000, 100_000, 1_000_000)]
        yield f"ten times the words, `{model}`", growth([*SUMD, "--model", model], texts), "≤ 12"
    for name, text_of in AWKWARD_TEXTS.items():
        texts = [[text_of(words), text_of(words + 20)] for words in (100_000, 1_000_000)]
        yield f"ten times the words, {name}", growth(SUMD, texts), "linear"


def draw(races: dict[int, Rounds]) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for column, (name, colour) in enumerate([("sumd", "#0b6bcb"), ("lede", "#888888")]):
        times = [median(pair[column] for pair in rounds) for rounds in races.values()]
        axes.loglog(list(races), times, "o-", color=colour, label=name)
    axes.set(xlabel="words in the document", ylabel="seconds for the whole command")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None, "Creator": None})


def main() -> None:
    args = parse_arguments(__doc__)
    documents = Documents(args.corpora)
    with private_daemon():
        for command in (SUMD, LEDE):
            seconds(command, documents.of(2_000))
        races = {words: race(documents, words) for words in TARGETS}
        report("speed", rows(documents, races), write=args.write)
    if args.write:
        draw(races)


if __name__ == "__main__":
    main()
