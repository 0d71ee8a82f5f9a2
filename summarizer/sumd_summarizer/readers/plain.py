"""Plain text: hard-wrapped or not, paged like an RFC, or copied from a PDF."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import zip_longest

from sumd_summarizer.readers import hyphens, pages
from sumd_summarizer.readers.edits import read_edited
from sumd_summarizer.readers.headings import HASHES, SCRAP, rank_headings
from sumd_summarizer.readers.layout import Run, lines_of, runs_of
from sumd_summarizer.readers.looks import is_finished, is_worded
from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.writer import ProseWriter

_INLINE = re.compile(
    r"(?::[\w:]{1,20}:)?``?~?(?P<code>[^`'\n]{1,120})``?"
    r"|(?<![^\s(])(?P<stars>\*\*?)(?P<stress>\w[^*]{0,120}[\w.:!?])(?P=stars)(?![\w*])"
)
_FAR = 1000  # An indent that no line exceeds.


def read(source: str) -> Prose:
    if pages.is_double_spaced(source):
        return read_edited(source, pages.blank_lines(source), partial(read_pages, typeset=True))
    return read_pages(source, typeset=False)


def read_pages(source: str, *, typeset: bool, ranks: Mapping[str, int] | None = None) -> Prose:
    """The prose once page breaks are out and split words are whole. `ranks` has lines that their type has ranked."""

    def read_flowing(text: str) -> Prose:
        writer = ProseWriter(text)
        write_sections(writer, 0, len(text), ranks or {})
        return writer.finish()

    def read_unpaged(text: str) -> Prose:
        return read_edited(text, hyphens.split_words(text, typeset), read_flowing)

    return read_edited(source, pages.furniture(source, typeset), read_unpaged)


def write_sections(writer: ProseWriter, start: int, end: int, ranks: Mapping[str, int]) -> None:
    """Mark the headings and the prose in a stretch of the source."""
    runs = list(runs_of(lines_of(writer.source, start, end), ranks))
    rank_headings(runs, _margin(runs), ranks, ends_text=end == len(writer.source))
    _write_runs(writer, runs)


def write_paragraphs(writer: ProseWriter, start: int, end: int) -> None:
    """Mark the prose in a stretch of the source that has no headings, such as a message or a comment."""
    _write_runs(writer, list(runs_of(lines_of(writer.source, start, end), {})))


def _margin(runs: list[Run]) -> int:
    body = (run for run in runs if len(run.text) > 60 and not (run.marker or run.drawn) and is_finished(run.text))
    return min((run.lines[-1].indent for run in body), default=0)


def _write_runs(writer: ProseWriter, runs: list[Run]) -> None:
    margin = _margin(runs)
    item_indents: list[int] = []
    term_indent = text_indent = _FAR
    for run, following in zip_longest(runs, runs[1:]):
        first = run.lines[0]
        term_indent = term_indent if first.indent > term_indent else _FAR
        if run.rank > 0:
            writer.open(Kind.HEADING, run.rank)
            _copy(writer, run, hashes.end() if (hashes := HASHES.match(run.text)) else 0)
            text_indent = _FAR
        elif run.rank != SCRAP and following and _is_term(run, following):
            term_indent, text_indent = first.indent, _FAR
        elif run.rank == SCRAP or _is_figure(run, margin, text_indent):
            writer.figure()
        elif run.marker:
            item_indents = [*(indent for indent in item_indents[:8] if indent < first.indent), first.indent]
            writer.open(Kind.ITEM, len(item_indents))
            _copy(writer, run, len(run.marker))
            text_indent = first.indent + len(run.marker)
        else:
            item_indents, text_indent = [], run.lines[-1].indent
            described = first.indent > term_indent
            writer.open(Kind.QUOTE if first.quoted else Kind.ITEM if described else Kind.PARAGRAPH, int(described))
            _copy(writer, run, 0)


def _copy(writer: ProseWriter, run: Run, skipped: int) -> None:
    spans = [(line.start, line.start + len(line.text)) for line in run.lines]
    if not run.lines[0].quoted:
        spans = [(spans[0][0], spans[-1][1])]
    marked = "`" in run.text or "*" in run.text
    for position, end in spans:
        position, skipped = position + skipped, 0
        for found in _INLINE.finditer(writer.source, position, end) if marked else ():
            writer.copy(position, found.start())
            writer.put(found["code"] or found["stress"], *found.span(), Style.CODE if found["code"] else Style.STRESS)
            position = found.end()
        writer.copy(position, end)
        writer.put("\n", end, end)


def _is_term(run: Run, following: Run) -> bool:
    """Whether a line names what the indented text below it describes, as an option does in a manual."""
    if run.marker or following.marker or len(run.lines) > 2 or is_finished(run.text) or run.text.endswith(":"):
        return False
    below = following.lines[0]
    return below.indent > run.lines[0].indent + 1 and (run.text[0] == "-" or not below.after_blank)


def _is_figure(run: Run, margin: int, text_indent: int) -> bool:
    """Whether a run is a table, a diagram or code. `text_indent` is that of the prose just above it."""
    first, text = run.lines[0], run.text
    if run.drawn or run.marker:
        return run.drawn or not is_worded(text[len(run.marker) :])
    command = first.after_blank and first.indent > text_indent + 1 and text[0].islower() and not is_finished(text)
    return command or not is_worded(text, set_off=first.after_blank and first.indent > margin + 1)
