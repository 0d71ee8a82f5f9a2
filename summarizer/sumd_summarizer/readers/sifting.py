"""What is not prose in any format, though it is written as paragraphs: metadata, links, contents and references."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sumd_summarizer.readers.looks import (
    CAPTION,
    KEYWORDS,
    LISTING_NAME,
    SUMMARY_LABEL,
    is_finished,
    is_metadata,
    is_unfinished,
)
from sumd_summarizer.readers.prose import Block, Draft, Kind, Piece, Style

_LEGAL_NAME = re.compile(r"status of this memo|(?:full )?copyright (?:notice|statement)|intellectual property", re.I)
_ADDRESS = re.compile(r"(?:https?://|www\.|mailto:)\S+|(?<![\w.+-])[\w.+-]++@[\w-]+\.\S+")
_CITATION = re.compile(r"^\[|\b(?:19|20)\d\d\b|://|\bpp?\. ?\d|\(\d\w*\)")
_LABELLED_REFERENCE = re.compile(r"\[[\w.+ -]{1,24}\]:?\s+(?:[A-Z][\w'’-]*,|[A-Z]\.|https?:|[\"“])")
_MARKER = re.compile(r"\[\[?_?toc_?\]\]?|\[!\w[^\]]*\]", re.I)
_LETTER = re.compile(r"[^\W\d_]")
_ENOUGH_WORDS = re.compile(r"(?:[^\W\d_]++[\W\d_]++){2}[^\W\d_]|[^\W\d_]{12}")
_BORROWED = (Style.LINK, Style.CODE)

_Read = tuple[Block, list[Piece], str]  # A draft, with its text.


def split_keywords(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (word.strip(" \n\t\"'[].-") for word in re.split(r"[,;·•]", text))))


def sift(drafts: list[Draft]) -> tuple[list[Draft], tuple[str, ...]]:
    """The blocks that are prose or headings, and the keywords that the text states."""
    kept: list[Draft] = []
    keywords: tuple[str, ...] = ()
    in_listing = in_legal = False
    in_head = True
    for block, pieces, text in _with_labels_as_headings(_rejoined(drafts)):
        if block.kind is Kind.HEADING and text:
            if in_listing and text[-1].isdigit() and text[0].isdigit():
                continue  # A line of the contents, with its page.
            in_listing, in_legal = bool(LISTING_NAME.fullmatch(text)), bool(_LEGAL_NAME.fullmatch(text))
            if in_head and text.lower() == "abstract":
                # What stands between a paper's title and its abstract is its authors.
                kept = [draft for draft in kept[:1] if draft[0].kind is Kind.HEADING]
            kept.append((block, pieces))
        elif stated := KEYWORDS.fullmatch(text):
            keywords = keywords or split_keywords(stated[1])
        elif len(text) < 40 and LISTING_NAME.fullmatch(text):
            in_listing = True
        elif (
            _is_bare(pieces, text)
            or (in_listing and _is_entry(block, text))
            or (not block.speaker and is_metadata(text, in_head))
        ):
            if block.before_figure and kept:
                kept[-1][0].before_figure = True
        else:
            if in_legal or CAPTION.match(text):
                block.kind = Kind.ASIDE
            in_head = in_head and len(kept) < 30 and not (block.kind is Kind.PARAGRAPH and _is_sentence(text))
            kept.append((block, pieces))
    return kept, keywords


def _is_sentence(text: str) -> bool:
    words = text.split()
    return is_finished(text) and (len(words) == 1 or 3 * sum(word[0].isupper() for word in words) < 2 * len(words))


def _with_labels_as_headings(blocks: Iterable[_Read]) -> Iterator[_Read]:
    for block, pieces, text in blocks:
        label = SUMMARY_LABEL.match(text)
        if not label or block.kind in (Kind.HEADING, Kind.ITEM) or block.speaker:
            yield block, pieces, text
            continue
        indent = _text(pieces).index(label[0])
        yield Block(Kind.HEADING, 2), _parted(pieces, indent + label.end(1))[0], label[1]
        yield block, _parted(pieces, indent + label.end())[1], text[label.end() :]


def _text(pieces: list[Piece]) -> str:
    return pieces[0][0] if len(pieces) == 1 else "".join([piece[0] for piece in pieces])


def _rejoined(drafts: list[Draft]) -> Iterator[_Read]:
    """Each block with its text, and with any paragraph that only carries on its last sentence."""
    texts = [_text(pieces).strip() for _, pieces in drafts]
    carried = [
        place
        for place, (before, after) in enumerate(pairwise(texts), 1)
        if after[:1].islower() and _runs_on(drafts[place - 1][0], before, drafts[place], after)
    ]
    # One such pair may be a tagline and a lower-case name. Many show that the lines have come apart.
    habitual = len(carried) >= max(3, len(drafts) // 5)
    joined = {place for place in carried if habitual or _is_cut_short(texts[place - 1])}
    bounds = [place for place in range(len(drafts) + 1) if place not in joined]
    for first, end in pairwise(bounds):
        block, pieces = drafts[first]
        if end == first + 1:
            yield block, pieces, texts[first]
            continue
        for later, more in drafts[first + 1 : end]:
            pieces += [(" ", pieces[-1][2], pieces[-1][2], Style.PLAIN), *more]
            block.before_figure = later.before_figure
        yield block, pieces, " ".join(texts[first:end])


def _is_cut_short(text: str) -> bool:
    return is_unfinished(text) or (len(text) > 150 and ". " in text)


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
    if not text or (text[0] == "[" and (_MARKER.fullmatch(text) or _LABELLED_REFERENCE.match(text))):
        return True
    own = text if len(pieces) == 1 and not pieces[0][3] else "".join([p[0] for p in pieces if p[3] not in _BORROWED])
    if len(own) < 300 and ("://" in own or "www." in own or "@" in own):
        own = _ADDRESS.sub("", own)
    if len(own) >= len(text) or is_finished(text) or text[-1] == ":":
        return not _LETTER.search(own)
    return not _ENOUGH_WORDS.search(own)


def _is_entry(block: Block, text: str) -> bool:
    """Whether a block under "References" or "Contents" is an entry: such a section may also hold real prose."""
    return block.kind is not Kind.PARAGRAPH or not is_finished(text) or len(text) < 80 or bool(_CITATION.search(text))
