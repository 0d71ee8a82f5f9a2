"""What makes a sentence read badly once it is lifted out of its text, however well it scores."""

import re

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.features.evidence import quoted

_FEWEST_WORDS = 5
_MOST_WORDS = 90

_OPENER = re.compile(
    r"""\W*(
        He|She|They|His|Her|Their|Its|Such|Those|Neither\ of|Both\ of|However|But|And|Or|Yet|So|Also|Thus|Hence|Therefore
        |Instead|Then|Otherwise|Moreover|Furthermore|Further(?=,)|Additionally|Besides(?=,)|Similarly|Likewise|Conversely
        |Alternatively|Nevertheless|Nonetheless|Consequently|Accordingly|Meanwhile|Still(?=,)|Again(?=,)|Second(?:ly)?(?=,)
        |Third(?:ly)?(?=,)|Next(?=,)|For\ (?:example|instance|this\ reason)|In\ (?:addition|contrast|other\ words|turn)(?=,)
        |In\ (?:this|that|which)\ case|As\ (?:a\ result|such)(?=,)|On\ the\ other\ hand|The\ (?:former|latter|same)|Because\ of\ this
        |That(?=\ is|\ was|\ means|\ said|['’]s)|E\.g|I\.e
        |(?:This|These)(?=\ (?:is|are|was|were|has|have|can|could|may|might|will|would|should|must|means?|makes?|allows?
            |leads?|causes?|gives?|ensures?|enables?|requires?|includes?|also|does|did|results|helps?|way)\b)
        |It(?!(?:\ is|\ was|['’]s|\ (?:would|will|can|may|should)\ be|\ has\ been|\ seems|\ turns\ out)(?:\ \w+){0,3}\ (?:to|that)\b)
    )\b(?!-)""",
    re.VERBOSE,
)
_POINTS_AHEAD = re.compile(
    r"(?:[:：]|\b(?:as follows|the following(?: \w+)?|like (?:this|so)|(?:shown|listed) below))\W*$"
)
_CHORES = re.compile(
    r"[\W\d_]*(?:install(?:ation|ing)?(?: instructions)?|licen[cs](?:e|ing)|(?:full )?copyright.*|contribut(?:e|ing|ors|ions?)"
    r"|acknowledge?ments?|references|bibliography|authors?(?:['’]s?)?(?: address(?:es)?)?|credits|sponsors|funding|changelog"
    r"|code of conduct|status of this memo|(?:table of )?contents|see also|further reading|disclaimer|.*checklist)\W*",
    re.IGNORECASE,
)
_BOILERPLATE = re.compile(
    r"all rights reserved|copyright (?:\(c\)|©|\d{4}|and related)|©|\b(?:licen[cs]ed|released|distributed) under\b"
    r"|\bwithout warrant|\b(?:pip3?|npm|yarn|gem|cargo|brew|apt(?:-get)?|conda|go) (?:install|add|get)\b|\bto install\b.*\brun\b"
    r"|\bare to be interpreted as described in\b|\b(?:pull requests|contributions) are (?:very |always )?welcome"
    r"|\bfor (?:more|further) (?:information|info|details)\b|^(?:please )?(?:see|click|subscribe|sign up|follow us)\b"
    r"|\bclick here\b|\bunsubscribe\b|^(?:thanks|thank you) for\b",
    re.IGNORECASE,
)


def leans_on_previous(document: Document, sentence: int) -> str | None:
    """Why this makes no sense without the sentence before."""
    opener = _OPENER.match(document.sentences[sentence]) if document.language.is_english else None
    return f"opens with {quoted(opener[1])}, which needs the sentence before it" if opener else None


def incomplete(document: Document, sentence: int) -> str | None:
    """Why this is less, or more, than one whole statement."""
    text, words = document.sentences[sentence], document.words
    if _POINTS_AHEAD.search(text[-40:]):
        return "leads in to something that the extract would lack"
    spaced = words.spaced_lengths[sentence]
    if (
        min(spaced, words.lengths[sentence]) if document.language.is_english else words.lengths[sentence]
    ) < _FEWEST_WORDS:
        return "is too short to stand alone"
    if spaced > _MOST_WORDS:
        return "is too long to take in at a glance"
    return None


def boilerplate(document: Document, sentence: int) -> str | None:
    """Why this is housekeeping, such as a licence or an installation step, and not what the text has to say."""
    sections = document.layout.sections
    section = sections[document.layout.section[sentence]]
    for enclosing in (section, sections[section.parent]):
        if enclosing.heading and enclosing.heading != document.title and _CHORES.fullmatch(enclosing.heading):
            return f"is housekeeping, under {quoted(enclosing.heading)}"
    if found := _BOILERPLATE.search(document.sentences[sentence]):
        return f"is boilerplate: {quoted(found[0])}"
    return None
