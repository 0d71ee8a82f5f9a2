import dataclasses
import gc
import tracemalloc

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingRegressor
from texts import DESIGN

import sumd_summarizer
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.tagger import Tag
from sumd_summarizer.appraisal import appraise
from sumd_summarizer.extract import Extract
from sumd_summarizer.features import REGISTRY
from sumd_summarizer.models import load_model
from sumd_summarizer.options import Options
from sumd_summarizer.readers import read
from sumd_summarizer.training.default.fitting import fit_trees


def document(text, **options):
    return Document(read(text, format="markdown")[1], **options)


def test_the_public_interface():
    assert sumd_summarizer.__all__ == ["Reason", "Sentence", "SumdError", "Summary", "summarize"]
    summary = sumd_summarizer.summarize(DESIGN, format="markdown", sentences=2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        summary.sentences[0].text = ""
    with pytest.raises(sumd_summarizer.SumdError, match="sentences must be a whole number from 1, not 0"):
        sumd_summarizer.summarize(DESIGN, sentences=0)


def test_a_sentence_knows_its_place():
    text = "# Tides\r\n\r\nThe 🌊 rises twice a day. The moon\r\npulls it.\r\n"
    second = sumd_summarizer.summarize(text, format="markdown", all=True).sentences[1]
    assert (second.line, second.column, second.section) == (3, 26, "Tides")
    assert text[second.start : second.end] == "The moon\r\npulls it."


def test_the_tagger_tells_a_noun_from_a_verb_by_its_neighbours():
    analysed = document("They plan a visit to Lisbon. The plan failed.")
    tags = list(zip((analysed.words.spellings[i] for i in analysed.words.spelling), analysed.tags, strict=True))
    assert [tag for word, tag in tags if word == "plan"] == [Tag.VERB, Tag.NOUN]
    assert dict(tags)["Lisbon"] == Tag.NAME


def test_a_selection_keeps_its_title_and_its_whole_sentences():
    start = DESIGN.index("background job")
    selection = document(DESIGN, within=(start, start + 5))
    assert selection.title == "A cache for the thumbnail service"
    assert selection.sentences == ["A background job checks the disk every minute and deletes old files in batches."]


def test_a_chain_is_found_in_the_source():
    text = "The **river** floods. Two streams join it below the mill."
    appraisal = appraise(text, Options(format="markdown"), load_model("default"))
    assert [text[start:end] for start, end in appraisal.chain_at(text.index("iver"))] == ["river", "streams"]
    assert appraisal.chain_at(text.index("join") + 1) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("words_before", [0, 3, 7]),
        ("place_in_paragraph", [0, 1, 0]),
        ("list_depth", [0, 0, 1]),
        ("place_in_section", [0, 1, 0]),
        ("final_colon", [0, 0, 1]),
        ("before_figure", [0, 0, 1]),
        ("lone_words", [1 / 3, 1 / 3, 2 / 3]),
        ("looks_ahead", [1, 1 / 4, 0]),
        ("title_words_introduced", [1, 0, 0]),
    ],
)
def test_features_on_a_tiny_text(name, expected):
    text = "# Rivers\n\nRivers flood towns. Towns fear the rivers.\n\n## Walls\n\n- Walls tame rivers:\n\n```\nx\n```\n"
    assert REGISTRY[name].values(document(text)) == pytest.approx(expected)


def test_a_forest_predicts_as_scikit_learn_does():
    random = np.random.default_rng(0)
    matrix = random.integers(0, 9, (9000, 4)).astype(np.float32) / 4
    target = matrix[:, 0] * matrix[:, 1] + random.normal(size=9000)
    settings = {"max_iter": 10, "min_samples_leaf": 5}
    forest = fit_trees(matrix, target, np.ones(9000), seed=0, **settings)
    theirs = HistGradientBoostingRegressor(early_stopping=False, **settings).fit(matrix, target)
    assert forest.predict(matrix) == pytest.approx(theirs.predict(matrix), abs=1e-5)


@pytest.mark.parametrize("copies", [1, 40])
def test_an_appraisal_is_no_larger_than_it_tells_the_cache(copies):
    def appraised(text):
        options = Options(format="markdown", explain=True)
        appraisal = appraise(text, options, load_model("default"))
        Extract(appraisal, options).summary()
        return appraisal

    appraised(DESIGN)
    tracemalloc.start()
    try:
        appraisal = appraised(DESIGN * copies)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held <= appraisal.nbytes
