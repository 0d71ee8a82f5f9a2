"""What kind of sentence it is: its length, its grammar, its opening and its marks."""

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.tagger import Tag
from sumd_summarizer.arrays import Floats, Ints, Numbers, ratio
from sumd_summarizer.features.berker_gungor import describe_names
from sumd_summarizer.features.evidence import counted, either, length_in_words
from sumd_summarizer.features.registry import Case, Describe, Group, feature
from sumd_summarizer.memo import once
from sumd_summarizer.readers.prose import Style


@feature(Group.LENGTH, length_in_words, relative=True)
def word_count(document: Document) -> Floats:
    return document.words.lengths


def _per_word(document: Document, counts: Numbers) -> Floats:
    return ratio(counts, document.words.lengths)


def _share(of: str) -> Describe:
    return lambda case: f"is {case.value:.0%} {of}" if case.value else f"has no {of}"


@feature(Group.FORM, _share("content words"))
def content_share(document: Document) -> Floats:
    return _per_word(document, document.words.count(document.words.is_term))


@feature(Group.FORM, lambda case: f"repeats {counted(case.value, 'word')} of its own")
def inner_repeats(document: Document) -> Floats:
    return document.terms.by_line(document.terms.count - 1)


@feature(Group.FORM, lambda case: f"has words of {case.value:.1f} letters on average")
def word_size(document: Document) -> Floats:
    return _per_word(document, document.layout.text_ends - document.layout.text_starts) - 1


@once
def _last_marks(document: Document) -> Numbers:
    return np.array([sentence.rstrip("\"'”’»«)]」』")[-1:] for sentence in document.sentences], "U1")


@feature(Group.FORM, either("ends as a statement does", "has no full stop"), rises=True)
def full_stop(document: Document) -> Numbers:
    return np.isin(_last_marks(document), list(".。।"))


@feature(Group.FORM, either("is a question", "is not a question"))
def question(document: Document) -> Numbers:
    return np.isin(_last_marks(document), list("?？؟"))


@feature(Group.FORM, either("ends in a colon", "does not end in a colon"))
def final_colon(document: Document) -> Numbers:
    return np.isin(_last_marks(document), list(":："))


@feature(Group.FORM, either("starts in lower case", "does not start in lower case"))
def lower_case_start(document: Document) -> Numbers:
    return np.array([sentence[0].islower() for sentence in document.sentences])


def _marks(document: Document, marks: str) -> Floats:
    return document.words.count(document.words.among(set(marks)))


@feature(Group.FORM, lambda case: f"has {counted(case.value, 'comma')}")
def commas(document: Document) -> Floats:
    return _marks(document, ",，、")


@feature(Group.FORM, either("has an aside or a reference in brackets", "has no brackets"))
def brackets(document: Document) -> Floats:
    return _marks(document, "([（")


@feature(Group.FORM, either("quotes something", "quotes nothing"))
def quotation_marks(document: Document) -> Floats:
    return _marks(document, '"“”„«»「」')


@feature(Group.FORM, lambda case: "is heavy with marks" if case.value > 0.3 else "has few marks among its words")
def mark_share(document: Document) -> Floats:
    return _per_word(document, document.words.count(~document.words.is_word))


def styled_share(document: Document, style: Style) -> Floats:
    starts, ends, pieces = document.layout.text_starts, document.layout.text_ends, document.prose.pieces
    return ratio(pieces.styled_before(style, ends) - pieces.styled_before(style, starts), ends - starts).clip(0, 1)


@feature(Group.DETAILS, _share("code"))
def code_share(document: Document) -> Floats:
    return styled_share(document, Style.CODE)


@feature(Group.DETAILS, _share("link text"))
def link_share(document: Document) -> Floats:
    return styled_share(document, Style.LINK)


@feature(Group.DETAILS, _share("stressed text"))
def stress_share(document: Document) -> Floats:
    return styled_share(document, Style.STRESS)


@once
def _tag_counts(document: Document) -> Ints:
    counts = np.bincount(document.words.line * len(Tag) + document.tags, minlength=len(document) * len(Tag))
    return counts.reshape(-1, len(Tag))


def _describe_verbs(case: Case) -> str:
    return f"has {counted(case.value, 'main verb')}" if case.value else "has no main verb"


@feature(Group.FORM, _describe_verbs, english_only=True)
def main_verbs(document: Document) -> Numbers:
    return _tag_counts(document)[:, Tag.VERB]


@feature(Group.FORM, _share("nouns"), english_only=True)
def noun_share(document: Document) -> Floats:
    return _per_word(document, _tag_counts(document)[:, Tag.NOUN])


@feature(Group.FORM, _share("adjectives"), english_only=True)
def adjective_share(document: Document) -> Floats:
    return _per_word(document, _tag_counts(document)[:, Tag.ADJECTIVE])


@feature(Group.DETAILS, describe_names, english_only=True)
def name_share(document: Document) -> Floats:
    return _per_word(document, _tag_counts(document)[:, Tag.NAME])


@feature(Group.FORM, either("is an instruction", "is not an instruction"), english_only=True)
def imperative(document: Document) -> Numbers:
    return document.tags[document.words.first_word] == Tag.BASE_VERB
