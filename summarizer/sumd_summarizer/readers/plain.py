"""Plain text, hard-wrapped or not."""

import re

from sumd_summarizer.readers.prose import Kind, Prose, ProseWriter

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")


def read(source: str) -> Prose:
    writer = ProseWriter(source)
    for paragraph in _PARAGRAPH.finditer(source):
        text = paragraph[0].rstrip()
        if len(text.split()) < 15 and "\n" not in text and text[-1].isalnum():
            writer.open(Kind.HEADING, 2 if writer.blocks else 1)
        else:
            writer.open()
        writer.copy(*paragraph.span())
    return writer.finish()
