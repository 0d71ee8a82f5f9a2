"""The child process that opens a PDF: bytes on stdin, its lines as JSON on stdout.

It runs as a script and imports nothing of ours, so that it starts quickly.
"""

import ctypes
import json
import math
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2
from pypdfium2 import raw

_MEMORY = 2 << 30
_SPLIT_WORD = "\x02\ufffe"  # What PDFium gives for a hyphen at a line's end.
_LINE = re.compile(rf"[^\s\0{_SPLIT_WORD}][^\r\n{_SPLIT_WORD}]*[{_SPLIT_WORD}]?")
_WORD = re.compile(r"\w+")
_BOLD = re.compile(rb"bold|-medi|cmbx|sfbx|black|demi", re.I)
_FIXED = re.compile(rb"courier|mono|cmtt|sftt|consol|nimbusmon", re.I)


def _lines(page: Any) -> Iterator[tuple[str, float, bool, bool, float, float]]:
    """Each upright line's text, type size, whether it is all bold or all fixed-width, left edge and baseline."""
    text_page = page.get_textpage()
    text, count = text_page.get_text_range(), text_page.count_chars()
    if len(text) != count:  # Offsets in the text must be PDFium's own.
        text = "".join(chr(min(raw.FPDFText_GetUnicode(text_page, place), 0x10FFFF)) for place in range(count))
    for line in _LINE.finditer(text):
        words = line[0].rstrip()
        starts = [line.start() + word.start() for word in _WORD.finditer(words)] or [line.start()]
        looks = [_look(text_page, place) for place in (starts[0], starts[len(starts) // 2], starts[-1])]
        sizes, fonts, baselines, upright = zip(*looks, strict=True)
        if any(upright) or page.get_rotation():
            bold, fixed = (all(map(pattern.search, fonts)) for pattern in (_BOLD, _FIXED))
            fixed = fixed and all(_FIXED.search(_look(text_page, place)[1]) for place in starts[:20])
            words = words[:-1] + "-" if words[-1] in _SPLIT_WORD else words
            left = text_page.get_charbox(line.start())[0]
            yield words, round(sorted(sizes)[1], 1), bold, fixed, left, sorted(baselines)[1]


def _look(text_page: Any, place: int) -> tuple[float, bytes, float, bool]:
    matrix, font, x, y = raw.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text_page, place, matrix)
    raw.FPDFText_GetFontInfo(text_page, place, font, len(font), None)
    raw.FPDFText_GetCharOrigin(text_page, place, x, y)
    size = raw.FPDFText_GetFontSize(text_page, place) * math.hypot(matrix.c, matrix.d)
    return size, font.value, y.value, abs(matrix.a) >= abs(matrix.b)


def _extract(data: bytes, limit: int) -> dict[str, Any]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        return {"fault": "encrypted" if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) else "damaged"}
    pages = []
    size = 0
    for page in document:
        pages.append(list(_lines(page)))
        page.close()
        size += sum(len(line[0]) + 1 for line in pages[-1])
        if size > limit:
            return {"size": size}
    return {"size": size, "pages": pages}


def main() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash must not write the document to disk.
        resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[2]),) * 2)  # In case the parent is gone.
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    json.dump(_extract(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)


if __name__ == "__main__":
    main()
