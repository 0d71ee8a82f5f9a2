"""What terminals and editors leave in any text: colour codes, overstrikes, carriage returns and odd spaces."""

import re
from dataclasses import replace

from sumd_summarizer.readers.edits import Edit, Reader, read_edited
from sumd_summarizer.readers.prose import Prose

_ESCAPE = r"\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\([AB0])"
_RESIDUE = re.compile(rf"\r\r?(?=\n)|[\ufeff\u200b]+|{_ESCAPE}")
_RESIDUE_OR_OVERSTRIKE = re.compile(rf"{_RESIDUE.pattern}|(?:[^\n\x08]\x08)+")
_STAND_INS = {
    **dict.fromkeys("\r\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
}


def read_cleaned(source: str, read: Reader) -> Prose:
    """What `read` finds in the text as it would look on a screen, with "\\n" for every line end."""
    pattern = _RESIDUE_OR_OVERSTRIKE if "\x08" in source else _RESIDUE
    found = pattern.finditer(source) if any(mark in source for mark in "\r\x1b\x08\ufeff\u200b") else ()
    prose = read_edited(source, (Edit(*residue.span()) for residue in found), lambda text: read(_ordinary(text)))
    return prose if prose.extracted else replace(prose, source=source)


def _ordinary(text: str) -> str:
    for odd, usual in _STAND_INS.items():
        text = text.replace(odd, usual)
    return text
