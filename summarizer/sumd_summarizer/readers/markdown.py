"""Markdown, by pyromark."""

from typing import Any

import pyromark
from pyromark import Options

from sumd_summarizer.readers.prose import Kind, Prose, ProseWriter, Style

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
_NOT_PROSE = {"CodeBlock", "Table", "Image", "MetadataBlock", "HtmlBlock"}


def _parts(value: Any) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def read(source: str) -> Prose:
    writer = ProseWriter(source)
    hidden = 0
    for event, place in pyromark.events_with_range(source, options=_OPTIONS):
        name, value = _parts(event)
        if name in ("Start", "End"):
            tag, detail = _parts(value)
            if tag in _NOT_PROSE:
                hidden += 1 if name == "Start" else -1
            elif name == "Start" and tag == "Heading":
                writer.open(Kind.HEADING, int(detail["level"][1]))
            elif name == "Start" and tag in ("Paragraph", "Item"):
                writer.open(Kind.ITEM if tag == "Item" else Kind.PARAGRAPH)
        elif not hidden and name in ("Text", "Code", "InlineMath"):
            writer.put(value, place["start"], place["end"], Style.PLAIN if name == "Text" else Style.CODE)
        elif not hidden and name in ("SoftBreak", "HardBreak"):
            writer.put(" ", place["start"], place["end"])
    return writer.finish(utf8_offsets=True)
