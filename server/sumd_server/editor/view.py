"""A summary as places in a document: what stays bright, what dims and what folds away."""

from dataclasses import replace

from sumd_server.editor.buffers import Buffer
from sumd_server.editor.positions import Span
from sumd_server.editor.tldr import tldr_edit
from sumd_server.engine import Source
from sumd_server.wire import Json
from sumd_summarizer.errors import SumdError
from sumd_summarizer.extract import Extract
from sumd_summarizer.results import Sentence, Summary, as_json


def view(extract: Extract, source: Source, buffer: Buffer) -> Json:
    """The summary's JSON, and all that an editor needs to draw it."""
    check_in_place(extract)
    summary, span = extract.summary(source.name), source.within or (0, len(buffer.text))
    gaps = _gaps(summary, span)
    return as_json(replace(summary, sentences=())) | {
        "sentences": [located(sentence, buffer) for sentence in summary.sentences],
        "dimmed": _trimmed(gaps, buffer),
        "folds": _whole_lines(gaps, buffer),
        "tldr": tldr_edit(summary, extract.appraisal, buffer, span),
    }


def check_in_place(extract: Extract) -> None:
    if extract.appraisal.document.prose.extracted:
        raise SumdError("this text is encoded, so its sentences cannot be marked in place; run sumd on the file")


def located(sentence: Sentence, buffer: Buffer) -> Json:
    """A sentence's JSON, with a `range` for its start and end, and `ranges` for its spans."""
    fields = as_json(sentence) | {"range": buffer.positions.range((sentence.start, sentence.end))}
    return fields | {"ranges": [*map(buffer.positions.range, sentence.spans)]} if sentence.spans else fields


def _gaps(summary: Summary, span: Span) -> list[Span]:
    """What lies around the chosen sentences. With none chosen there is nothing to set off."""
    chosen = [sentence for sentence in summary.sentences if sentence.selected]
    pieces = sorted(piece for s in chosen for piece in s.spans or [(s.start, s.end)])
    starts = [span[0], *(max(span[0], end) for _, end in pieces)]
    ends = [*(min(span[1], start) for start, _ in pieces), span[1]]
    return [(start, end) for start, end in zip(starts, ends, strict=True) if pieces and start < end]


def _trimmed(gaps: list[Span], buffer: Buffer) -> list[Json]:
    ranges = []
    for start, end in gaps:
        if (text := buffer.text[start:end]).strip():
            ranges.append(buffer.positions.range((end - len(text.lstrip()), start + len(text.rstrip()))))
    return ranges


def _whole_lines(gaps: list[Span], buffer: Buffer) -> list[Json]:
    positions, runs = buffer.positions, []
    for start, end in gaps:
        first, last = positions.line(start), positions.line(end)
        first += start > positions.line_starts[first]
        last -= end < positions.line_ends[last] or end == positions.line_starts[last]
        if first <= last and buffer.text[positions.line_starts[first] : positions.line_ends[last]].strip():
            runs.append({"startLine": first, "endLine": last})
    return runs
