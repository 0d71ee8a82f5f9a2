import gzip
import sys

import pytest
from packed import docx, paragraph, pdf, zipped
from reading import Reading

from sumd_summarizer import summarize
from sumd_summarizer.errors import OptionError, SumdError
from sumd_summarizer.readers import MAX_FILE_BYTES, MAX_TEXT_BYTES, read
from sumd_summarizer.readers import pdf as pdf_reader

PAPER = pdf(
    [
        [
            "# Soil and Water",
            "Most orchards are watered on a fixed weekly sched-",
            "ule. Cheap probes now make it possible to water",
            "^1 Paid for by the growers.",
            "1",
        ],
        ["Journal of Orchard Science", "only when the soil is dry. They save water.", "2"],
    ]
)


def test_a_pdf_gives_whole_sentences_and_their_pages():
    summary = summarize(PAPER, sentences=9)
    assert [(sentence.page, sentence.text) for sentence in summary.sentences] == [
        (1, "Most orchards are watered on a fixed weekly schedule."),
        (1, "Cheap probes now make it possible to water only when the soil is dry."),
        (2, "They save water."),
    ]
    last = summary.sentences[-1]
    assert summary.extracted_text[last.start : last.end] == last.text
    assert Reading(PAPER).prose.title == "Soil and Water"


def test_a_word_document():
    styles = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    tracked = (
        "<w:p><w:r><w:t>It is</w:t><w:tab/></w:r><w:del><w:r><w:t>not </w:t></w:r></w:del>"
        "<w:r><w:instrText>PAGE</w:instrText><w:t>hot &amp; dry.</w:t></w:r></w:p>"
    )
    body = [
        paragraph("Kilns", "Title"),
        paragraph("Firing 2", "TOC1"),
        paragraph("Firing", "berschrift1"),
        tracked,
        f"<w:tbl><w:tr><w:tc>{paragraph('Cone six.')}</w:tc></w:tr></w:tbl>",
        paragraph("Leave gaps.", properties='<w:numPr><w:ilvl w:val="1"/></w:numPr>'),
    ]
    reading = Reading(docx("".join(body), styles))
    assert reading.outline == [
        "heading1: Kilns",
        "heading2: Firing",
        "paragraph: It is hot & dry. [figure]",
        "item2: Leave gaps.",
    ]
    assert (reading.format, reading.prose.extracted, reading.sources) == ("docx", True, reading.sentences)


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"
ENTITY = '<!DOCTYPE d [<!ENTITY e SYSTEM "other.txt">]>'
BAD_FILES = {
    "scan": (lambda: pdf([[]]), None, "no text.*scan"),
    "password": (lambda: pdf([["Secret."]], LOCK), None, "encrypted"),
    "cut PDF": (lambda: PAPER[:60], None, "damaged PDF"),
    "not a PDF": (lambda: b"Just text.", "a.pdf", "damaged PDF"),
    "cut DOCX": (lambda: docx(paragraph("Text."))[:90], None, "damaged Word"),
    "bad XML": (lambda: docx("<w:p>"), None, "damaged Word"),
    "entity": (lambda: docx(paragraph("&e;"), prologue=ENTITY), None, "entities"),
    "old Word": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "a.docx", "encrypted"),
    "other zip": (lambda: zipped({"a.txt": "Text."}), None, "not a Word document"),
    "cut gzip": (lambda: gzip.compress(b"Some text. " * 99)[:-12], None, "damaged gzip"),
    "binary": (lambda: bytes(range(256)) * 9, None, "binary"),
    "long text": (lambda: "a" * (MAX_TEXT_BYTES + 1), None, "20 MB"),
    "long bytes": (lambda: b"a" * (MAX_TEXT_BYTES + 1), None, "20 MB"),
    "large PDF": (lambda: b"%PDF-" + bytes(MAX_FILE_BYTES), None, "100 MB"),
    "expanding gzip": (lambda: gzip.compress(bytes(MAX_FILE_BYTES + 1), 1), None, "100 MB"),
    "expanding DOCX": (lambda: docx(paragraph("a" * (MAX_TEXT_BYTES + 1))), None, "20 MB"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(fault):
    content, name, cause = BAD_FILES[fault]
    with pytest.raises(SumdError, match=cause):
        read(content(), name=name)


@pytest.mark.parametrize(("script", "cause"), [("kill -KILL $$", "crashed"), ("exec sleep 60", "still not read")])
@pytest.mark.skipif(sys.platform == "win32", reason="stands in for the parser with a shell script")
def test_a_pdf_parser_that_dies_or_hangs_costs_only_its_file(script, cause, tmp_path, monkeypatch):
    parser = tmp_path / "parser"
    parser.write_text(f"#!/bin/sh\n{script}\n")
    parser.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(parser))
    monkeypatch.setattr(pdf_reader, "_SECONDS", 2)
    with pytest.raises(SumdError, match=cause):
        read(PAPER)


@pytest.mark.parametrize("name", [None, "a.md", "a.pdf", "a.docx", "a.py", "a.eml", "a.tex"])
def test_an_empty_file_has_no_sentences(name):
    assert Reading(b"", name=name).sentences == []


def test_the_option_beats_the_editor_which_beats_the_name():
    assert read("Hot.", format="rst", editor_language="html", name="a.md")[0] == "rst"
    assert read("Hot.", editor_language="html", name="a.md")[0] == "html"
    assert read("Hot.", editor_language="plaintext", name="a.MD")[0] == "markdown"


def test_an_unknown_format_lists_the_known_ones():
    with pytest.raises(OptionError, match="markdown"):
        read("Hot.", format="klingon")
