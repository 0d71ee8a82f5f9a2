"""The costly half of a summary: a text read, analysed and scored. Any length can then be cut from it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Ints, Span, code_points
from sumd_summarizer.features.query import Query
from sumd_summarizer.memo import once
from sumd_summarizer.models import load_model
from sumd_summarizer.models.base import Model, Scorer, feature_matrix
from sumd_summarizer.models.focused import Focused
from sumd_summarizer.options import Options
from sumd_summarizer.readers import read
from sumd_summarizer.readers.prose import Kind


@dataclass(frozen=True)
class Appraisal:
    document: Document
    model: Scorer
    matrix: Floats
    scores: Floats
    is_focused: bool = False  # The scores answer a query.
    format: str = "text"
    warnings: tuple[str, ...] = ()

    @property
    def source(self) -> str:
        """The text that all offsets count in."""
        return self.document.prose.source

    @property
    def nbytes(self) -> int:
        """A generous estimate of the memory that this keeps alive."""
        return 400_000 + 20 * len(self.source) + 2_000 * len(self.document)

    @property
    @once
    def line_starts(self) -> Ints:
        codes = code_points(self.source)
        is_feed = codes == ord("\n")
        ends_line = is_feed | (codes == ord("\r")) & ~np.r_[is_feed[1:], False]
        return np.r_[0, np.flatnonzero(ends_line) + 1]

    def line_of(self, sentence: int) -> int:
        return int(self.line_starts.searchsorted(self.document.layout.starts[sentence], "right"))

    def sentence_at(self, offset: int) -> int | None:
        layout = self.document.layout
        sentence = int(layout.starts.searchsorted(offset, "right")) - 1
        return sentence if sentence >= 0 and offset <= layout.ends[sentence] else None

    def top_of_prose(self, headings_from: int) -> int:
        """Where the first sentence's list starts, or its headings from that offset on, but below the title."""
        prose, layout = self.document.prose, self.document.layout

        def source_of(text_offset: int) -> int:
            return int(prose.pieces.source_starts(np.array([text_offset]))[0])

        block = int(layout.block[0])
        start = line_start = prose.text.rfind("\n", 0, int(layout.text_starts[0])) + 1
        while block > 0:
            above = prose.text.rfind("\n", 0, line_start - 1) + 1
            line, kind = prose.text[above : line_start - 1], prose.blocks[block - 1].kind
            in_list = kind == prose.blocks[block].kind == Kind.ITEM
            is_heading = kind == Kind.HEADING and line != prose.title
            if not (in_list or (is_heading and (not line or source_of(above) >= headings_from))):
                break
            block, line_start, start = block - 1, above, above if line else start
        return source_of(start)

    def chain_at(self, offset: int) -> list[Span]:
        """Every noun in the lexical chain of the noun at this offset."""
        sentence, document = self.sentence_at(offset), self.document
        if sentence is None:
            return []
        chain_of_token = np.r_[document.chains.chain_of_noun, -1][document.nouns.of_token]
        tokens = np.arange(*document.words.offsets[sentence : sentence + 2])
        for token, (start, end) in zip(tokens, document.token_spans(tokens), strict=True):
            if start <= offset <= end and chain_of_token[token] >= 0:
                return document.token_spans(np.flatnonzero(chain_of_token == chain_of_token[token]))
        return []


def _carry_on(done: float) -> None:
    pass


def appraise(
    content: str | bytes,
    options: Options,
    model: Model,
    *,
    name: str | None = None,
    editor_language: str | None = None,
    within: Span | None = None,
    checkpoint: Callable[[float], None] = _carry_on,
) -> Appraisal:
    """`checkpoint` hears what share of the work is done, and may raise to drop the rest."""
    format, prose = read(content, format=options.format, name=name, editor_language=editor_language)
    checkpoint(0.25)
    document = Document(prose, language=options.language, title=options.title, keywords=options.keywords, within=within)
    appraisal = replace(score_document(document, model, checkpoint), format=format)
    if not document and prose.source[slice(*within or (None,))].strip():
        return replace(appraisal, warnings=("no prose found",))
    return _focused(appraisal, options.query) if document and options.query and options.query.strip() else appraisal


def _focused(general: Appraisal, question: str) -> Appraisal:
    query = Query(general.document, question)
    if not query.finds_something:
        return replace(general, warnings=("nothing in the text bears on the query, so this is the general extract",))
    model = Focused(general.model, general.scores, query.features())
    matrix = np.hstack([general.matrix, feature_matrix(query.features(), general.document)])
    return replace(general, model=model, matrix=matrix, scores=model.scores(matrix), is_focused=True)


def score_document(document: Document, model: Model, checkpoint: Callable[[float], None] = _carry_on) -> Appraisal:
    if not document:
        return Appraisal(document, model, np.zeros((0, 0)), np.zeros(0))
    model = model.for_document(document)
    features = model.features
    matrix = np.empty((len(document), len(features)), np.float32)
    for column, feature in enumerate(features):
        checkpoint(0.35 + 0.5 * column / len(features))
        matrix[:, column] = feature.values(document)
    checkpoint(0.85)
    return Appraisal(document, model, matrix, model.score(matrix))


def warm_up() -> None:
    """Load the default model and all that it needs."""
    appraise(b"Rivers run to the sea. The sea is never full.", Options(format="markdown"), load_model("default"))
