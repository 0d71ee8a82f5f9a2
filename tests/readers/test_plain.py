import pytest
from reading import CASES, Reading, check

from sumd_summarizer import summarize


def test_structure_of_wrapped_text():
    reading = check(
        """
        Firing a kiln

        Date: 2 May 2020

        1. Loading

        Pots go on the shelves with the largest at the bottom, as in
        Table 2 of the guide, and none of them may touch another one
        - or the wall. Check these:

          * the glaze is dry, and has been wiped from the foot of each
            pot
            - twice
          * the cones stand upright

        Start it like this:

            kiln fire --cone 6

        Cone    Heat    Hours
        6       1220    8

        2. Cooling

        > Slow is
        > smooth.
        """,
        """
        heading1: Firing a kiln [figure]
        heading2: 1. Loading
        paragraph: Pots go on the shelves with the largest at the bottom, as in Table 2 of the guide, and none of them \
may touch another one - or the wall. Check these:
        item1: the glaze is dry, and has been wiped from the foot of each pot
        item2: twice
        item1: the cones stand upright
        paragraph: Start it like this: [figure]
        heading2: 2. Cooling
        quote: Slow is smooth.
        """,
        "text",
    )
    assert reading.prose.title == "Firing a kiln"


def test_one_paragraph_a_line():
    long = "The kiln takes a whole day to cool" + ", and longer in summer" * 6 + "."
    reading = Reading(f"Kilns\n{long}\nCooling down\n{long}\nNobody opens it.\n")
    kinds = [line.partition(":")[0] for line in reading.outline]
    assert kinds == ["heading1", "paragraph", "heading2", "paragraph", "paragraph"]


@pytest.mark.parametrize("text", ["Just a few words", "Buy milk\nCall the plumber\nFix the gate", "ALL IN CAPITALS"])
def test_a_text_of_short_lines_is_not_all_headings(text):
    assert Reading(text).sentences == text.split("\n")


PAGED = """\
   A collector that hears the same report twice keeps the first and

Okonkwo                      Informational                      [Page 3]
\f
Memo 114                 Meter Reading Protocol               March 2021

   discards the second.  It uses a low-
   power radio.
"""


def test_a_page_break_in_mid_sentence_gives_spans():
    first, second = summarize(PAGED, sentences=2).sentences
    assert first.text == "A collector that hears the same report twice keeps the first and discards the second."
    assert [PAGED[start:end] for start, end in first.spans] == [first.text[:64], "discards the second."]
    assert (second.text, bool(second.spans)) == ("It uses a low-power radio.", False)


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "furniture",
    [["14", "Journal of Orchard Science"], ["SOIL AND WATER", "- 14 -"], ["Page 2 of 9"], ["Ames et al.", "14"]],
)
def test_text_copied_from_a_pdf(furniture, line_end):
    lines = [
        "Soil and Water",
        "Ann Ames, Bo Berg",
        "Keywords: soil, water.",
        "Abstract: Most orchards are watered on a fixed sched-",
        "ule that takes no account of the weather or the soil.",
        "1 Introduction",
        "Cheap probes now make it possible to water the trees",
        *furniture,
        "only when the soil is dry. We tested the well-",
        "known probes on twelve farms over two seasons and",
        "found that they save water.",
        "References",
        "Ames, A., 1999. Probes in dry soil. They are a study",
        "of twelve farms. Lisbon.",
    ]
    reading = Reading(line_end.join(lines))
    assert reading.sentences == [
        "Most orchards are watered on a fixed schedule that takes no account of the weather or the soil.",
        "Cheap probes now make it possible to water the trees only when the soil is dry.",
        "We tested the well-known probes on twelve farms over two seasons and found that they save water.",
    ]
    assert (reading.prose.title, reading.prose.keywords) == ("Soil and Water", ("soil", "water"))


@pytest.mark.parametrize("stress", [lambda word: "".join(f"{c}\b{c}" for c in word), "\x1b[1m{}\x1b[0m".format])
def test_a_manual_page_with_bold_words(stress):
    plain = (CASES / "manpage.txt").read_text("utf-8")
    bold = plain
    for word in ("NAME", "DESCRIPTION", "SYNOPSIS", "program", "--dry-run", "PRUNELOG"):
        bold = bold.replace(word, stress(word))
    reading = Reading(bold.encode())
    assert (reading.format, reading.outline) == ("man", Reading(plain).outline)


def test_options_of_a_manual_page_are_items():
    check(
        """
        KILN(1)                 User Commands                 KILN(1)

        OPTIONS
               The options may come in any order, and none of them is needed.

               -a, --all
                      fire every shelf

               -q     say nothing

               --help Print a short guide and exit.

        SEE ALSO
               glaze(1), clay(5).
        """,
        """
        heading2: OPTIONS
        paragraph: The options may come in any order, and none of them is needed.
        item1: fire every shelf
        item1: say nothing
        item1: Print a short guide and exit.
        """,
        "man",
    )
