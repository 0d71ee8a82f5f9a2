"""Repeats every results table of the two papers on the nearest data to be had, and sets ours beside theirs."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from dot_chart import Panel, dot_chart
from pages import put_table

from sumd_summarizer.arrays import Bools, Floats, top
from sumd_summarizer.features import berker_gungor, neto_freitas_kaestner
from sumd_summarizer.models import load_model
from sumd_summarizer.training import bayes, c45, genetic
from sumd_summarizer.training.corpora import Record, read_corpus
from sumd_summarizer.training.evaluation import Estimate, evaluate
from sumd_summarizer.training.jobs import spread
from sumd_summarizer.training.labels import Example, closest, labels, measured
from sumd_summarizer.training.learners import FOLDS, folds_of, prepared

DOCS = Path(__file__).resolve().parent.parent / "docs"
SEED = 0

TWELVE = berker_gungor.FEATURES
COLUMNS = (*TWELVE, "lexical_chains_lenient")
BEST_THREE = ("sentence_location", "named_entities", "centrality")
ALL, NO_CHAINS, FOUR, LENIENT = "all twelve", "all but chains", "four features", "four, one deviation"
VARIANTS = {
    ALL: TWELVE,
    NO_CHAINS: TWELVE[:-1],
    FOUR: (*BEST_THREE, "lexical_chains"),
    LENIENT: (*BEST_THREE, "lexical_chains_lenient"),
}
C45, BAYES, FIRST, CHANCE = "C4.5", "Naive Bayes", "first sentences", "chance"
RATES = (0.1, 0.2)

# The papers' own figures, in per cent. Those of 2002 are a mean and its spread for each rate.
THEIRS_2012 = dict(zip(TWELVE, (43, 42, 32, 30, 39, 36, 43, 29, 43, 42, 41, 40), strict=True))
THEIRS_2012 |= {ALL: 46, FOUR: 45, LENIENT: 46}
THEIRS_AUTOMATIC = {
    C45: ((22.36, 1.48), (34.68, 1.01)),
    BAYES: ((40.47, 1.99), (51.43, 1.47)),
    FIRST: ((23.95, 1.60), (32.03, 1.36)),
}
THEIRS_HUMAN = {
    C45: ((24.38, 2.84), (31.73, 2.41)),
    BAYES: ((26.14, 3.32), (37.50, 2.29)),
    FIRST: ((18.78, 2.54), (28.01, 2.08)),
}
THEIRS_AGREEMENT = {"automatic references": ((30.79, 3.96), (42.98, 2.42))}

Results = dict[str, Floats]  # For each method, a figure for each document, in per cent.
ByRate = dict[str, Floats]  # For each method: precision then recall, by rate, by document, in per cent.


def precision(scores: Floats, right: Bools) -> float:
    return 100 * float(right[top(scores, int(right.sum()))].mean())


def cross_validated_fold(examples: list[Example], tested: Bools, features: Sequence[str]) -> tuple[Floats, Floats]:
    """The weights learned without some documents, and the precision on each of those."""
    columns = [COLUMNS.index(name) for name in features]
    narrowed = np.array([replace(example, matrix=example.matrix[:, columns]) for example in examples])
    model = genetic.learn(list(narrowed[~tested]), seed=SEED, features=features)
    return model.weights, np.array([precision(model.score(each.matrix), each.chosen) for each in narrowed[tested]])


def run_2012(records: list[Record]) -> tuple[Results, dict[str, Floats]]:
    """The precisions, and each variant's weights in each fold."""
    records, examples = prepared(records, COLUMNS)
    results = {
        name: np.array([precision(example.matrix[:, column], example.chosen) for example in examples])
        for column, name in enumerate(TWELVE)
    }
    folds, weights = folds_of(records, SEED), {}
    for variant, features in VARIANTS.items():
        runs = spread(cross_validated_fold, [(examples, folds == fold, features) for fold in range(FOLDS)])
        weights[variant], results[variant] = np.array([run[0] for run in runs]), np.zeros(len(examples))
        for fold, (_, precisions) in enumerate(runs):
            results[variant][folds == fold] = precisions
    return results | {CHANCE: np.array([100 * example.chosen.mean() for example in examples])}, weights


def analysed_2002(record: Record) -> tuple[Floats, list[Bools], Bools]:
    """The features, the automatic reference at each rate, and the human one if there is one."""
    document = record.document()
    # Only the first abstract is the author's: aclsum's second was written from the sentences that people chose.
    automatic = [closest(document, record.abstracts[:1], size_at(rate, len(document))) for rate in RATES]
    return measured(document, neto_freitas_kaestner.FEATURES), automatic, labels(record, document)


def size_at(rate: float, sentences: int) -> int:
    return max(1, int(rate * sentences + 0.5))


def matched(chosen: Floats | Bools, right: Bools) -> tuple[float, float]:
    shared = 100 * chosen[right].sum()
    return shared / chosen.sum(), shared / right.sum()


def run_2002(training: list[Record], testing: list[Record], judged: list[Record]) -> tuple[ByRate, ByRate, ByRate]:
    """Tables 1, 2 and 3."""
    train, test, human = (spread(analysed_2002, [(each,) for each in part]) for part in (training, testing, judged))
    tables: list[dict[str, list[list[tuple[float, float]]]]] = [{}, {}, {}]
    for place, rate in enumerate(RATES):
        examples = [Example("", matrix, automatic[place]) for matrix, automatic, _ in train]
        scorers = {C45: c45.learn(examples, seed=SEED).score, BAYES: bayes.learn(examples, seed=SEED).score}
        scorers[FIRST] = lambda matrix: -np.arange(len(matrix), dtype=float)
        against_automatic = [(matrix, automatic[place]) for matrix, automatic, _ in test]
        against_human = [(matrix, chosen) for matrix, _, chosen in human]
        for table, cases in zip(tables, (against_automatic, against_human), strict=False):
            for name, score in scorers.items():
                marks = [matched(top(score(matrix), size_at(rate, len(right))), right) for matrix, right in cases]
                table.setdefault(name, []).append(marks)
            evenly = [matched(np.full(len(right), size_at(rate, len(right)) / len(right)), right) for _, right in cases]
            table.setdefault(CHANCE, []).append(evenly)
        agreement = [matched(automatic[place], chosen) for _, automatic, chosen in human]
        tables[2].setdefault("automatic references", []).append(agreement)
    first, second, third = ({name: np.moveaxis(marks, -1, 0) for name, marks in table.items()} for table in tables)
    return first, second, third


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def with_error(values: Floats) -> str:
    return f"{values.mean():.1f} ± {values.std(ddof=1) / np.sqrt(len(values)):.1f}"


def table_2012(results: Results, names: Sequence[str]) -> str:
    rows = [(name, str(THEIRS_2012.get(name, "")), with_error(results[name])) for name in (*names, CHANCE)]
    return markdown(("Precision, %", "Theirs", "Ours"), rows)


def table_of_weights(weights: dict[str, Floats]) -> str:
    def cell(variant: str, name: str) -> str:
        columns = [feature.removesuffix("_lenient") for feature in VARIANTS[variant]]
        if name not in columns:
            return ""
        folds = weights[variant][:, columns.index(name)]
        return f"{folds.mean():.1f} ({folds.min():.0f}–{folds.max():.0f})"

    return markdown(("Weight", *VARIANTS), [(name, *(cell(variant, name) for variant in VARIANTS)) for name in TWELVE])


def table_2002(results: ByRate, theirs: dict[str, tuple[tuple[float, float], ...]], recall: bool) -> str:
    ours = ("our precision", "our recall") if recall else ("ours",)
    header = ["", *(f"{rate:.0%}: {column}" for rate in RATES for column in ("theirs", *ours))]
    rows = []
    for name, figures in results.items():
        rows.append([name])
        for place in range(len(RATES)):
            rows[-1].append("{:.2f} ± {:.2f}".format(*theirs[name][place]) if name in theirs else "")
            rows[-1].extend(map(with_error, figures[: len(ours), place]))
    return markdown(header, rows)


def table_of_shipped(records: list[Record]) -> str:
    models = {name: load_model(name) for name in ("ga", "bayes", "c45", "lead")}
    evaluation = evaluate(records, [models] * len(records), seed=SEED, warn=print)
    estimates = {name: evaluation.estimate(name, "precision") for name in evaluation.systems}
    rows = [(name, f"{e.mean:.1%}", f"{e.low:.1%} to {e.high:.1%}") for name, e in estimates.items()]
    return markdown(("Model", "Precision", "95% interval"), rows)


def finding(claim: str, differences: Floats, *, alike: bool = False) -> tuple[str, str, str]:
    """A claim that one method beats another on the same documents, or that the two are alike."""
    margin = Estimate.of(differences, SEED)
    if margin.low <= 0 <= margin.high:
        verdict = "holds" if alike else "not shown"
    else:
        verdict = "holds" if margin.low > 0 and not alike else "**does not hold**"
    return claim, f"{margin.mean:+.1f} ({margin.low:+.1f} to {margin.high:+.1f})", verdict


def findings(of_2012: Results, automatic: ByRate, human: ByRate) -> Iterator[tuple[str, str, str]]:
    best = max(TWELVE, key=lambda name: of_2012[name].mean())
    yield finding(f"2012: all twelve beat the best one alone (here `{best}`)", of_2012[ALL] - of_2012[best])
    yield finding("2012: chains improve the model", of_2012[ALL] - of_2012[NO_CHAINS])
    yield finding("2012: their four features do as well as all twelve", of_2012[FOUR] - of_2012[ALL], alike=True)
    yield finding("2012: the lower threshold changes little", of_2012[LENIENT] - of_2012[FOUR], alike=True)
    typical = np.mean([of_2012[name] for name in TWELVE], axis=0)
    for name in (*BEST_THREE, "lexical_chains"):
        yield finding(f"2012: `{name}` alone beats the average feature", of_2012[name] - typical)
    for references, results in (("automatic", automatic), ("human", human)):
        mean = {name: figures[0].mean(axis=0) for name, figures in results.items()}
        prefix = f"2002, {references} references:"
        yield finding(f"{prefix} Naive Bayes beats the first sentences", mean[BAYES] - mean[FIRST])
        yield finding(f"{prefix} Naive Bayes beats C4.5", mean[BAYES] - mean[C45])
        if results is automatic:
            yield finding(f"{prefix} C4.5 is no better than the first sentences", mean[C45] - mean[FIRST], alike=True)
            yield finding(f"{prefix} Naive Bayes does better at 20% than at 10%", np.diff(results[BAYES][0], axis=0)[0])


def panels(of_2012: Results, automatic: ByRate, human: ByRate) -> Iterator[Panel]:
    yield "2012", [(name, THEIRS_2012.get(name), values.mean()) for name, values in of_2012.items()]
    for references, results, theirs in (("automatic", automatic, THEIRS_AUTOMATIC), ("human", human, THEIRS_HUMAN)):
        rows = [
            (f"{name}, {rate:.0%}", theirs[name][place][0] if name in theirs else None, figures[0, place].mean())
            for place, rate in enumerate(RATES)
            for name, figures in results.items()
        ]
        yield f"2002, {references} references", rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder with the train and dev files of aclsum and acm_keyphrase")
    parser.add_argument("--write", action="store_true", help="put the tables and the chart in docs/papers.md")
    args = parser.parse_args()
    aclsum, aclsum_dev, acm, acm_dev = (
        read_corpus(args.corpora / f"{name}.{part}.jsonl.gz")
        for name in ("aclsum", "acm_keyphrase")
        for part in ("train", "dev")
    )
    Random(SEED).shuffle(acm)
    of_2012, weights = run_2012(aclsum)
    automatic, human, agreement = run_2002(acm[:100], (acm_dev + acm[100:])[:100], aclsum + aclsum_dev)
    tables = {
        "findings": markdown(("Their finding", "Our margin", "Here it"), list(findings(of_2012, automatic, human))),
        "2012 table 2": table_2012(of_2012, TWELVE),
        "2012 tables 3 and 4": table_2012(of_2012, list(VARIANTS)),
        "2012 weights": table_of_weights(weights),
        "2002 table 1": table_2002(automatic, THEIRS_AUTOMATIC, recall=False),
        "2002 table 2": table_2002(human, THEIRS_HUMAN, recall=True),
        "2002 table 3": table_2002(agreement, THEIRS_AGREEMENT, recall=True),
        "shipped": table_of_shipped(aclsum_dev),
    }
    print("\n".join(f"{name}\n{table}" for name, table in tables.items()), end="")
    if args.write:
        for name, table in tables.items():
            put_table(DOCS / "papers.md", name, table)
        (DOCS / "papers.svg").write_text(dot_chart(list(panels(of_2012, automatic, human))), "utf-8")


if __name__ == "__main__":
    main()
