"""Source code: its comments and docstrings, by Pygments."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename, guess_lexer
from pygments.token import Comment, String
from pygments.util import ClassNotFound

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, read_edited
from sumd_summarizer.readers.looks import is_finished
from sumd_summarizer.readers.prose import Prose
from sumd_summarizer.readers.writer import ProseWriter

# Pygments also colours documents, logs and data, whose comments are not their point.
_NOT_CODE = ("markup", "special", "textfmts", "diff", "email", "mime", "console", "typst")
_EDITORS_NAMES = {"shellscript": "bash", "javascriptreact": "jsx", "typescriptreact": "tsx", "jsonc": "javascript"}
_NOT_REMARKS = (Comment.Preproc, Comment.PreprocFile, Comment.Hashbang)
_OPENER = re.compile(
    r"""[ \t]*(?:[rRuU]?(?:\"\"\"|''')|/\*[*!]*|\(\*+|\{-\|?|<!--|--\[=*\[|<#|#[=|]|=begin|@\w*doc \"\"\")"""
)
_CLOSER = re.compile(r"""(?:\"\"\"|'''|\*{1,80}[/)]|-\}|-->|\]=*\]|#>|[=|]#|=end|=cut)\s{0,4}\Z""")
_LEADER = re.compile(r"""[ \t]*(?://[/!]*|#+[':]?|--+(?: ?[|^])?|;+|%+|!+[<>]?|"|'+|(?i:rem)\b|\*>?|\\)?""")
_STAR = re.compile(r"[ \t]*\*+(?= |$)")
_FOR_TOOLS = re.compile(
    r"\s*(?:-\*-|(?:en)?coding[:=]|vim?:|noqa|nolint|NOLINT|type: ?ignore"
    r"|pragma\b|SPDX-|go:\w|\+build|(?:end)?region\b|=\w"
    r"|(?:pylint|mypy|pyright|ruff|flake8|fmt|isort|rubocop|frozen_string_literal):"
    r"|(?:eslint|prettier|clang-format|shellcheck)\b"
    r"|Copyright (?:\(|©|\d)|[@\\]\w+|:(?:param|type|r?type|returns?|raises?|arg|ivar)\b|\.\. [\w-]+::"
    r"|(?:Args|Arguments|Parameters|Returns|Yields|Raises|Attributes):?$|\w+ : \S)"
)
_CODE_LINE = re.compile(
    r"\s*(?:[\w.\[\]]+ [-+|]?= \S|[\w.]+\(.*\);?$|(?:if|for|while|def|elif) .*[(=\[].*:$|import [\w.]+;?$)"
)
_DOC_MARKUP = re.compile(
    r"[@\\]brief |</?(?:p|summary|remarks|para|b|i|em|code|c|tt|ul|li)>|\{@\w+ #?([^{}\n]{1,100})\}"
)
_LICENCE = re.compile(
    r"(?i)licensed under|permission is hereby granted|is free software|redistribution and use in|all rights reserved"
)


@lru_cache(maxsize=256)
def lexer_for(file_name: str, language: str | None) -> type[Lexer] | None:
    """The lexer of the programming language that an editor or a file's name gives, if there is one."""
    try:
        lexer = find_lexer_class_by_name(_EDITORS_NAMES.get(language or "", language or ""))
    except ClassNotFound:
        lexer = find_lexer_class_for_filename(file_name) if file_name else None
    return lexer if lexer and lexer.__module__.rpartition(".")[2] not in _NOT_CODE else None


def read(source: str, file_name: str = "", language: str | None = None) -> Prose:
    known = lexer_for(file_name, language)
    lexer = known() if known else guess_lexer(source[:2000])
    return read_edited(source, _all_but_remarks(source, lexer), _read_remarks)


def _read_remarks(text: str) -> Prose:
    writer = ProseWriter(text)
    for remark in re.finditer(r"[^\f]+", text):
        words = remark[0].strip()
        is_label = words.isascii() and len(words.split(maxsplit=6)) < 6 and not is_finished(words)
        if not is_label and not (remark.start() < 200 and _LICENCE.search(words)):
            plain.write_paragraphs(writer, *remark.span())
    return writer.finish()


def _all_but_remarks(source: str, lexer: Lexer) -> Iterator[Edit]:
    """Edits that leave the words of the comments, with a form feed wherever code stood between them."""
    position = 0
    trailing = False
    for start, end in _remarks(source, lexer):
        gap = source[position:start]
        adjoins = not gap.strip() and gap.count("\n") <= 1 and not trailing
        trailing = bool(gap.rpartition("\n")[2].strip())
        separator = "\n" if adjoins else "\n\f\n"
        for line_start, line_end in _worded_lines(source, start, end):
            yield Edit(position, line_start, separator)
            for markup in _DOC_MARKUP.finditer(source, line_start, line_end):
                yield Edit(*markup.span(), markup[1] or "")
            position, separator = line_end, "\n"
        yield Edit(position, end, "" if separator == "\n" else separator)
        position = end
    yield Edit(position, len(source))


def _remarks(source: str, lexer: Lexer) -> Iterator[tuple[int, int]]:
    """Where each comment or docstring is. Some lexers give one in several tokens."""
    start = end = 0
    for offset, kind, text in lexer.get_tokens_unprocessed(source + "\n"):
        if (kind in Comment and kind not in _NOT_REMARKS) or kind in String.Doc:
            if offset < end:
                continue
            if offset > end or (source[end - 1 : end] == "\n" and not _OPENER.match(source, start)):
                yield from _trimmed(source, start, end)
                start = offset
            end = min(offset + len(text), len(source))
    yield from _trimmed(source, start, end)


def _trimmed(source: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    text = source[start:end]
    if text.strip():
        yield end - len(text.lstrip()), start + len(text.rstrip())


def _worded_lines(source: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Each line of a comment without the comment's own marks. A line that is meant for a tool comes out empty."""
    opener = _OPENER.match(source, start, end)
    if opener:
        closer = _CLOSER.search(source, max(opener.end(), end - 90), end)
        start, end = opener.end(), closer.start() if closer else end
    lines = source[start:end].split("\n")
    later = [line for line in lines[1:] if line.strip()]
    starred = all(map(_STAR.match, later))
    margin = min((len(line) - len(line.lstrip()) for line in later), default=0)
    skipping = False
    for place, line in enumerate(lines):
        leader = (_STAR if opener else _LEADER).match(line) if not opener or (place and starred) else None
        skipped = leader.end() if leader else min(margin if place else len(line), len(line) - len(line.lstrip()))
        skipped += bool(leader) and line[skipped : skipped + 1] == " "
        words = line[skipped:]
        for_tools = bool(_FOR_TOOLS.match(words)) and not _DOC_MARKUP.match(words.lstrip())
        skipping = bool(words.strip()) and (skipping or for_tools or words.lstrip().startswith(">>>"))
        end = start + len(line)
        yield end if skipping or _CODE_LINE.match(words[:200]) else start + skipped, end
        start = end + 1
