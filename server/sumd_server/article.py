"""A whole text as a reader sees it, with all that a page needs to show its summary at any length."""

from dataclasses import replace

from sumd_server.editor.hover import strongest
from sumd_server.wire import Json
from sumd_summarizer.extract import Extract
from sumd_summarizer.readers.figures import figures
from sumd_summarizer.readers.prose import Kind
from sumd_summarizer.results import Sentence, as_json

LONGEST = 100  # Sentences. Nobody slides further, unless they asked for more to begin with.
_LEGIBLE_SOURCE = ("markdown", "rst", "text", "latex")


def article(extract: Extract) -> list[Json]:
    """The blocks of prose in order, each with its sentences, and with any code or table that follows it."""
    appraisal, prose = extract.appraisal, extract.appraisal.document.prose
    lines = prose.text.split("\n")
    sentences: dict[int, list[Json]] = {}
    for number, sentence in zip(appraisal.document.layout.block.tolist(), _sentences(extract), strict=True):
        sentences.setdefault(number, []).append(sentence)
    following = figures(prose) if appraisal.format in _LEGIBLE_SOURCE else {}
    return [
        {"kind": Kind(block.kind).name.lower(), "level": block.level, "speaker": block.speaker}
        | {"text": lines[number], "sentences": sentences.get(number, []), "figure": following.get(number)}
        for number, block in enumerate(prose.blocks)
        if lines[number]
    ]


def _sentences(extract: Extract) -> list[Json]:
    """`joins` is the first length that holds a sentence, since each length only adds to the last."""
    asked = Extract(extract.appraisal, replace(extract.options, all=True, explain=True)).summary().sentences
    longest = max(LONGEST, 2 * sum(sentence.selected for sentence in asked))
    options = replace(extract.options.for_appraisal, sentences=longest)
    joins = {s.start: s.rank for s in Extract(extract.appraisal, options).summary().sentences}
    return [_brief(sentence) | {"joins": joins.get(sentence.start)} for sentence in asked]


def _brief(sentence: Sentence) -> Json:
    return as_json(replace(sentence, reasons=None, why=tuple(strongest(sentence))))
