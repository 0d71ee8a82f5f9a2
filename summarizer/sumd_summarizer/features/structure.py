"""Where a sentence stands in the text, its section and its paragraph, and what shape the text has."""

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Numbers, offsets_of
from sumd_summarizer.features.evidence import counted, either, place_in_text, quoted
from sumd_summarizer.features.registry import Case, Group, feature
from sumd_summarizer.readers.prose import Kind


@feature(Group.POSITION, place_in_text)
def words_before(document: Document) -> Numbers:
    return offsets_of(document.words.lengths.astype(int))[:-1]


@feature(Group.POSITION, place_in_text)
def sentences_before(document: Document) -> Numbers:
    return np.arange(len(document))


@feature(Group.POSITION, place_in_text)
def sentences_after(document: Document) -> Numbers:
    return np.arange(len(document))[::-1]


@feature(Group.POSITION, place_in_text)
def share_before(document: Document) -> Floats:
    return np.arange(len(document)) / len(document)


@feature(Group.POSITION, place_in_text)
def full_sentences_before(document: Document) -> Numbers:
    """Bylines, greetings and labels do not use up the opening of a text."""
    full = (document.words.lengths >= 8) & (document.layout.kind == Kind.PARAGRAPH)
    return offsets_of(full)[:-1]


def _place_in_paragraph(case: Case) -> str:
    paragraphs, layout = case.document.layout.paragraphs, case.document.layout
    number = paragraphs.number[case.sentence]
    first, end = paragraphs.offsets[number : number + 2]
    block = _BLOCKS[layout.kind[case.sentence]]
    if end - first == 1:
        return f"is a {block} by itself"
    if case.sentence in (first, end - 1):
        return f"{'opens' if case.sentence == first else 'closes'} a {block} of {end - first} sentences"
    return f"is in the middle of a {block} of {end - first} sentences"


_BLOCKS = ("paragraph", "list item", "quotation", "note")


@feature(Group.PARAGRAPH, _place_in_paragraph)
def place_in_paragraph(document: Document) -> Numbers:
    return document.layout.paragraphs.place


@feature(Group.PARAGRAPH, _place_in_paragraph)
def rest_of_paragraph(document: Document) -> Numbers:
    return document.layout.paragraphs.size - document.layout.paragraphs.place - 1


@feature(Group.PARAGRAPH, _place_in_paragraph)
def paragraph_size(document: Document) -> Numbers:
    return document.layout.paragraphs.size


@feature(Group.PARAGRAPH, either("is in a list", "is not in a list"))
def list_depth(document: Document) -> Numbers:
    levels = np.array([max(block.level, 1) for block in document.prose.blocks])
    return levels[document.layout.block] * (document.layout.kind == Kind.ITEM)


@feature(Group.PARAGRAPH, either("is in a quotation or a note", "is in the main text"))
def set_aside(document: Document) -> Numbers:
    return np.isin(document.layout.kind, (Kind.QUOTE, Kind.ASIDE))


@feature(Group.PARAGRAPH, either("leads up to code, a table or a formula", "does not lead up to code or a table"))
def before_figure(document: Document) -> Numbers:
    return np.array([block.before_figure for block in document.prose.blocks])[document.layout.block]


def describe_section(case: Case) -> str:
    layout = case.document.layout
    heading = layout.heading(case.sentence)
    if heading is None:
        return "comes before the first heading" if len(layout.sections) > 1 else "is in a text without sections"
    place = case.sentence - layout.passages.offsets[layout.passages.number[case.sentence]]
    return (
        f"is {counted(place, 'sentence')} into {quoted(heading)}" if place else f"opens the section {quoted(heading)}"
    )


@feature(Group.SECTION, describe_section)
def place_in_section(document: Document) -> Numbers:
    return document.layout.passages.place


@feature(Group.SECTION, describe_section)
def rest_of_section(document: Document) -> Numbers:
    return document.layout.passages.size - document.layout.passages.place - 1


@feature(Group.SECTION, describe_section)
def paragraphs_into_section(document: Document) -> Numbers:
    paragraph = document.layout.paragraphs.number
    return paragraph - paragraph[document.layout.passages.first]


@feature(Group.SECTION, describe_section)
def sections_before(document: Document) -> Numbers:
    return document.layout.passages.number


@feature(Group.SECTION, describe_section)
def section_depth(document: Document) -> Numbers:
    """Counted from the outermost section that has text."""
    depths = [0]
    for section in document.layout.sections[1:]:
        depths.append(depths[section.parent] + (section.heading != document.title))
    depth = np.maximum(depths, 1)[document.layout.section]
    return depth - depth.min()


def _whole_text(document: Document, value: float) -> Floats:
    return np.full(len(document), value, float)


def _describe_size(case: Case) -> str:
    return f"is one of {counted(len(case.document), 'sentence')}"


@feature(Group.POSITION, _describe_size)
def text_size(document: Document) -> Floats:
    return _whole_text(document, len(document))


@feature(Group.SECTION, describe_section)
def section_count(document: Document) -> Floats:
    return _whole_text(document, len(document.layout.passages))


def _describe_usual_length(case: Case) -> str:
    own = case.document.words.lengths[case.sentence]
    return f"has {counted(own, 'word')}, in a text that averages {case.value:.0f}"


@feature(Group.LENGTH, _describe_usual_length)
def usual_length(document: Document) -> Floats:
    return _whole_text(document, float(document.words.lengths.mean()))


@feature(Group.TITLE, either("is weighed against the title", "the text has no title to compare it with"))
def title_size(document: Document) -> Floats:
    return _whole_text(document, len(document.title_terms.item))
