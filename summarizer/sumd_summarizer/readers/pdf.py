"""PDF: the text in reading order, with headings told by their type. A child process opens the file."""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from sumd_summarizer.errors import SumdError
from sumd_summarizer.readers import plain
from sumd_summarizer.readers.headings import SCRAP
from sumd_summarizer.readers.limits import MAX_TEXT_BYTES, check_text_size
from sumd_summarizer.readers.looks import CAPTION, is_finished
from sumd_summarizer.readers.prose import Prose

_SECONDS = 120
_FAULTS = {"encrypted": "the PDF is encrypted: it needs a password", "damaged": "damaged PDF"}
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " ", "\f": " ", "\uf0b7": "•"}
)
_FOOTNOTE = re.compile(r"(?:\d{1,2}|[*∗†‡]) ?(?:[A-Z][a-z]|https?:|$)")


class _Line(NamedTuple):
    text: str
    size: float
    bold: bool
    fixed_width: bool
    left: float
    baseline: float


def read(data: bytes) -> Prose:
    pages = _extract(data)
    lines = [line for page in pages for line in page]
    if not lines:
        raise SumdError("the PDF has no text; if it is a scan, it needs OCR first")
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = sizes.most_common(1)[0][0]
    drops = [
        drop for above, line in pairwise(lines) if line.size == body and (drop := above.baseline - line.baseline) > 0
    ]
    leading = sorted(drops)[len(drops) // 3] if drops else body
    typewritten = median(line.fixed_width for line in lines) > 0

    pages = [list(_without_small_print(page, body)) for page in pages]
    texts = [_page_text(page, leading) + "\f" for page in pages]
    ranks = _headings(lines, body) | ({} if typewritten else dict.fromkeys(_code(lines, leading), SCRAP))
    prose = plain.read_pages("".join(texts), typeset=True, ranks=ranks)
    return replace(prose, extracted=True, page_starts=tuple(accumulate(map(len, texts[:-1]), initial=0)))


def _extract(data: bytes) -> list[list[_Line]]:
    command = [
        sys.executable,
        "-P",
        "-B",
        str(Path(__file__).with_name("pdf_child.py")),
        str(MAX_TEXT_BYTES),
        str(_SECONDS),
    ]
    try:
        answer = json.loads(
            subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS, check=True).stdout
        )
    except subprocess.TimeoutExpired:
        raise SumdError(f"the PDF was still not read after {_SECONDS} seconds") from None
    except (subprocess.CalledProcessError, ValueError):
        raise SumdError("damaged or oversized PDF: its parser crashed") from None
    if "fault" in answer:
        raise SumdError(_FAULTS[answer["fault"]])
    check_text_size(answer["size"])
    return [[_Line(_legible(text), *look) for text, *look in page] for page in answer["pages"]]


def _legible(text: str) -> str:
    return re.sub("[\ud800-\udfff]", "\ufffd", text).translate(_LIGATURES).strip() or "."


def _without_small_print(lines: list[_Line], body: float) -> Iterator[_Line]:
    """Footnotes and the labels in figures would break into the sentences around them."""
    for small, group in groupby(lines, lambda line: line.size < 0.93 * body):
        run = list(group)
        if not (small and _FOOTNOTE.match(run[0].text) and run[0] is not lines[0]):
            yield from (line for line in run if line.size >= 0.72 * body)


def _code(lines: list[_Line], leading: float) -> Iterator[str]:
    """The lines of displayed code. A line of a paragraph may be all in fixed width too, but is not set apart."""
    displayed = False
    for above, line in pairwise(lines):
        apart = not 0 < above.baseline - line.baseline < 1.15 * leading or above.text.endswith(":")
        displayed = line.fixed_width and (displayed or apart)
        if displayed:
            yield line.text


def _page_text(lines: list[_Line], leading: float) -> str:
    """The page's lines, with a blank one wherever space, an indent or a change of type starts a paragraph."""
    parts = [line.text for line in lines[:1]]
    for above, line in pairwise(lines):
        drop = above.baseline - line.baseline
        spaced = drop > 1.3 * max(leading, line.size * 1.2) or abs(line.size - above.size) > 0.7
        indented = is_finished(above.text) and 0.7 * line.size < line.left - above.left < 4 * line.size and drop > 0
        parts.append(f"\n{line.text}" if spaced or indented or CAPTION.match(line.text) else line.text)
    return "\n".join(parts) + "\n"


def _headings(lines: list[_Line], body: float) -> dict[str, int]:
    """The rank of each line that is set larger than the body, or stands alone in bold."""
    marked = [
        line
        for above, line in pairwise([_Line(".", 0, False, False, 0, 0), *lines])
        if len(line.text) < 120
        and re.search(r"[^\W\d_]{2}", line.text)
        and not line.text.endswith((".", ",", ";"))
        and (
            line.size > 1.12 * body
            or (line.bold and not line.text[0].islower() and (above.bold or is_finished(above.text)))
        )
    ]
    sizes = sorted({round(line.size) for line in marked}, reverse=True)
    return {line.text: min(sizes.index(round(line.size)) + 1, 4) for line in marked}
