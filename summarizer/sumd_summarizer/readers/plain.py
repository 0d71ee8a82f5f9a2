"""Plain text: hard-wrapped or not, paged like an RFC, or copied from a PDF."""

import re
from collections.abc import Mapping
from itertools import groupby
from types import MappingProxyType

from sumd_summarizer.readers import hyphens, pages
from sumd_summarizer.readers.edits import Reader, read_edited
from sumd_summarizer.readers.layout import NUMBERED, Run, lines_of, runs_of
from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.sifting import (
    CAPTION,
    LISTING_NAME,
    SECTION_NAME,
    is_finished,
    is_label,
    is_metadata,
    is_unfinished,
)
from sumd_summarizer.readers.writer import ProseWriter

_NO_HEADINGS: Mapping[str, int] = MappingProxyType({})
_HASHES = re.compile(r"(#{1,6}) +")
_INLINE = re.compile(
    r"(?::[\w:]{1,20}:)?``?~?(?P<code>[^`'\n]{1,120})``?|(?<![\w*])\*\*(?P<stress>\w[^*\n]{0,120})\*\*"
)
_WORD = re.compile(r"[(\"'“‘«„¿¡]*[^\W\d_][^\x00-&(-,.-@\[-`{-\x7f]*[.,;:!?)\"]*")
_WIDE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_FAR = 1000  # An indent that no line exceeds.
_BARE = 5  # The rank of a heading that only its shortness marks.


def read(source: str) -> Prose:
    if pages.is_double_spaced(source):
        return read_edited(source, pages.blank_lines(source), lambda text: read_pages(text, read_flowing, typeset=True))
    return read_pages(source, read_flowing, typeset=False)


def read_pages(source: str, read: Reader, *, typeset: bool) -> Prose:
    """What `read` finds once page breaks are taken out and split words are whole."""
    return read_edited(
        source,
        pages.furniture(source, typeset),
        lambda text: read_edited(text, hyphens.split_words(text, typeset), read),
    )


def read_flowing(source: str, headings: Mapping[str, int] = _NO_HEADINGS, title: str | None = None) -> Prose:
    """Text with no page breaks. `headings` gives the rank of lines known to be headings, and -1 for code."""
    writer = ProseWriter(source)
    write(writer, 0, len(source), headings)
    return writer.finish(title)


def write(writer: ProseWriter, start: int, end: int, headings: Mapping[str, int] | None = _NO_HEADINGS) -> None:
    """Mark the prose in a stretch of the source. With `headings` None it has none, as in a message or a comment."""
    runs = list(runs_of(lines_of(writer.source, start, end), headings or _NO_HEADINGS))
    texts = [run.text for run in runs]
    margin = min(
        (run.lines[-1].indent for run, text in zip(runs, texts, strict=True) if _is_body(run, text)), default=0
    )
    ranks = [0] * len(runs) if headings is None else _ranks(runs, texts, margin, headings, end == len(writer.source))
    indents: list[int] = []
    term_indent = text_indent = _FAR
    for place, (run, text, rank) in enumerate(zip(runs, texts, ranks, strict=True)):
        first = run.lines[0]
        term_indent = term_indent if first.indent > term_indent else _FAR
        if rank > 0:
            writer.open(Kind.HEADING, rank)
            hashes = _HASHES.match(text)
            _copy(writer, run, hashes.end() if hashes else 0)
            text_indent = _FAR
        elif not rank and _is_term(run, text, runs[place + 1 : place + 2]):
            term_indent, text_indent = first.indent, _FAR
        elif rank < 0 or _is_figure(run, text, margin, text_indent):
            writer.figure()
        elif run.marker:
            indents = [*(indent for indent in indents[:8] if indent < first.indent), first.indent]
            writer.open(Kind.ITEM, len(indents))
            _copy(writer, run, len(run.marker))
            text_indent = first.indent + len(run.marker)
        else:
            indents, text_indent = [], run.lines[-1].indent
            described = first.indent > term_indent
            writer.open(Kind.QUOTE if first.quoted else Kind.ITEM if described else Kind.PARAGRAPH, int(described))
            _copy(writer, run, 0)


def _copy(writer: ProseWriter, run: Run, skipped: int) -> None:
    spans = [(line.start, line.start + len(line.text)) for line in run.lines]
    if not run.lines[0].quoted:
        spans = [(spans[0][0], spans[-1][1])]
    for position, end in spans:
        position, skipped = position + skipped, 0
        text = writer.source[position:end]
        for found in _INLINE.finditer(writer.source, position, end) if "`" in text or "**" in text else ():
            writer.copy(position, found.start())
            writer.put(found["code"] or found["stress"], *found.span(), Style.CODE if found["code"] else Style.STRESS)
            position = found.end()
        writer.copy(position, end)
        writer.put("\n", end, end)


def _is_body(run: Run, text: str) -> bool:
    return len(text) > 60 and not (run.marker or run.drawn) and is_finished(text)


def _is_term(run: Run, text: str, following: list[Run]) -> bool:
    """Whether a line names what the indented text below it describes, as an option does in a manual."""
    if not following or run.marker or len(run.lines) > 2 or is_finished(text) or text.endswith(":"):
        return False
    below = following[0].lines[0]
    return (
        below.indent > run.lines[0].indent + 1 and not following[0].marker and (text[0] == "-" or not below.after_blank)
    )


def _is_figure(run: Run, text: str, margin: int, text_indent: int) -> bool:
    """Whether a run is a table, a diagram or code. `text_indent` is that of the prose just above it."""
    first = run.lines[0]
    if run.drawn or run.marker:
        return run.drawn or not _is_prose(text[len(run.marker) :], False)
    command = first.after_blank and first.indent > text_indent + 1 and text[0].islower() and not is_finished(text)
    return command or not _is_prose(text, first.indent > margin + 1 and first.after_blank)


def _is_prose(text: str, indented: bool) -> bool:
    """Whether enough of a run is words. More is asked of one that is set off, or does not end as a sentence."""
    if len(_WIDE.findall(text[:40])) > 2:
        return True
    tokens = text[:400].split()
    words = sum(token.isalpha() or bool(_WORD.fullmatch(token)) for token in tokens)
    if is_finished(text) or text.endswith(":"):
        return words >= len(tokens) * (0.5 if indented else 0.3) or (len(tokens) > 20 and words >= 8)
    if "     " in text and len(text) < 400:
        return False
    return words >= len(tokens) * 0.75 and words > 4 if indented else words >= len(tokens) * 0.55


def _ranks(runs: list[Run], texts: list[str], margin: int, known: Mapping[str, int], alone: bool) -> list[int]:
    """Each run's rank as a heading: 0 if it is none, and -1 if it is a scrap, such as a cell of a table."""
    rules = list(dict.fromkeys(run.rule for run in runs if run.rule))
    ranks = [
        (not run.drawn and known.get(run.lines[0].text)) or _rank(run, text, margin, rules)
        for run, text in zip(runs, texts, strict=True)
    ]
    if not runs or alone and all(rank or run.drawn for rank, run in zip(ranks, runs, strict=True)):
        return [rank if run.rule else 0 for rank, run in zip(ranks, runs, strict=True)]
    _unmark_lists(runs, ranks)

    title = next((place for place, run in enumerate(runs[:12]) if not run.drawn and "     " not in texts[place]), 0)
    if ranks[title] and not (NUMBERED.match(texts[title]) or SECTION_NAME.fullmatch(texts[title])) and not known:
        alike = texts[title].isupper() and margin > runs[title].lines[0].indent
        ranks[title] = ranks[title] if alike or runs[title].rule or texts[title][0] == "#" else 1

    worded = (place for place, text in enumerate(texts) if ranks[place] or len(text) > 40 or is_finished(text))
    for bare, group in groupby(worded, lambda place: ranks[place] == _BARE):
        places = list(group)
        if bare and (len(places) > 2 or (alone and places[-1] == len(runs) - 1)):
            for place in places:
                ranks[place] = 0 if len(texts[place].split()) > 5 and not texts[place].istitle() else -1
    if known:
        return [-1 if rank == _BARE else rank for rank in ranks]
    numbered = [rank for rank, text in zip(ranks, texts, strict=True) if rank > 1 and NUMBERED.match(text)]
    bare_rank = max(numbered) + 1 if len(numbered) > 1 else 2
    return [bare_rank if rank == _BARE else rank for rank in ranks]


def _unmark_lists(runs: list[Run], ranks: list[int]) -> None:
    """Short numbered lines that follow each other are the items of a list, not headings."""
    numbered = [bool(run.marker) and run.marker[0].isdigit() for run in runs]
    for place, run in enumerate(runs):
        if (
            numbered[place]
            and not run.rule
            and any(numbered[max(0, place - 1) : place] + numbered[place + 1 : place + 2])
        ):
            below = runs[place + 1 : place + 2]
            if not (run.text.isupper() or (below and SECTION_NAME.fullmatch(run.text) and run.lines[0].after_blank)):
                ranks[place] = 0


def _rank(run: Run, text: str, margin: int, rules: list[str]) -> int:
    indent = run.lines[0].indent
    if run.drawn or run.lines[0].quoted or len(run.lines) > 3 or len(text) > 200 or CAPTION.match(text):
        return 0
    if run.rule and not text.endswith((".", ":", ",")):
        return rules.index(run.rule) + 1
    if (hashes := _HASHES.match(text)) and not indent:
        return len(hashes[1])
    if SECTION_NAME.fullmatch(text) or LISTING_NAME.fullmatch(text):
        number = NUMBERED.match(text)
        return 2 + (number[2] or "").count(".") if number else 2
    number = NUMBERED.match(text)
    name = text[number.end() :] if number else text
    size = len(name.split()) + len(_WIDE.findall(name)) // 2
    ends_open = not (is_finished(text) or text[-1] in ":;,，：" or is_unfinished(text))
    if (
        name[0].islower()
        or not (name[0].isalnum() or name[0] in "\"'“‘¿")
        or "     " in name
        or not _is_prose(name + ".", False)
    ):
        return 0
    if number and size <= 14 and indent <= margin and (ends_open or name.isupper() or (text[-1] == "?" and number[2])):
        return 2 + (number[2] or "").count(".")
    if run.marker:
        return 0
    opening = run.lines[0].start - indent < 3
    if opening and size <= 25 and (ends_open or (text[-1] in "?…" and size <= 14)) and ". " not in name[8:]:
        return 2 if text.isupper() else _BARE
    if not ends_open or size > 12 or (len(run.lines) > 1 and not text.isupper()):
        return 0
    if margin and margin <= indent < margin + 8:
        return 0
    if indent > margin and not (is_label(text) and (indent > margin + 8 or text.isupper() or text.istitle())):
        return 0
    if indent < margin:
        return 3 if indent else 2
    if text.isupper() and len(text) > 3 and indent == margin:
        return 2
    return _BARE if (": " not in text or size < 8) and not is_metadata(text, in_head=False) else 0
