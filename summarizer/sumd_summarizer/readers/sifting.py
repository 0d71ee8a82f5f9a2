"""What is not prose in any format, though it is written as paragraphs: metadata, links, contents and references."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sumd_summarizer.readers.prose import Block, Draft, Kind, Piece, Style

_NUMBER = r"(?:[\dIVX][\d.IVX]{0,8}\s+)?"
SECTION_NAME = re.compile(
    _NUMBER + r"(?:abstract|summary|tl;?dr|introduction|background|motivation|overview|methods?|results|discussion"
    r"|conclusions?|related work|acknowledge?ments?|references|bibliography|appendix|(?:table of )?contents)",
    re.I,
)
LISTING_NAME = re.compile(
    _NUMBER + r"(?:(?:(?:normative|informative) )?references(?: and \w+)?|bibliography|works cited|literature cited"
    r"|(?:table of )?contents|index|authors?['’]?s? address(?:es)?|literatur(?:verzeichnis)?|références|referencias"
    r"|参考文献):?",
    re.I,
)
UNFINISHED = re.compile(
    r"(?:[,(&]|\b(?:a|an|the|of|to|and|or|that|which|with|by|from|as|in|for|on|at|is|are|was|were|be|than|their|its))$"
)
_FINISHED = re.compile(r"[.!?…。！？।؟][\"'”’»«)\]]*$")
_SUMMARY_LABEL = re.compile(
    r"\s*(abstract|(?:executive )?summary|tl;? ?dr)(?:\s?[:—–]|\.\s|\s--?\s|(?<=dr)[;,]?\s|(?-i:(?<=CT)\s(?=[A-Z][a-z])))\s*",
    re.I,
)
_KEYWORDS = re.compile(r"(?:key ?words(?: and phrases)?|index terms)\s?[:.—–]\s*(.{,400})", re.I | re.S)
_CAPTION = re.compile(r"(?:Figure|Fig\.|Table|Listing|FIGURE|TABLE) ?[\dIVX][\d.-]{0,5}\s?[.:—–]\s")
_FIELD = re.compile(r"([^\W\d][\w()/'’.-]{0,24}(?: [\w()/#-]{1,20}){0,3}):(?:\s+(.*))?")
_FIELD_NAME = re.compile(
    r"(?:authors?|date|created|(?:last[ -])?(?:updated|modified)|status|version|tags|e-?mail|url|doi|isbn|issn"
    r"|tel|phone|fax|homepage|feature name|\w+(?:-\w+)*-by)",
    re.I,
)
_ADDRESS = re.compile(r"(?:https?://|www\.|mailto:)\S+|(?<![\w.+-])[\w.+-]++@[\w-]+\.\S+")
_CITATION = re.compile(r"^\[|\b(?:19|20)\d\d\b|://|\bpp?\. ?\d|\(\d\w*\)")
_LABELLED_REFERENCE = re.compile(r"\[[\w.+ -]{1,24}\]:?\s+(?:[A-Z][\w'’-]*,|[A-Z]\.|https?:|[\"“])")
_MARKER = re.compile(r"\[\[?_?toc_?\]\]?|\[!\w[^\]]*\]", re.I)
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]+")


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return text[-1:] == "." or bool(_FINISHED.search(text[-5:]))


def split_keywords(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (word.strip(" \n\t\"'[].-") for word in re.split(r"[,;·•]", text))))


def sift(drafts: list[Draft]) -> tuple[list[Draft], tuple[str, ...]]:
    """The blocks that are prose or headings, and the keywords that the text states."""
    kept: list[Draft] = []
    keywords: tuple[str, ...] = ()
    in_listing = False
    in_head = True
    for block, pieces, text in _rejoined(drafts):
        if block.kind is Kind.HEADING:
            if text:
                in_listing = bool(LISTING_NAME.fullmatch(text))
                kept.append((block, pieces))
        elif stated := _KEYWORDS.fullmatch(text):
            keywords = keywords or split_keywords(stated[1])
        elif (label := _SUMMARY_LABEL.match(text)) and block.kind is not Kind.ITEM and not block.speaker:
            indent = len(whole := "".join(piece[0] for piece in pieces)) - len(whole.lstrip())
            kept.append((Block(Kind.HEADING, 2), _parted(pieces, indent + label.end(1))[0]))
            if rest := _parted(pieces, indent + label.end())[1]:
                kept.append((block, rest))
            in_head = in_listing = False
        elif LISTING_NAME.fullmatch(text):
            in_listing = True
        elif (
            _is_bare(pieces, text)
            or (in_listing and _is_entry(block, text))
            or (not block.speaker and _is_metadata(text, in_head))
        ):
            if block.before_figure and kept:
                kept[-1][0].before_figure = True
        else:
            if _CAPTION.match(text):
                block.kind = Kind.ASIDE
            in_head = in_head and (block.kind is not Kind.PARAGRAPH or not is_finished(text))
            kept.append((block, pieces))
    return kept, keywords


def _rejoined(drafts: list[Draft]) -> Iterator[tuple[Block, list[Piece], str]]:
    """Each block with its text, and with any paragraph that only carries on its last sentence."""
    texts = ["".join([piece[0] for piece in pieces]).strip() for _, pieces in drafts]
    carried = [
        place
        for place, (before, after) in enumerate(pairwise(texts), 1)
        if after[:1].islower() and _runs_on(drafts[place - 1][0], before, drafts[place], after)
    ]
    # One such pair may be a tagline and a lower-case name. Many show that the lines have come apart.
    habitual = len(carried) >= max(3, len(drafts) // 5)
    joined = {place for place in carried if habitual or UNFINISHED.search(texts[place - 1][-8:])}
    bounds = [place for place in range(len(drafts) + 1) if place not in joined]
    for first, end in pairwise(bounds):
        block, pieces = drafts[first]
        for later, more in drafts[first + 1 : end]:
            pieces += [(" ", pieces[-1][2], pieces[-1][2], Style.PLAIN), *more]
            block.before_figure = later.before_figure
        yield block, pieces, " ".join(texts[first:end])


def _runs_on(block: Block, text: str, following: Draft, following_text: str) -> bool:
    return (
        block.kind is not Kind.HEADING
        and following[0].kind is Kind.PARAGRAPH
        and following[1][0][3] == Style.PLAIN
        and not (block.before_figure or block.speaker or following[0].speaker)
        and (text[-1:].isalnum() or text.endswith(","))
        and not _ADDRESS.match(following_text)
    )


def _parted(pieces: list[Piece], offset: int) -> tuple[list[Piece], list[Piece]]:
    """The pieces before and after an offset in their text."""
    for place, (text, start, end, style) in enumerate(pieces):
        if offset < len(text):
            middle = min(start + offset, end)
            before = [(text[:offset], start, middle, style)] if offset else []
            return pieces[:place] + before, [(text[offset:], middle, end, style), *pieces[place + 1 :]]
        offset -= len(text)
    return pieces, []


def _is_bare(pieces: list[Piece], text: str) -> bool:
    """Whether there is next to nothing but links, addresses and code."""
    own = text
    if any(piece[3] in (Style.LINK, Style.CODE) for piece in pieces):
        own = " ".join([piece[0] for piece in pieces if piece[3] not in (Style.LINK, Style.CODE)])
    if len(own) > 300:
        return not _LETTER.search(own) or bool(_LABELLED_REFERENCE.match(text))
    if "/" in own or "@" in own:
        own = _ADDRESS.sub("", own)
    if own == text:
        return not _LETTER.search(own) or (
            text[0] == "[" and bool(_MARKER.fullmatch(text) or _LABELLED_REFERENCE.match(text))
        )
    words = _WORD.findall(own)
    return not words or (len(words) <= 2 and sum(map(len, words)) < 12 and not is_finished(text) and text[-1] != ":")


def _is_entry(block: Block, text: str) -> bool:
    """Whether a block under "References" or "Contents" is an entry: such a section may also hold real prose."""
    return block.kind is not Kind.PARAGRAPH or not is_finished(text) or len(text) < 80 or bool(_CITATION.search(text))


def _is_metadata(text: str, in_head: bool) -> bool:
    """Whether the text is "Name: value" lines. Away from the head of a document, only well-known names count."""
    if ":" not in text[:60]:
        return False
    lines = text.split("\n")
    fields = [field for line in lines if (field := _FIELD.fullmatch(line.strip()))]
    if not fields or 2 * len(fields) < len(lines) or not _FIELD.fullmatch(lines[0].strip()):
        return False
    if len(lines) == 1 and not fields[0][2]:
        return in_head and fields[0][1].istitle()
    plain_words = sum(word.isalpha() and word.islower() for word in text.partition(":")[2].split())
    if plain_words > (3 if is_finished(text) else 6) * len(fields):
        return False
    return len(fields) > 2 or bool(_FIELD_NAME.fullmatch(fields[0][1])) or (in_head and not is_finished(text))
