import pytest
from texts import DESIGN, GERMAN

from sumd_summarizer import summarize


def best(query, text=DESIGN, **options):
    return summarize(text, format="markdown", query=query, sentences=1, explain=True, **options).sentences[0]


@pytest.mark.parametrize("model", ["default", "ga", "bayes", "c45", "lead"])
def test_a_query_finds_its_passage_and_the_reasons_still_add_up(model):
    sentence = best("How often does the background job run?", model=model)
    assert sentence.text.startswith("A background job")
    assert sentence.base + sum(reason.contribution for reason in sentence.reasons) == pytest.approx(sentence.score)


def test_a_synonym_counts_and_is_named():
    sentence = best("cost")
    assert sentence.text.startswith("The price of")
    assert "says *price* for *cost*" in [reason.description for reason in sentence.reasons]


@pytest.mark.parametrize(
    ("query", "answer", "reason"),
    [
        ("What are the drawbacks?", "Unfortunately the ferry", "speaks of a problem, as the query asks"),
        ("What was the outcome?", "Our experiments show", "speaks of a result, as the query asks"),
        ("What did they decide?", "The council chose", "speaks of a decision, as the query asks"),
    ],
)
def test_a_kind_of_question_finds_an_answer_that_has_none_of_its_words(query, answer, reason):
    text = (
        "The island is linked to the mainland by one ferry. The crossing takes forty minutes in summer.\n\n"
        "Unfortunately the ferry cannot sail in a storm, and it is expensive to repair. Cars board at the stern.\n\n"
        "Our experiments show that a flat hull does significantly better in high waves. The hull is painted red.\n\n"
        "The council chose the flat hull for the next boat. The harbour master has an office on the quay."
    )
    sentence = best(query, text)
    assert sentence.text.startswith(answer)
    assert any(each.description.startswith(reason) for each in sentence.reasons)


def test_a_heading_counts():
    assert best("risks").section == "Risks"


def test_housekeeping_can_be_asked_for():
    assert best("installation").section == "Installation"


def test_a_speaker_counts():
    turns = [
        "Chair: The budget for the new roof is the first item today.",
        "Treasurer: The roof will cost more than we set aside last year.",
        "Chair: The roof has leaked since the storm in February.",
        "Secretary: The roof should wait until the summer holidays begin.",
    ]
    summary = summarize("\n\n".join(turns), format="transcript", query="What did the secretary say?", sentences=1)
    assert summary.sentences[0].speaker == "Secretary"


def test_a_query_works_in_another_language():
    assert "Fähre" in best("Fähren", GERMAN).text


@pytest.mark.parametrize("query", ["penguins", "the of", "???"])
def test_a_query_that_finds_nothing_warns_and_gives_the_general_extract(query):
    summary = summarize(DESIGN, format="markdown", query=query)
    assert summary.sentences == summarize(DESIGN, format="markdown").sentences
    assert summary.warnings == ("nothing in the text bears on the query, so this is the general extract",)
