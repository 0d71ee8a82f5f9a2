"""A format in, blocks of prose out. Each reader is one module with a `read` function, imported when first needed."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath

from sumd_summarizer.errors import OptionError
from sumd_summarizer.readers.decoding import decode
from sumd_summarizer.readers.prose import Prose


@dataclass(frozen=True)
class Format:
    name: str
    module: str
    suffixes: tuple[str, ...] = ()
    editor_languages: tuple[str, ...] = ()


FORMATS = (
    Format("markdown", "markdown", (".md", ".markdown"), ("markdown",)),
    Format("text", "plain"),
)


def read(
    content: str | bytes, *, format: str | None = None, name: str | None = None, editor_language: str | None = None
) -> tuple[str, Prose]:
    """The name of the format that the content was read as, and its prose."""
    text = decode(content) if isinstance(content, bytes) else re.sub("[\ud800-\udfff]", "\ufffd", content)
    chosen = _named(format) if format else _implied(name, editor_language)
    return chosen.name, import_module(f"{__name__}.{chosen.module}").read(text)


def _named(name: str) -> Format:
    for known in FORMATS:
        if known.name == name:
            return known
    raise OptionError(f"unknown format {name!r}; choose from {', '.join(known.name for known in FORMATS)}")


def _implied(name: str | None, editor_language: str | None) -> Format:
    suffix = PurePath(name or "").suffix.lower()
    return next((f for f in FORMATS if editor_language in f.editor_languages or suffix in f.suffixes), FORMATS[-1])
