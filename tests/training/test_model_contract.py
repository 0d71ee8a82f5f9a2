"""What holds for every model, and for every file that claims to be one."""

import json
import math
from pathlib import Path
from random import Random

import numpy as np
import pytest

from sumd_summarizer import SumdError, summarize
from sumd_summarizer.models import available_models, load_model, model_path
from sumd_summarizer.models.files import read_model, write_model

GERMAN = (
    "Der Fluss tritt in jedem Frühjahr über die Ufer. Die Stadt hat deshalb eine neue Mauer gebaut. "
    "Sie schützt aber nur den Markt von Köln. Der Fluss braucht mehr Platz, als die Stadt ihm geben will."
)
AWKWARD = ["Rain.", "It is. It is. It is.", "Take 1 or 2. Then 3 more.", "The river floods. " * 600, GERMAN]

every_model = pytest.mark.parametrize("model", available_models())


def explained(text, model):
    return summarize(text, model=model, explain=True, all=True).sentences


def altered(model, path, header=None, **changes):
    """A copy of a model's file, with some of its header or arrays changed."""
    with np.load(model_path(model)) as stored:
        arrays = dict(stored)
    fields = json.loads(arrays["header"].tobytes()) | (header or {})
    arrays["header"] = np.frombuffer(json.dumps(fields).encode(), np.uint8)
    np.savez(path, **arrays | changes)
    return path


def test_the_promised_models_are_shipped():
    assert {"default", "ga", "bayes", "c45", "lead"} <= set(available_models())


@every_model
def test_every_score_is_its_base_and_the_sum_of_all_features(model, article):
    for text in (article, *AWKWARD):
        sentences = explained(text, model)
        assert sorted(sentence.rank for sentence in sentences) == list(range(1, len(sentences) + 1)) != []
        for sentence in sentences:
            total = sentence.base + sum(reason.contribution for reason in sentence.reasons)
            assert math.isfinite(sentence.score)
            assert total == pytest.approx(sentence.score, abs=1e-6)
            assert all(reason.description for reason in sentence.reasons)
    assert tuple(reason.feature for reason in explained(article, model)[0].reasons) == load_model(model).card.features


@every_model
def test_it_tells_sentences_apart_with_or_without_a_title(model, article):
    for text in (article, article.partition("\n")[2]):
        assert len({sentence.score for sentence in explained(text, model)}) > 2


@every_model
def test_features_for_english_contribute_nothing_to_another_language(model):
    reasons = [reason for sentence in explained(GERMAN, model) for reason in sentence.reasons]
    english = {feature.name for feature in load_model(model).features if feature.english_only}
    assert not any(reason.contribution for reason in reasons if reason.feature in english)
    assert any(reason.contribution for reason in reasons)


@every_model
def test_a_saved_copy_gives_the_same_answer(model, article, tmp_path):
    write_model(load_model(model), tmp_path / "copy.npz")
    assert explained(article, tmp_path / "copy.npz") == explained(article, model)


@every_model
def test_it_says_how_much_it_leans_on_each_feature(model):
    importances = load_model(model).importances()
    assert importances.shape == (len(load_model(model).card.features),)
    assert importances.min() >= 0 < importances.max()


@every_model
def test_the_daemon_gives_the_library_s_answer(model, article, sumd):
    served = sumd.json("--all", "--model", model_path(model), input=article)["sentences"]
    assert [sentence["score"] for sentence in served] == pytest.approx([s.score for s in explained(article, model)])


@pytest.mark.parametrize("model", ["ga", "bayes", "c45", "lead"])
def test_the_papers_models_take_the_top_scores(model, article):
    sentences = summarize(article, model=model, sentences=4, all=True).sentences
    best = sorted(sentences, key=lambda sentence: -sentence.score)[:4]
    assert {sentence for sentence in sentences if sentence.selected} == set(best)


def test_lead_takes_the_first_sentences(article):
    assert [sentence.rank for sentence in explained(article, "lead")] == list(range(1, 16))


@every_model
def test_a_file_cut_short_or_with_a_changed_byte_is_refused_or_unharmed(model, article, tmp_path):
    whole, path, random = model_path(model).read_bytes(), tmp_path / "model.npz", Random(0)
    for place in [0, *random.sample(range(len(whole)), 15)]:
        path.write_bytes(whole[:place])
        with pytest.raises(SumdError, match=r"model\.npz: "):
            read_model(path)
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        try:
            assert read_model(path).card == load_model(model).card
        except SumdError as error:
            assert str(error).startswith(str(path))


@every_model
def test_an_array_of_the_wrong_shape_or_kind_is_refused(model, tmp_path):
    for name, array in load_model(model).arrays().items():
        for wrong in (np.zeros((2, 3, 4)), np.full(np.shape(array), np.nan), np.array(["text"])):
            with pytest.raises(SumdError, match="damaged"):
                read_model(altered(model, tmp_path / "model.npz", **{name: wrong}))


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ({"format_version": 99}, "format 99, which needs a newer sumd"),
        ({"kind": "forest"}, "'forest'.*newer sumd"),
        ({"features": ["rhyme"]}, "'rhyme'.*newer sumd"),
        ({"features": []}, "damaged"),
        ({"corpora": {"news": "many"}}, "damaged"),
        ({"learner": []}, "damaged"),
    ],
)
def test_a_header_that_cannot_be_used_is_explained(header, message, tmp_path):
    with pytest.raises(SumdError, match=message):
        read_model(altered("lead", tmp_path / "model.npz", header))


@pytest.mark.parametrize(
    ("splits", "counts"),
    [
        ([-1, 15, -1], [[1, 1], [1, 1], [0, 0]]),  # A node is its own child.
        ([15, -1], [[1, 1], [1, 1]]),  # A branch is missing.
        ([15, -1, -1], [[1, 1], [5, 5], [5, 5]]),
        ([15, 15, -1, -1, -1], [[2, 2], [1, 1], [1, 1], [1, 0], [0, 1]]),
        ([99], [[1, 1]]),
        ([-1], [[0, 0]]),
    ],
)
def test_a_tree_that_no_training_could_give_is_refused(splits, counts, tmp_path):
    with pytest.raises(SumdError, match="damaged"):
        read_model(altered("c45", tmp_path / "model.npz", splits=np.array(splits), counts=np.array(counts)))


def test_loading_runs_no_code(tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(SumdError, match="damaged"):
        read_model(altered("lead", tmp_path / "model.npz", weights=np.array([Touch()])))
    assert not (tmp_path / "ran").exists()


def test_a_write_that_is_interrupted_leaves_the_old_model_whole(tmp_path, monkeypatch):
    def half_written(file, **arrays):
        file.write(b"PK")
        raise KeyboardInterrupt

    write_model(load_model("lead"), tmp_path / "model.npz")
    monkeypatch.setattr(np, "savez_compressed", half_written)
    with pytest.raises(KeyboardInterrupt):
        write_model(load_model("ga"), tmp_path / "model.npz")
    assert [read_model(path).card.learner for path in tmp_path.iterdir()] == ["lead"]
