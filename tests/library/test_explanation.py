import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from texts import DESIGN, GERMAN

from sumd_summarizer import summarize
from sumd_summarizer.models import load_model


def explained(text=DESIGN, **options):
    return summarize(text, format="markdown", all=True, explain=True, **options).sentences


def quotes(reason):
    return re.findall(r"\*(.+?)\*", reason.description)


def test_groups_are_few_and_add_up_as_the_features_do():
    for sentence in explained():
        assert 0 < len(sentence.why) <= 12
        strengths = [abs(reason.contribution) for reason in sentence.why]
        assert strengths == sorted(strengths, reverse=True)
        assert sentence.base + sum(reason.contribution for reason in sentence.why) == pytest.approx(sentence.score)


def test_the_base_is_the_mean_score_of_the_text():
    sentences = explained()
    assert sentences[0].base == pytest.approx(sum(sentence.score for sentence in sentences) / len(sentences))


def test_what_every_sentence_shares_explains_nothing():
    untitled = DESIGN.partition("\n")[2]
    assert "title" not in {reason.feature for sentence in explained(untitled) for reason in sentence.why}


def test_evidence_is_quoted_from_the_text():
    proposal = next(sentence for sentence in explained() if sentence.text.startswith("We propose"))
    described = {reason.feature: reason.description for reason in proposal.reasons}
    assert re.fullmatch(r"shares (only )?\*cache\* and \*thumbnail\* with the title", described["title_overlap"])
    assert described["place_in_section"] == "opens the section *Design*"


def test_a_chain_is_cited_with_its_members():
    text = "The river floods each spring. A stream joins the river below the mill. The stream is dry in summer."
    reasons = [reason for sentence in explained(text, model="ga") for reason in sentence.reasons]
    cited = {reason.description for reason in reasons if reason.feature == "lexical_chains"}
    assert "continues the text's strongest theme: *river, stream*" in cited


def test_removing_the_words_that_a_reason_cites_lowers_the_score():
    fillers = iter(["marmot", "teapot", "walnut"] * 100)
    changes = []
    for place, sentence in enumerate(explained()):
        for reason in sentence.why:
            if reason.contribution > 0.1 and reason.feature in ("key_words", "title", "wording") and quotes(reason):
                changed = DESIGN[sentence.start : sentence.end]
                for quote in quotes(reason):
                    pattern = r"\s+".join(map(re.escape, quote.split()))
                    changed = re.sub(pattern, " ".join(next(fillers) for _ in quote.split()), changed)
                text = DESIGN[: sentence.start] + changed[0].upper() + changed[1:] + DESIGN[sentence.end :]
                changes.append(summarize(text, format="markdown", all=True).sentences[place].score - sentence.score)
    assert len(changes) >= 5
    assert max(changes) < 0


def test_removing_the_title_words_from_the_title_lowers_the_score():
    before = max(explained(), key=lambda each: sum(r.contribution for r in each.why if r.feature == "title"))
    after = next(sentence for sentence in explained(title="Notes on walnuts") if sentence.text == before.text)
    assert after.score < before.score


def test_english_only_features_stand_aside_in_another_language():
    english_only = {feature.name for feature in load_model("default").features if feature.english_only}
    assert {"lexical_chains", "word_weights", "key_words"} <= english_only
    for sentence in explained(GERMAN):
        assert {reason.contribution for reason in sentence.reasons if reason.feature in english_only} == {0}
        assert "themes" not in {reason.feature for reason in sentence.why}


PIECES = st.sampled_from(
    [
        "river",
        "The",
        "of",
        "a",
        "é",
        "水",
        "🍉",
        "42",
        "*",
        "`x`",
        ".",
        ". ",
        "? ",
        ": ",
        " ",
        " ",
        "\n\n",
        "\n# ",
        "\n- ",
    ]
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(text=st.lists(PIECES, max_size=30).map("".join), query=st.sampled_from([None, "river"]), outline=st.booleans())
@pytest.mark.filterwarnings("error")
def test_any_text_is_explained_exactly(text, query, outline):
    sentences = explained(text, query=query, by_section=outline)
    assert any(sentence.selected for sentence in sentences) == bool(sentences)
    for sentence in sentences:
        total = sentence.base + sum(reason.contribution for reason in sentence.reasons)
        assert total == pytest.approx(sentence.score, abs=1e-6)
        assert all(reason.description and reason.description.count("*") % 2 == 0 for reason in sentence.reasons)
