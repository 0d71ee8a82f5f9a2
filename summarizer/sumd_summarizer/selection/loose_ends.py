"""What makes a sentence read badly once it is lifted out of its text, however well it scores."""

import re

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.features.evidence import quoted
from sumd_summarizer.memo import once_each

_FEWEST_WORDS = 5
_MOST_WORDS = 90


def _any(*lines: str) -> str:
    return f"(?:{'|'.join(lines)})"


_ALWAYS_LEANS = _any(
    "He|She|They|His|Her|Their|Its|Such|That|Those|(?:Both|Neither) (?:of|are|is)|The (?:former|latter|same)",
    "However|But|Yet|Instead|Otherwise|Nevertheless|Nonetheless|Conversely|Alternatively|On the other hand",
    "Or|Similarly|Likewise|Meanwhile|Then",
    "So|Thus|Hence|Therefore|Consequently|Accordingly|Because of this|In (?:this|that|which) case",
    r"For (?:example|instance|this reason)|E\.g|I\.e",
)
_LEANS_BEFORE_COMMA = _any(
    "Still|Again|Next|(?:Second|Third)(?:ly)?|In (?:contrast|other words|turn)|As (?:a result|such)",
)
_ADDS = re.compile(r"\W*(And|Also|Moreover|Furthermore|Additionally|(?:Further|Besides|In addition)(?=,))\b(?!-)")
_VERB = _any(
    "is|are|was|were|has|have|does|did|can|could|may|might|will|would|should|must|also|said",
    "(?:mean|make|allow|lead|cause|give|ensure|enable|require|include|help|differ)s?|results",
)
# The "it" of "It is hard to say" stands for nothing.
_EMPTY_IT = r"(?:['’]s| is| was| (?:would|will|can|may|should) be| has been| seems| turns out)(?: \w+){0,3} (?:to|that)"
_BARE_PRONOUN = rf"(?:This|These)(?=['’]s| {_VERB}\b)|It(?!{_EMPTY_IT}\b)"
_OPENER = re.compile(rf"\W*({_ALWAYS_LEANS}|{_LEANS_BEFORE_COMMA}(?=,)|{_BARE_PRONOUN})\b(?!-)")
_CONTINUES = re.compile(r"(and|or|but|that|which|if|when|because|to|with|it|they)\b(?![-_.])")
_POINTS_AHEAD = re.compile(r"(?:[:：]|\b(?:as follows|the following(?: \w+)?|like (?:this|so)|listed below))\W*$")
_POINTS_AWAY = re.compile(
    r"^(?:Fig(?:ure|\.)|Table|Listing) \d+\w? (?:show|illustrate|depict|list|give|summari[sz]e|present)s"
    r"|\b(?:steps|instructions|guidance|example|table|figure|diagram|code|snippet)s? (?:below|above)\b"
)
_CHORE = _any(
    "install(?:ation|ing)?(?: instructions)?|licen[cs](?:e|ing)|(?:full )?copyright.*|disclaimer|status of this memo",
    "contribut(?:e|ing|ors)|code of conduct|acknowledge?ments?|credits|sponsors|funding|changelog|.*signoff checklist",
    "references|bibliography|see also|further reading|(?:table of )?contents|authors?(?:['’]s?)?(?: address(?:es)?)?",
)
_CHORE_HEADING = re.compile(rf"[\W\d_]*{_CHORE}\W*", re.IGNORECASE)
_BOILERPLATE = re.compile(
    _any(
        r"all rights reserved|copyright (?:\(c\)|©|\d{4}|and related)|© ?\d{4}|\bwithout warrant",
        r"\b(?:licen[cs]ed|released|distributed) under\b|\bare to be interpreted as described in\b",
        r"\b(?:pip3?|npm|yarn|gem|cargo|brew|apt(?:-get)?|conda) (?:install|add)\b|\bto install\b.{0,80}\brun\b",
        r"\b(?:pull requests|contributions) are (?:very |always )?welcome|^(?:thanks|thank you) for\b",
        r"\bgithub sponsors\b|\bbuy me a coffee\b|\bconsider (?:donating|sponsoring)\b",
        r"\bfor (?:more|further) (?:information|info|details)\b|\bclick here\b|\bunsubscribe\b",
        r"^(?:please )?(?:see|click|refer to|subscribe|sign up|follow us|learn more|read more)\b",
    ),
    re.IGNORECASE,
)


def leans_on_previous(document: Document, sentence: int) -> str | None:
    """Why this makes no sense without the sentence before."""
    if not document.language.is_english:
        return None
    opener = _OPENER.match(document.sentences[sentence]) or _CONTINUES.match(document.sentences[sentence])
    return f"opens with {quoted(opener[1])}, which needs the sentence before it" if opener else None


def adds_to_earlier(document: Document, sentence: int) -> str | None:
    """Why this cannot come first. Any earlier sentence will do for it to add to."""
    opener = _ADDS.match(document.sentences[sentence]) if document.language.is_english else None
    return f"opens with {quoted(opener[1])}, which needs a sentence before it" if opener else None


@once_each
def incomplete(document: Document, sentence: int) -> str | None:
    """Why this is less, or more, than one whole statement."""
    text, words = document.sentences[sentence], document.words
    if _POINTS_AHEAD.search(text[-40:]):
        return "leads in to something that the extract would lack"
    if _POINTS_AWAY.search(text):
        return "points to something that the extract would lack"
    spaced, counted = words.spaced_lengths[sentence], words.lengths[sentence]
    if (min(spaced, counted) if document.language.is_english else counted) < _FEWEST_WORDS:
        return "is too short to stand alone"
    if spaced > _MOST_WORDS:
        return "is too long to take in at a glance"
    # In a conversation a question can be the point; in a document it only sets up the answer.
    if text.endswith(("?", "？")) and not document.layout.speaker(sentence):
        return "asks a question that the extract would leave open"
    return _label(document, sentence)


def _label(document: Document, sentence: int) -> str | None:
    """Why this only names something, as a heading does."""
    text = document.sentences[sentence]
    if text.endswith((".", "!", "?")):
        return None
    if document.title and text.casefold() == document.title.casefold():
        return "repeats the title"
    long_words = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    if document.language.is_english and long_words and all(word[0].isupper() for word in long_words):
        return "reads as a heading or a byline"
    return None


@once_each
def boilerplate(document: Document, sentence: int) -> str | None:
    """Why this is housekeeping, such as a licence or an installation step, and not what the text has to say."""
    section = document.layout.section[sentence]
    for enclosing in (section, document.layout.sections[section].parent):
        if (heading := document.own_headings[enclosing]) and _CHORE_HEADING.fullmatch(heading):
            return f"is housekeeping, under {quoted(heading)}"
    if found := _BOILERPLATE.search(document.sentences[sentence]):
        return f"is boilerplate: {quoted(found[0])}"
    return None
