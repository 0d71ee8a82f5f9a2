"""The output of `git log`: each commit's message, without hashes, dates, trailers or diffs."""

import re

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, read_edited
from sumd_summarizer.readers.prose import Kind, Prose
from sumd_summarizer.readers.writer import ProseWriter, printable

_COMMIT = re.compile(
    r"commit .*\n(?:[ \t]*+\S.*\n)*[ \t]*+\n"
    r"(?P<subject>(?: {4}[ \t]*+\S.*\n?)+)(?P<body>(?:[ \t]*\n| {4}.*\n?)*)",
    re.M,
)
_ONE_LINE = re.compile(r"^[0-9a-f]{7,64} (?:\([^()\n]*\) )?(.+)", re.M)
_TRAILER = re.compile(
    r"^ +(?:(?:[A-Z]\w*(?:-\w+)+|Fixes|Closes|Resolves|Refs?|Link|Cc|CC|Bug|Issue|Reviewers?|git-svn-id): .*"
    r"|\(cherry picked from .*|This reverts commit .*|# .*|Conflicts:)\n?",
    re.M,
)
_MERGE = re.compile(r"\s*Merge (?:branch|pull request|remote-tracking|tag|commit) ")


def read(source: str) -> Prose:
    return read_edited(source, _graph(source), lambda text: read_edited(text, _trailers(text), _read_commits))


def _graph(source: str) -> list[Edit]:
    """Edits that take away the lines that `--graph` draws. A commit's own line shows how wide they are."""
    if not source.lstrip().startswith("*"):
        return []
    edits = []
    width = 0
    for line in re.finditer(r"^[*|\\/_ .-]*+(commit [0-9a-f]{7}|Author:)?", source, re.M):
        width = line.start(1) - line.start() if line[1] else width
        edits.append(Edit(line.start(), min(line.start() + width, line.start(1) if line[1] else line.end())))
    return edits


def _trailers(source: str) -> list[Edit]:
    return [Edit(*trailer.span()) for trailer in _TRAILER.finditer(source)]


def _read_commits(source: str) -> Prose:
    writer = ProseWriter(source)
    starts = [commit.start() for commit in re.finditer(r"^commit [0-9a-f]{7}", source, re.M)]
    for start, end in zip(starts, [*starts[1:], len(source)], strict=False):
        if commit := _COMMIT.match(source, start, end):
            writer.open(Kind.HEADING, 1)
            writer.put(printable(commit["subject"]), commit.start("subject"), commit.start("subject"))
            if not _MERGE.match(commit["subject"]):
                writer.open()
                writer.copy(*commit.span("subject"))
            plain.write_paragraphs(writer, *commit.span("body"))
    for line in () if starts else _ONE_LINE.finditer(source):
        if not _MERGE.match(line[1]):
            writer.open(Kind.ITEM, 1)
            writer.copy(*line.span(1))
    return writer.finish(thread=True)
