"""Markdown, by pyromark."""

import re
from collections.abc import Sequence
from typing import Any, cast

import numpy as np
import pyromark
from pyromark import Options

from sumd_summarizer.readers.edits import read_edited
from sumd_summarizer.readers.html import Elements, Scope
from sumd_summarizer.readers.markdown_dialects import additions, front_matter
from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.writer import ProseWriter

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_GFM
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_WIKILINKS
    | Options.ENABLE_DEFINITION_LIST
)
_FIGURES = {"CodeBlock", "Table"}
_SKIPPED = {"Image", "Strikethrough", "HtmlBlock", *_FIGURES}
_STYLES = {"Link": Style.LINK, "Emphasis": Style.STRESS, "Strong": Style.STRESS}
_CONTAINERS = {"Item": Kind.ITEM, "BlockQuote": Kind.QUOTE, "FootnoteDefinition": Kind.ASIDE}
_NOTE = re.compile(r">[ \t]*[*_]{0,2}(?:note|warning|tip|important|caution)[*_]{0,2}[:\n]", re.I)
_HTML_KINDS = (Kind.ASIDE, Kind.QUOTE)


def read(source: str) -> Prose:
    start, title, keywords = front_matter(source)
    return read_edited(source, additions(source, start), lambda text: _Walk(text).written().finish(title, keywords))


class _Walk:
    """One pass over the parser's events."""

    def __init__(self, source: str) -> None:
        self.writer = ProseWriter(source)
        self.html = Elements(self.writer, Scope.ALL)
        self.styles = [Style.PLAIN]
        self.containers = [(Kind.PARAGRAPH, 0)]
        self.depth = 0

    def written(self) -> ProseWriter:
        writer, html, styles = self.writer, self.html, self.styles
        offsets = _character_offsets(writer.source)
        skipped_from = skipped_until = -1
        events: Any = pyromark.events_with_range(writer.source, options=_OPTIONS, broken_link_callback=_undefined_link)
        for event, place in events:
            start, end = offsets[place["start"]], offsets[place["end"]]
            if end <= skipped_until and start >= skipped_from:
                continue
            if type(event) is str:
                if event != "Rule":
                    writer.put("\n", start, end)
                continue
            name, value = event.popitem()
            if name == "Text":
                if not html.context.hidden:
                    style = styles[-1] if styles[-1] is Style.LINK else html.context.style or styles[-1]
                    writer.put(value, start, end, style)
            elif name == "Start":
                tag, detail = (value, None) if type(value) is str else value.popitem()
                if tag in _SKIPPED:
                    skipped_from, skipped_until = start, end
                self._start(tag, detail, start, end)
            elif name == "End":
                self._end(value if type(value) is str else value.popitem()[0])
            elif name == "InlineHtml":
                html.inline(start, end)
            elif not html.context.hidden:
                self._atom(name, value, start, end)
        return writer

    def _start(self, tag: str, detail: Any, start: int, end: int) -> None:
        if tag in _STYLES:
            self.styles.append(Style.LINK if self.styles[-1] is Style.LINK else _STYLES[tag])
        elif tag in _CONTAINERS:
            self.depth += tag == "Item"
            noted = tag == "BlockQuote" and (detail or _NOTE.match(self.writer.source, start))
            self.containers.append((Kind.ASIDE if noted else _CONTAINERS[tag], self.depth if tag == "Item" else 0))
            if tag == "Item":
                self._open()
        elif tag == "Heading":
            self.html.close_all()  # So that an element left open costs no more than its section.
            self.writer.open(Kind.HEADING, int(detail["level"][1]))
        elif tag in _FIGURES:
            self.writer.figure()
            self._open()
        elif tag == "HtmlBlock":
            self._open()
            self.html.write(start, end)
            self._open()
        elif tag in ("Paragraph", "DefinitionListTitle", "DefinitionListDefinition"):
            self._open()

    def _end(self, tag: str) -> None:
        if tag in _STYLES:
            self.styles.pop()
        elif tag in _CONTAINERS:
            self.depth -= tag == "Item"
            self.containers.pop()
        elif tag in ("Heading", "List") and self.depth:
            self._open()

    def _atom(self, name: str, value: str, start: int, end: int) -> None:
        if name == "InlineMath" and self.writer.source[end : end + 1].isdigit():
            self.writer.copy(start, end)  # Prices, as in $5-$10.
        elif name in ("Code", "InlineMath"):
            self.writer.put(value, start, end, Style.CODE)
        elif name == "DisplayMath":
            source = self.writer.source
            if source[max(0, start - 9) : start].rstrip(" \t")[-1:] in ("", "\n") or "\n" in value:
                self.writer.figure()
                self._open()
            else:
                self.writer.put(value, start, end, Style.CODE)

    def _open(self) -> None:
        self.html.close_inline()
        context = self.html.context
        self.writer.open(*((context.kind, context.level) if context.kind in _HTML_KINDS else self.containers[-1]))


def _undefined_link(link: Any) -> tuple[str, str] | None:
    """Read `[text][label]` as a link even with no definition, as in a selection, but leave `a[i][0]` as it is."""
    return (
        ("", "")
        if link["link_type"] == "Collapsed" or (link["link_type"] == "Reference" and len(link["reference"]) > 2)
        else None
    )


def _character_offsets(source: str) -> Sequence[int]:
    """The offset in the text of each offset in its UTF-8 bytes, which is what the parser counts."""
    if source.isascii():
        return range(len(source) + 1)
    opens_character = np.frombuffer(source.encode() + b" ", np.uint8) & 0xC0 != 0x80
    offsets = np.cumsum(opens_character, dtype=np.int32)
    offsets -= 1
    return cast(Sequence[int], offsets.data)
