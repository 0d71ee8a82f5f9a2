"""Documents with reference summaries, from JSON Lines or from a folder of ordinary files."""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Any

from sumd_summarizer.analysis.abstract import own_summary
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Bools, Span
from sumd_summarizer.errors import SumdError
from sumd_summarizer.readers import read
from sumd_summarizer.readers.decoding import decode
from sumd_summarizer.readers.prose import Prose

Warn = Callable[[str], None]

_SUMMARY_NAME = re.compile(r"(.+)\.summary(?:\.\w+)?", re.IGNORECASE)
_MOST_NAMED = 3


@dataclass(frozen=True)
class Record:
    corpus: str
    text: str
    format: str | None = None
    title: str | None = None
    keywords: tuple[str, ...] = ()
    abstracts: tuple[str, ...] = ()
    extracts: tuple[tuple[Span, ...], ...] = ()  # For each person who chose sentences, their spans in `text`.
    origin: str = ""  # The file, and the line, for messages.
    prose: Prose | None = field(default=None, compare=False)  # A file's reading, which `text` alone may not give.
    omitted: Bools | None = field(default=None, compare=False)  # The sentences that were cut out as the reference.

    def document(self) -> Document:
        """A fresh analysis, by the readers that serve summaries."""
        try:
            prose = self.prose or read(self.text, format=self.format)[1]
        except SumdError as error:
            raise SumdError(f"{self.origin}: {error}") from None
        return Document(prose, title=self.title, keywords=self.keywords, omit=self.omitted)


def read_corpus(path: Path, warn: Warn = lambda message: None) -> list[Record]:
    """Every document in a file of JSON Lines, gzipped or not, or in a folder. `warn` hears of files passed over."""
    try:
        records = list(_read_folder(path, warn) if path.is_dir() else _read_lines(path))
    except OSError as error:
        raise SumdError(f"{error.filename or path}: {(error.strerror or str(error)).lower()}") from None
    if not records:
        advice = "; put report.summary.txt beside report.md, or give it an Abstract, Summary or TL;DR section"
        raise SumdError(f"{path}: no document with a reference summary{advice if path.is_dir() else ''}")
    return records


def warn_skipped(warn: Warn, origins: Sequence[str | Path], cause: str) -> None:
    if origins:
        more = f" and {len(origins) - _MOST_NAMED:,} more" if len(origins) > _MOST_NAMED else ""
        warn(f"skipped {', '.join(map(str, origins[:_MOST_NAMED]))}{more}: {cause}")


def _read_lines(path: Path) -> Iterator[Record]:
    data = path.read_bytes()
    try:
        text = decode(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data) if data else ""
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise SumdError(f"{path}: damaged gzip file") from None
    except SumdError as error:
        raise SumdError(f"{path}: {error}; a corpus is a file of JSON Lines or a folder") from None
    corpus = re.sub(r"(?:\.train)?(?:\.(?:jsonl?|ndjson))?(?:\.gz)?$", "", path.name, count=1)
    for number, line in enumerate(re.split("\r\n?|\n", text), 1):
        if not line.strip():
            continue
        origin = f"{path}:{number}"
        try:
            yield _record(json.loads(line), corpus, origin)
        except json.JSONDecodeError as error:
            cause = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
            raise SumdError(f"{origin}: not JSON ({cause}); a corpus has one JSON object on each line") from None
        except RecursionError:
            raise SumdError(f"{origin}: the JSON is nested too deeply") from None
        except (SumdError, ValueError) as error:
            raise SumdError(f"{origin}: {error}") from None


def _record(fields: Any, corpus: str, origin: str) -> Record:
    if not isinstance(fields, dict):
        raise SumdError("expected a JSON object")
    text, format = _string(fields, "text"), _string(fields, "format")
    if text is None:
        raise SumdError('"text" is missing')
    read("", format=format)  # Refuses an unknown format now, and not half-way through training.
    abstracts, extracts = _strings(fields, "abstracts"), _extracts(fields.get("extracts") or [], len(text))
    if not abstracts and not extracts:
        raise SumdError('no reference summary: give "abstracts" or "extracts"')
    title, keywords = _string(fields, "title"), _strings(fields, "keywords")
    return Record(corpus, text, format, title, keywords, abstracts, extracts, origin)


def _whole(text: str) -> str:
    """JSON can hold half of a surrogate pair, which no stemmer or scorer takes."""
    return text.encode(errors="replace").decode()


def _string(fields: dict[str, Any], name: str) -> str | None:
    value = fields.get(name)
    if not isinstance(value, str | None):
        raise SumdError(f'"{name}" must be a string')
    return value and _whole(value)


def _strings(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    values = fields.get(name) or []
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise SumdError(f'"{name}" must be a list of strings')
    return tuple(_whole(value) for value in values if value.strip())


def _extracts(choices: Any, length: int) -> tuple[tuple[Span, ...], ...]:
    try:
        extracts = tuple(tuple((start, end) for start, end in spans) for spans in choices)
        if any(type(offset) is not int for spans in extracts for span in spans for offset in span):
            raise TypeError
    except (TypeError, ValueError):
        raise SumdError('"extracts" must hold lists of [start, end] spans, such as [[[0, 42], [90, 131]]]') from None
    for start, end in (span for spans in extracts for span in spans):
        if not 0 <= start < end <= length:
            raise SumdError(f'the span [{start}, {end}] is not a stretch of "text", which has {length} characters')
    return tuple(filter(None, extracts))


def _read_folder(folder: Path, warn: Warn) -> Iterator[Record]:
    visible = (path for path in folder.rglob("*") if not any(part[0] == "." for part in path.relative_to(folder).parts))
    files = sorted(filter(Path.is_file, visible))
    owners = {path: path.with_name(name[1]) for path in files if (name := _SUMMARY_NAME.fullmatch(path.name))}
    summaries: dict[Path, list[Path]] = {}
    for summary, owner in owners.items():
        summaries.setdefault(owner, []).append(summary)

    unreferenced, orphans = [], set(owners)
    for path in (path for path in files if path not in owners):
        beside = [*summaries.get(path.with_suffix(""), []), *(summaries.get(path, []) if path.suffix else [])]
        orphans.difference_update(beside)
        try:
            record = _read_file(path, beside, folder.resolve().name)
        except SumdError as error:
            warn(f"skipped {error}")
            continue
        if record.abstracts:
            yield record
        else:
            unreferenced.append(path)
    warn_skipped(warn, unreferenced, "no reference summary")
    warn_skipped(warn, sorted(orphans), "a summary with no document beside it")


def _read_file(path: Path, summaries: list[Path], corpus: str) -> Record:
    format, prose = _reading(path)
    omitted = None
    if summaries:
        abstracts = [" ".join(_reading(summary)[1].text.split()) for summary in summaries]
    else:
        document = Document(prose)
        omitted = own_summary(document.layout)
        abstracts = [" ".join(compress(document.sentences, omitted))]
    found = tuple(filter(None, abstracts))
    return Record(corpus, prose.source, format, abstracts=found, origin=str(path), prose=prose, omitted=omitted)


def _reading(path: Path) -> tuple[str, Prose]:
    try:
        return read(path.read_bytes(), name=path.name)
    except SumdError as error:
        raise SumdError(f"{path}: {error}") from None
