"""A rendered manual page."""

import re
from dataclasses import replace

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, read_edited
from sumd_summarizer.readers.prose import Prose
from sumd_summarizer.readers.writer import printable

_NOT_PROSE = re.compile(
    r"^(?P<running>\S.{0,200}   .{0,200}\(\d\w*\))[ \t]*$"
    r"|^(?:SYNOPSIS|SEE ALSO|OPTION SUMMARY|COLOPHON|LIBRARY)[ \t]*(?:\n[ \t].*|\n(?=\n))*",
    re.M,
)
_NAME = re.compile(r"^NAME[ \t]*\n((?:[ \t]+\S.*\n)+)", re.M)


def read(source: str) -> Prose:
    # A page's head and foot become page breaks, for they may fall in mid-sentence.
    edits = (Edit(*found.span(), "\f" if found["running"] else "") for found in _NOT_PROSE.finditer(source))
    prose = read_edited(source, edits, plain.read)
    name = _NAME.search(source)
    return replace(prose, title=printable(re.sub(r"‐\n\s*", "", name[1]))[:200]) if name else prose
