"""The default model's ROUGE beside its peers', and what it owes to each group of features and each kind of text."""

import argparse
import csv
import gzip
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure
from pages import put_table

from sumd_summarizer.analysis.languages import ENGLISH
from sumd_summarizer.appraisal import appraise
from sumd_summarizer.extract import Extract
from sumd_summarizer.features.key_words import stem_traits
from sumd_summarizer.features.registry import REGISTRY, Group
from sumd_summarizer.models import load_model
from sumd_summarizer.models.base import Model
from sumd_summarizer.options import Options
from sumd_summarizer.training.default.lessons import Lesson
from sumd_summarizer.training.default.scratch import FEATURES, TREES, Trainer, lessons_of
from sumd_summarizer.training.evaluation import rouge
from sumd_summarizer.training.jobs import spread
from sumd_summarizer.training.rebuild import SEED, default_records

HERE = Path(__file__).resolve().parent
PAGE = HERE.parent / "docs" / "model.md"
MOST_QUERIES = 100

Row = Sequence[str]


@dataclass(frozen=True)
class Case:
    text: str
    options: Options
    references: list[str]


@dataclass(frozen=True)
class Contest:
    """One corpus at one length, with the peers' recorded scores on it."""

    corpus: str
    kind: str
    words: int
    lead: float
    best: float
    peer: str
    cases: list[Case]


def contests(corpora: Path, task: str) -> Iterator[Contest]:
    for row in csv.DictReader((HERE / "peer_scores.csv").read_text("utf-8").splitlines()):
        if row["task"] == task:
            with gzip.open(corpora / f"{row['corpus']}.dev.jsonl.gz", "rt", encoding="utf-8") as lines:
                documents = list(map(json.loads, lines))
            words = int(row["words"])
            cases = list((_queries if task == "queries" else _summaries)(documents, words))
            yield Contest(row["corpus"], row["kind"], words, float(row["lead"]), float(row["best"]), row["peer"], cases)


def _summaries(documents: list[dict], words: int) -> Iterator[Case]:
    for document in documents:
        yield Case(_titled(document), Options(words=words, format=_format(document)), document["abstracts"])


def _queries(documents: list[dict], words: int) -> Iterator[Case]:
    """Each document's first query, then each one's second, and so on."""
    asked = [
        (turn, document, query)
        for document in documents
        for turn, query in enumerate(document.get("queries", ()))
        if query.get("abstract")
    ]
    for _, document, query in sorted(asked, key=lambda each: each[0])[:MOST_QUERIES]:
        options = Options(words=words, format=_format(document), query=query["query"])
        yield Case(_titled(document), options, [query["abstract"]])


def _format(document: dict) -> str | None:
    """Plain text is left for sumd to recognise, as it would be on stdin."""
    return None if document["format"] == "text" else document["format"]


def _titled(document: dict) -> str:
    title, text = document["title"], document["text"].lstrip("\n")
    if not title or text.startswith("# ") or text.partition("\n")[0].strip() == title:
        return text
    marked = {"markdown": f"# {title}", "rst": f"{title}\n{'*' * len(title)}"}
    return f"{marked.get(document['format'], title)}\n\n{text}"


def score(model: Model, contest: Contest) -> float:
    scores = []
    for case in contest.cases:
        summary = Extract(appraise(case.text, case.options, model), case.options).summary()
        extract = [" ".join(sentence.text.split()[: contest.words]) for sentence in summary.sentences]
        references = (re.split(r"(?<=[.!?])\s+", reference) for reference in case.references)
        scores.append(fmean(rouge(extract, reference, ENGLISH)["rouge"] for reference in references))
    return 100 * fmean(scores)


def margin(model: Model, among: Sequence[Contest]) -> float:
    scores = spread(score, [(model, contest) for contest in among])
    return fmean(scores) - fmean(contest.best for contest in among)


def standings(among: Sequence[Contest], scores: Sequence[float]) -> Iterator[Row]:
    yield "Corpus", "Kind", "Cases", "Words", "sumd", "Lead", "Best peer", "Margin"
    for each, ours in zip(among, scores, strict=True):
        sizes = str(len(each.cases)), str(each.words)
        figures = f"{ours:.1f}", f"{each.lead:.1f}", f"{each.best:.1f} {each.peer}", f"{ours - each.best:+.1f}"
        yield f"`{each.corpus}`", each.kind, *sizes, *figures
    ours, lead, best = fmean(scores), fmean(each.lead for each in among), fmean(each.best for each in among)
    yield "**Mean**", "", "", "", f"{ours:.2f}", f"{lead:.2f}", f"{best:.2f}", f"**{ours - best:+.2f}**"


def draw(among: Sequence[Contest], scores: Sequence[float]) -> None:
    figure = Figure(figsize=(6.4, 4.6), layout="constrained")
    axes, names = figure.subplots(), [contest.corpus for contest in among]
    best = [contest.best for contest in among]
    axes.hlines(names, best, scores, color="#9ca3af", zorder=1)
    axes.scatter([contest.lead for contest in among], names, marker="|", color="#111827", label="first sentences")
    axes.scatter(best, names, facecolor="none", edgecolor="#b45309", label="best peer")
    axes.scatter(scores, names, color="#1d4ed8", label="sumd")
    axes.set(xlabel="mean of ROUGE-1, ROUGE-2 and ROUGE-Lsum")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper right")
    figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None, "Creator": None})


def ablation(lessons: Sequence[Lesson], among: Sequence[Contest]) -> Iterator[Row]:
    trainer = Trainer(lessons, SEED)
    whole = margin(trainer.model(trainer.trees(TREES)), among)
    yield "Trained without", "Features", "Change in ROUGE"
    for group in Group:
        if names := [feature.name for feature in trainer.features if feature.group is group]:
            change = margin(trainer.model(trainer.trees(TREES, names)), among) - whole
            yield f"`{group}`", str(len(names)), f"{change:+.2f}"
    themes = [REGISTRY[name].group is Group.THEMES for name in FEATURES]
    traits = stem_traits(appraise("Any text will do.", Options(), load_model("lead")).document)
    chained = [name.startswith("chain_") for name in traits]
    trainer = Trainer([_blanked(lesson, themes, chained) for lesson in lessons], SEED)
    change = margin(trainer.model(trainer.trees(TREES)), among) - whole
    yield "`themes`, and the chains' part in `key_words`", str(sum(themes) + sum(chained)), f"{change:+.2f}"


def _blanked(lesson: Lesson, features: list[bool], traits: list[bool]) -> Lesson:
    matrix, terms = lesson.matrix.copy(), replace(lesson.terms, traits=lesson.terms.traits.copy())
    matrix[:, features] = terms.traits[:, traits] = 0
    return replace(lesson, matrix=matrix, terms=terms)


def unseen_kinds(lessons: Sequence[Lesson], among: Sequence[Contest], kinds: dict[str, str]) -> Iterator[Row]:
    yield "Kind", "Margin as shipped", "Margin with the whole kind left out of training"
    for kind in dict.fromkeys(contest.kind for contest in among):
        if len(others := [lesson for lesson in lessons if kinds[lesson.corpus] != kind]) < len(lessons):
            trainer, of_kind = Trainer(others, SEED), [contest for contest in among if contest.kind == kind]
            models = load_model("default"), trainer.model(trainer.trees(TREES))
            yield kind, *(f"{margin(model, of_kind):+.1f}" for model in models)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of *.train.jsonl.gz and *.dev.jsonl.gz files")
    parser.add_argument("--retrain", action="store_true", help="also run the studies that train many models")
    parser.add_argument("--write", action="store_true", help="put the tables and the chart in docs/model.md")
    given = parser.parse_args()

    def report(name: str, rows: Iterator[Row]) -> None:
        lines = [f"| {' | '.join(row)} |\n" for row in rows]
        table = "".join([lines[0], "|---" * (lines[0].count("|") - 1) + "|\n", *lines[1:]])
        print(table, flush=True)
        if given.write:
            put_table(PAGE, name, table)

    tasks = {task: list(contests(given.corpora, task)) for task in ("summaries", "queries")}
    for task, among in tasks.items():
        scores = spread(score, [(load_model("default"), contest) for contest in among])
        report(task, standings(among, scores))
        if given.write and task == "summaries":
            draw(among, scores)
    if given.retrain:
        lessons = lessons_of(default_records(given.corpora))
        kinds = {contest.corpus: contest.kind for among in tasks.values() for contest in among}
        report("ablation", ablation(lessons, tasks["summaries"]))
        report("unseen", unseen_kinds(lessons, tasks["summaries"], kinds))


if __name__ == "__main__":
    main()
