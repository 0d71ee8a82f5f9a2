import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import CASES, Reading

from sumd_summarizer.readers import FORMATS
from sumd_summarizer.readers.edits import Edit, read_edited
from sumd_summarizer.readers.writer import ProseWriter

READERS = [None, "python", "c", *(known.name for known in FORMATS if not known.magic and known.name != "code")]
LINES = sorted(
    {line for path in CASES.iterdir() if path.name != "utf16.txt" for line in path.read_text("utf-8").splitlines(True)}
)
MARKS = r"""
    * ** _ ` `` ``` $ $$ # > - 1. [ ] ( ) { } {{ }} {% %} < <p> </p> <b> <li> <table> <!-- --> &amp; & \ \\ | :: .. .
    ! ?
    " ' =C3 = \item \emph{ \section{ \cite{a} \footnote{ % /* */ // Ann: Abstract: [^1] !!! :::note é 😀 。 word Word 12
"""
CONTROLS = ["\n", "\n\n", " ", "    ", "\t", "\f", "\x1b[1m", "\x1b", "\x08", "\0", "\xad", "\u202e", "-\n", "\ud800"]
TEXTS = st.lists(
    st.sampled_from(LINES) | st.sampled_from(MARKS.split()) | st.sampled_from(CONTROLS) | st.text(max_size=4),
    max_size=40,
).map(lambda parts: "".join(parts).replace("\r", ""))
QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def assert_sound(text, format):
    reading = Reading(text, format=format)
    bounds = [0, *(bound for span in reading.spans for bound in span), len(reading.prose.source)]
    assert all(before <= after for before, after in pairwise(bounds))
    assert all(start < end for start, end in reading.spans)
    assert len(reading.prose.source) == len(text) or reading.prose.extracted
    assert all(sentence == " ".join(sentence.split()) for sentence in reading.sentences)
    assert reading.prose.text.count("\n") == len(reading.prose.blocks)

    speakers = [block.speaker or "" for block in reading.prose.blocks]
    shown = "".join([*reading.sentences, *speakers, *reading.prose.keywords, reading.prose.title or ""])
    assert not any(unicodedata.category(character) in ("Cc", "Cs") for character in shown)

    assert Reading(text.replace("\n", "\r\n"), format=format).sentences == reading.sentences


@pytest.mark.parametrize("format", READERS)
@QUICK
@given(text=TEXTS)
def test_any_text_gives_clean_sentences_in_order_whatever_its_line_ends(format, text):
    assert_sound(text, format)


@pytest.mark.parametrize("name", [*sorted(path.name for path in CASES.glob("*-a.*")), "gitlog.txt", "manpage.txt"])
@settings(QUICK, max_examples=20)
@given(place=st.integers(0, 1100), cut=st.integers(0, 50), inserted=TEXTS)
def test_a_damaged_document_is_still_read(name, place, cut, inserted):
    text = (CASES / name).read_text("utf-8")
    assert_sound(text[:place] + inserted[:30] + text[place + cut :], None)


@QUICK
@given(st.lists(st.tuples(st.text("abc", min_size=1, max_size=4), st.text("XY", max_size=3), st.text("z", max_size=2))))
def test_what_edits_leave_alone_points_at_itself(parts):
    source, edits = "", []
    for kept, removed, added in parts:
        source += kept + removed
        edits.append(Edit(len(source) - len(removed), len(source), added))

    def read_whole(text):
        writer = ProseWriter(text)
        writer.open()
        writer.copy(0, len(text))
        return writer.finish()

    prose = read_edited(source, edits, read_whole)
    for offset, character in enumerate(prose.text):
        if character in "abc":
            assert source[prose.pieces.source_starts(offset) : prose.pieces.source_ends(offset + 1)] == character
