"""Text in, sentences and structure out: what the readers' tests share."""

from pathlib import Path
from textwrap import dedent

from sumd_summarizer.analysis.languages import language_of
from sumd_summarizer.analysis.sentences import split_sentences
from sumd_summarizer.readers import read

CASES = Path(__file__).with_name("cases")


class Reading:
    def __init__(self, content, language=None, **options):
        self.format, self.prose = read(content, **options)
        self.language = language_of(self.prose.text, language)
        self.starts, self.ends = split_sentences(self.prose, self.language)
        self.sentences = [self.prose.text[start:end] for start, end in zip(self.starts, self.ends, strict=True)]

    @property
    def spans(self):
        pieces = self.prose.pieces
        return list(zip(pieces.source_starts(self.starts), pieces.source_ends(self.ends), strict=True))

    @property
    def sources(self):
        return [self.prose.source[start:end] for start, end in self.spans]

    @property
    def outline(self):
        """A line for each block: its kind and level, its speaker, its text, and whether a figure follows."""
        return [
            f"{block.kind.name.lower()}{block.level or ''}{f' ({block.speaker})' if block.speaker else ''}: {line}"
            + " [figure]" * block.before_figure
            for block, line in zip(self.prose.blocks, self.prose.text.split("\n"), strict=False)
        ]


def check(source, outline, format):
    """Assert the outline of a text, and that its content alone gives its format."""
    source = dedent(source).removeprefix("\n")
    reading = Reading(source, format=format)
    assert reading.outline == dedent(outline).strip().split("\n"), "\n".join(reading.outline)
    assert Reading(source).format == format
    return reading
