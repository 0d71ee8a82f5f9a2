"""The edit that puts a summary above its text, in the document's own markup."""

import html
import re
import textwrap
from collections.abc import Callable

from sumd_server.editor.buffers import Buffer
from sumd_server.editor.escaping import latex_text, markdown_line, rst_text
from sumd_server.editor.positions import LINE_END, Span
from sumd_server.wire import Json
from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.results import Summary

_WIDTH = 79
_LINE_COMMENT = re.compile(r"[ \t]*(?://[/!]*|#+|--+|;+|%+|!+|\*|\"(?!\")|)[ \t]*")
_BLOCK_COMMENT = re.compile(r"([ \t]*)(?:[rRuU]?(?:\"\"\"|''')|/\*+)[ \t]*")
_ENDS_COMMENT = re.compile(r"\"\"\"|'''|\*/|\\")
_HTML_BLOCK = re.compile(r"<(p|h[1-6]|[uod]l|div|blockquote|table)\b", re.IGNORECASE)
# Lines that belong to the block below them: a heading's overline, and the opening of a list.
_LEAD_IN = re.compile(r"([^\w\s`~])\1{2,}\s*|\s*\\begin\{(?!document).*|\s*\\item\s*")


def _markdown(sentences: list[str]) -> list[str]:
    return ["> **TL;DR**", ">", *(f"> - {markdown_line(sentence)}" for sentence in sentences), ""]


def _rst(sentences: list[str]) -> list[str]:
    return [".. admonition:: TL;DR", "", *(f"   - {rst_text(sentence)}" for sentence in sentences), ""]


def _latex(sentences: list[str]) -> list[str]:
    items = (f"  \\item{'{}' * sentence.startswith('[')} {latex_text(sentence)}" for sentence in sentences)
    return [r"\noindent\textbf{TL;DR}", r"\begin{itemize}", *items, r"\end{itemize}", ""]


def _html(sentences: list[str]) -> list[str]:
    items = (f"  <li>{html.escape(sentence, quote=False)}</li>" for sentence in sentences)
    return ["<p><strong>TL;DR</strong></p>", "<ul>", *items, "</ul>"]


def _plain(sentences: list[str], width: int = _WIDTH) -> list[str]:
    wrapper = textwrap.TextWrapper(width, "- ", "  ", break_long_words=False, break_on_hyphens=False)
    return ["TL;DR:", *(line for sentence in sentences for line in wrapper.wrap(sentence)), ""]


# Subtitles, logs and manual pages have no place for one.
_WRITERS: dict[str, Callable[[list[str]], list[str]]] = {
    **{"markdown": _markdown, "rst": _rst, "latex": _latex, "html": _html},
    **dict.fromkeys(("text", "email", "transcript"), _plain),
}


def tldr_edit(summary: Summary, appraisal: Appraisal, buffer: Buffer, span: Span) -> Json | None:
    """One insertion, or None where none is sure to leave the document valid."""
    chosen = [sentence for sentence in summary.sentences if sentence.selected]
    if not chosen:
        return None
    has_voices = len({sentence.speaker for sentence in chosen}) > 1
    sentences = [f"{s.speaker}: {s.text}" if has_voices and s.speaker else s.text for s in chosen]
    # A message's heading stands for its headers, which must stay whole.
    offset = appraisal.top_of_prose(len(buffer.text) if summary.format == "email" else span[0])
    if summary.format == "code":
        offset, text = _comment(sentences, buffer, offset)
    elif summary.format in _WRITERS:
        offset = _opening_tag(buffer, offset) if summary.format == "html" else _first_line(buffer, offset)
        text = "\n".join([*_WRITERS[summary.format](sentences), ""])
    else:
        return None
    line_end = found[0] if (found := LINE_END.search(buffer.text)) else "\n"
    return (
        {"range": buffer.positions.range((offset, offset)), "newText": text.replace("\n", line_end)} if text else None
    )


def _first_line(buffer: Buffer, offset: int) -> int:
    starts, ends, line = buffer.positions.line_starts, buffer.positions.line_ends, buffer.positions.line(offset)

    def text(line: int) -> str:
        return buffer.text[starts[line] : ends[line]] if line >= 0 else ""

    # Above an overline is a blank line; above an underline or the end of front matter is text.
    while _LEAD_IN.fullmatch(text(line - 1)) and ("\\" in text(line - 1) or not text(line - 2).strip()):
        line -= 1
    return starts[line]


def _opening_tag(buffer: Buffer, offset: int) -> int:
    return max((tag.start() for tag in _HTML_BLOCK.finditer(buffer.text, 0, offset)), default=offset)


def _comment(sentences: list[str], buffer: Buffer, offset: int) -> tuple[int, str]:
    """More lines for the comment or docstring that starts at the offset."""
    line_start = buffer.positions.line_starts[buffer.positions.line(offset)]
    leader = buffer.text[line_start:offset]
    lines = _plain(sentences, max(40, _WIDTH - len(leader)))
    may_be_closed = leader.strip() in ("", "*") or not _LINE_COMMENT.fullmatch(leader)
    if may_be_closed and _ENDS_COMMENT.search(" ".join(sentences)):
        return offset, ""
    if _LINE_COMMENT.fullmatch(leader):
        return line_start, "".join(f"{(leader + line).rstrip()}\n" for line in lines)
    if opener := _BLOCK_COMMENT.fullmatch(leader):
        return offset, textwrap.indent("\n".join(lines), opener[1]).lstrip() + f"\n{opener[1]}"
    return offset, ""
