"""A format in, blocks of prose out. Each reader is one module with a `read` function, imported when first needed."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from typing import Any

from sumd_summarizer.errors import OptionError, SumdError
from sumd_summarizer.readers.decoding import decode, unpacked
from sumd_summarizer.readers.limits import MAX_FILE_BYTES, MAX_TEXT_BYTES, check_file_size, check_text_size
from sumd_summarizer.readers.prose import Prose
from sumd_summarizer.readers.terminal import read_cleaned

__all__ = ["FORMATS", "MAX_FILE_BYTES", "MAX_TEXT_BYTES", "read"]


@dataclass(frozen=True)
class Format:
    name: str
    module: str
    suffixes: str = ""
    aliases: str = ""  # Other names for it, editors' included.
    magic: bytes = b""  # How its files start, if they are not text.


FORMATS = (
    Format("text", "plain", "", "plain txt plaintext"),
    Format("markdown", "markdown", ".md .markdown .mdx .mkd .mdown .rmd .qmd", "md mdx gfm rmd quarto pandoc"),
    Format("rst", "rst", ".rst .rest", "restructuredtext"),
    Format("html", "html", ".html .htm .xhtml", "xhtml"),
    Format("latex", "latex", ".tex .ltx .latex", "tex plaintex"),
    Format("email", "mail", ".eml .mbox .mbx", "mail eml mbox"),
    Format("subtitles", "subtitles", ".srt .vtt", "srt vtt webvtt"),
    Format("transcript", "transcript"),
    Format("man", "man"),
    Format("git-log", "git_log", "", "git gitlog"),
    Format("code", "code"),
    Format("pdf", "pdf", ".pdf", magic=b"%PDF-"),
    Format("docx", "docx", ".docx", magic=b"PK\x03\x04"),
)
_BY_NAME = {name: known for known in FORMATS for name in (known.name, *known.aliases.split())}
_BY_SUFFIX = {suffix: known for known in FORMATS for suffix in known.suffixes.split()}
_TEXT, _CODE = _BY_NAME["text"], _BY_NAME["code"]


def read(
    content: str | bytes, *, format: str | None = None, name: str | None = None, editor_language: str | None = None
) -> tuple[str, Prose]:
    """The name of the format that the content was read as, and its prose."""
    path = PurePath((name or "").removesuffix(".gz"))
    chosen = _named(format.lower()) if format else _implied(path, editor_language)
    if isinstance(content, bytes):
        check_file_size(len(content))
        data = unpacked(content)
        packed = next((known for known in FORMATS if known.magic and data.startswith(known.magic)), chosen)
        if packed and packed.magic and data:
            return packed.name, _module(packed.module).read(data)
        check_text_size(len(data))
        source = decode(data)
    else:
        check_text_size(len(content))
        source = content if content.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", content)
    if chosen and chosen.magic:
        if format and source:
            raise SumdError(f"a {chosen.name.upper()} file must be given as bytes, not text")
        chosen = None  # An editor shows such a file's text.

    def read_text(text: str) -> Prose:
        nonlocal chosen
        chosen = chosen or _BY_NAME[_module("recognition").recognise(text)]
        hints = (path.name, editor_language if format in (None, "code") else format) if chosen is _CODE else ()
        prose: Prose = _module(chosen.module).read(text, *hints)
        return prose

    prose = read_cleaned(source, read_text)
    return (chosen or _TEXT).name, prose


def _module(name: str) -> Any:
    return import_module(f"{__name__}.{name}")


def _named(name: str) -> Format:
    if name in _BY_NAME:
        return _BY_NAME[name]
    if _module("code").lexer_for("", name):
        return _CODE
    names = ", ".join(known.name for known in FORMATS)
    raise OptionError(f"unknown format {name!r}; choose from {names}, or name a programming language")


def _implied(path: PurePath, editor_language: str | None) -> Format | None:
    """The format that the editor or the file's name gives. Both say "text" of anything, so that decides nothing."""
    known = _BY_NAME.get(editor_language or "", _TEXT)
    if known is _TEXT:
        known = _BY_SUFFIX.get(path.suffix.lower(), _TEXT)
    if known is not _TEXT:
        return known
    language = None if editor_language in _BY_NAME else editor_language
    file_name = "" if path.suffix.lower() == ".txt" or path.name == "-" else path.name
    return _CODE if (file_name or language) and _module("code").lexer_for(file_name, language) else None
