import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from texts import DESIGN, WITH_ABSTRACT

from sumd_summarizer import summarize


def chosen(text=DESIGN, **options):
    return [sentence.text for sentence in summarize(text, format="markdown", **options).sentences]


def sentence_with(words, text=DESIGN, **options):
    every = summarize(text, format="markdown", all=True, explain=True, **options).sentences
    return next(sentence for sentence in every if words in sentence.text)


TOTAL = summarize(DESIGN, format="markdown").total


@pytest.mark.parametrize("text", [DESIGN, WITH_ABSTRACT], ids=["plain", "with an abstract"])
def test_asking_for_one_more_sentence_only_adds_one(text):
    previous = set()
    for count in range(1, TOTAL + 1):
        current = set(chosen(text, sentences=count))
        assert len(current) == count
        assert previous < current
        previous = current


def test_the_default_length_is_the_same_as_asking_for_it():
    assert chosen() == chosen(sentences=round(0.75 * TOTAL**0.5))


def test_a_ratio_counts_sentences():
    assert len(chosen(ratio="50%")) == (TOTAL + 1) // 2
    assert len(chosen(ratio=0.001)) == 1
    assert len(chosen(ratio=1)) == TOTAL


@pytest.mark.parametrize("model", ["default", "ga", "lead"])
@settings(derandomize=True, deadline=None, max_examples=15)
@given(words=st.integers(12, 300), chars=st.integers(70, 2000))
def test_words_and_characters_are_ceilings(model, words, chars):
    assert 0 < len(" ".join(chosen(words=words, model=model)).split()) <= words
    assert 0 < len(" ".join(chosen(chars=chars, model=model))) <= chars


def test_prose_gives_a_sentence_under_any_ceiling():
    assert len(chosen("The river rose two metres overnight. The bridge was closed at dawn.", words=1)) == 1


def test_ranks_are_a_permutation_with_the_chosen_first():
    every = summarize(DESIGN, format="markdown", sentences=4, all=True).sentences
    assert sorted(sentence.rank for sentence in every) == list(range(1, TOTAL + 1))
    assert all(sentence.selected == (sentence.rank <= 4) for sentence in every)


def test_a_sentence_is_never_chosen_twice():
    text = "The river floods the lower town every spring.\n\n" * 5 + "A new wall should protect the market square."
    assert len(chosen(text, sentences=4)) == 2
    every = summarize(text, sentences=4, all=True, explain=True).sentences
    line = next(sentence.line for sentence in every if sentence.selected)
    assert {sentence.note for sentence in every if not sentence.selected} == {f"repeats line {line}"}


def test_a_near_repeat_gives_way_to_another_point():
    twin = "We propose a cache that keeps every rendered thumbnail on the local disk for one day."
    extract = chosen(DESIGN.replace("## Eviction\n", f"## Eviction\n\n{twin}\n"), sentences=8)
    assert sum(sentence.startswith("We propose") for sentence in extract) == 1


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("following settings", "leads in to something that the extract would lack"),
        ("size limit", "is too short to stand alone"),
        ("deployment script", "is housekeeping, under *Installation*"),
        ("free software", "is housekeeping, under *Licence*"),
    ],
)
def test_loose_ends_stay_out_and_say_why(words, note):
    sentence = sentence_with(words, sentences=12)
    assert (sentence.selected, sentence.note) == (False, note)


@pytest.mark.parametrize("opening", ["However, nine", "It never changes"])
def test_a_sentence_that_leans_back_comes_only_after_the_one_before_it(opening):
    every = summarize(DESIGN, format="markdown", ratio=1).sentences
    place = next(place for place, sentence in enumerate(every) if sentence.text.startswith(opening))
    assert every[place].rank > every[place - 1].rank


@pytest.mark.parametrize(
    ("line", "note"),
    [
        (
            "Figure 2 shows the path of a thumbnail through the cache.",
            "points to something that the extract would lack",
        ),
        ("Warm the thumbnail cache with the steps below, in order.", "points to something that the extract would lack"),
        ("a cache for rendered thumbnails", "repeats the title"),
        ("Image Platform Team and Storage Group, March Edition", "reads as a heading or a byline"),
        ("Too short.\n\n- if the thumbnail is in the cache", "opens with *if*, which needs the sentence before it"),
        ("Moreover, the thumbnail cache saves a day.", "opens with *Moreover*, which needs a sentence before it"),
    ],
)
def test_labels_pointers_and_half_sentences_stay_out(line, note):
    text = f"# A cache for rendered thumbnails\n\n{line}\n\nThe service keeps each image on its disk for a day."
    *_, flawed, sound = summarize(text, format="markdown", sentences=1, all=True, explain=True).sentences
    assert (flawed.note, sound.selected) == (note, True)


def test_an_addition_may_follow_any_earlier_sentence():
    sentences = ["The wall will protect the market square.", "Work starts in May.", "Also, the river will be dredged."]
    assert chosen(" ".join(sentences), sentences=2) == sentences[::2]


def test_the_bullets_of_a_list_that_was_run_together_are_dropped():
    text = "We make two claims here. • The wall protects the square. • The river needs dredging."
    assert chosen(text, ratio=1)[1:] == ["The wall protects the square.", "The river needs dredging."]


def test_a_text_of_nothing_but_loose_ends_still_gives_a_sentence():
    assert len(chosen("However, it rained. But so what? He left.")) == 1


def test_the_extract_draws_on_the_abstract_but_for_no_more_than_half():
    for count in (None, 2, 4, 6):
        sections = [each.section for each in summarize(WITH_ABSTRACT, format="markdown", sentences=count).sentences]
        assert 1 <= sections.count("Abstract") <= len(sections) / 2


def test_a_longer_extract_reaches_every_part():
    sections = {sentence.section for sentence in summarize(DESIGN, format="markdown", sentences=8).sentences}
    assert sections == {"Motivation", "Design", "Eviction", "Risks"}


def test_a_long_extract_has_the_length_asked_for():
    words = DESIGN.lower().replace(".", "").replace(":", "").replace("#", "").split()
    pick = random.Random(0).choices
    text = "\n\n".join(f"The {' '.join(pick(words, k=12))} works." for _ in range(400))
    assert set(chosen(text, sentences=150)) < set(chosen(text, sentences=151))
    assert len(chosen(text, sentences=151)) == 151


def test_an_outline_has_one_sentence_for_each_main_section():
    text = DESIGN.replace("Deleting in batches", "\n\n### Batches\n\nDeleting in batches")
    outline = summarize(text, format="markdown", by_section=True).sentences
    assert [sentence.section for sentence in outline] == ["Motivation", "Design", "Eviction", "Risks"]


def test_an_outline_of_a_thread_has_each_message():
    bodies = ["The hall is free on the second Saturday in May.", "That date clashes with the school fair this year."]
    thread = "".join(
        f"From {name}@example.org Mon Mar  4 10:00:00 2024\nFrom: {name}@example.org\nSubject: Concert\n\n{body}\n\n"
        for name, body in zip(("alto", "bass"), bodies, strict=True)
    )
    assert [sentence.text for sentence in summarize(thread, by_section=True).sentences] == bodies


def test_an_outline_of_a_text_without_sections_says_so():
    summary = summarize("The river rose two metres overnight. The bridge was closed at dawn.", by_section=True)
    assert len(summary.sentences) == 1
    assert summary.warnings == ("no sections found, so this is the general extract",)
