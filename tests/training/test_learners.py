import numpy as np
import pytest

from sumd_summarizer import SumdError, summarize
from sumd_summarizer.models import load_model
from sumd_summarizer.models.files import write_model
from sumd_summarizer.options import Options
from sumd_summarizer.training.corpora import Record, read_corpus
from sumd_summarizer.training.evaluation import Estimate, evaluate
from sumd_summarizer.training.labels import labels
from sumd_summarizer.training.learners import FOLDS, LEARNERS, NEW, Learner, folds_of, prepared, train

RAIN = "Rain fell all night. The river rose fast. The bridge was closed. Nobody was hurt."


def learned(path, name, seed=0):
    return LEARNERS[name].learn(*prepared(read_corpus(path), LEARNERS[name].features), seed)


def marks(record, length=None):
    return evaluate([record], [{"lead": load_model("lead")}], length, seed=0, warn=pytest.fail).documents[0]["lead"]


@pytest.mark.parametrize("name", LEARNERS)
def test_each_learner_learns_a_planted_rule(name, planted, tmp_path):
    write_model(learned(planted.corpus(), name), tmp_path / "model.npz")
    right = 0
    for text, wanted in map(planted.document, range(100, 110)):
        summary = summarize(text, model=tmp_path / "model.npz", sentences=3)
        right += sum(sentence.text in wanted for sentence in summary.sentences)
    assert right >= 27  # Of 30, where chance gets 7 or 8.


def test_the_rule_is_learned_from_abstracts_too(planted):
    model = learned(planted.corpus(reference="abstracts"), "c45")
    assert model.card.features[model.importances().argmax()] == "proper_names"


def test_the_seed_decides_the_model(planted):
    first, again, other = (learned(planted.corpus(5), "ga", seed) for seed in (1, 1, 2))
    assert first.weights.tolist() == again.weights.tolist() != other.weights.tolist()
    assert (first.card.seed, first.card.corpora) == (1, {"corpus": 5})


def test_cross_validation_gives_no_credit_for_learning_by_heart(planted):
    rows = [planted.row(number) for number in range(20)]
    for number, row in enumerate(rows):
        start = [0, *(place + 2 for place, mark in enumerate(row["text"]) if mark == ".")][number * 5 % 12]
        row["extracts"] = [[[start, start + 20]]]
    records = read_corpus(planted.write(rows * 3))
    model, evaluation = train(records, LEARNERS["bayes"], seed=0, warn=pytest.fail)
    seen = evaluate(records, [{NEW: model}] * len(records), seed=0, warn=pytest.fail)
    assert evaluation.estimate(NEW, "f1").mean < seen.estimate(NEW, "f1").mean - 0.2


def test_folds_are_even_and_keep_copies_of_a_text_together():
    folds = folds_of([Record("made", f"Text {number % 10}.") for number in range(20)], seed=0)
    assert folds[:10].tolist() == folds[10:].tolist()
    assert np.bincount(folds).tolist() == [20 / FOLDS] * FOLDS


def test_documents_that_teach_nothing_are_named_and_do_not_count(planted):
    useless = [{"text": "", "abstracts": ["Rain."]}, {"text": RAIN, "abstracts": ["Quarks."]}]
    path, heard = planted.write([*map(planted.row, range(4)), *useless]), []
    with pytest.raises(SumdError, match=r"too few documents.*at least 5.*got 4"):
        train(read_corpus(path), Learner("bayes", "learn", ("anaphors",)), seed=0, warn=heard.append)
    assert heard[0].startswith(f"skipped {path}:5, {path}:6: ")


def test_a_label_needs_half_of_the_people_and_half_of_a_sentence_or_span():
    record = Record("made", RAIN, extracts=(((0, 24), (46, 52)), ((0, 20), (21, 41)), ((42, 64),)))
    assert labels(record, record.document()).tolist() == [True, False, True, False]


def test_precision_recall_and_f():
    record = Record("made", RAIN, extracts=(((0, 20), (42, 64)),))
    assert marks(record) == {"precision": 1 / 2, "recall": 1 / 2, "f1": 1 / 2}
    assert marks(record, Options(sentences=3)) == pytest.approx({"precision": 2 / 3, "recall": 1, "f1": 4 / 5})


def test_rouge():
    found = marks(Record("made", RAIN, abstracts=("Rains fell for a whole night.",)))
    assert (found["rouge1"], found["rouge2"]) == pytest.approx((2 * 3 / (4 + 6), 2 * 1 / (3 + 5)))


def test_rouge_reads_other_scripts():
    text = "Дождь шёл всю ночь, и река поднялась. Мост был закрыт до утра."
    assert marks(Record("made", text, abstracts=("Дождь шёл всю ночь, и река поднялась.",)))["rouge"] == 1


def test_an_interval_spans_about_two_standard_errors_each_way():
    estimate = Estimate.of(np.array([0.0, 1.0] * 200))
    assert (estimate.low, estimate.mean, estimate.high) == pytest.approx((0.451, 0.5, 0.549), abs=0.006)
