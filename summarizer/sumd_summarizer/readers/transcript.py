"""Transcripts and chat logs, in which each turn opens with the speaker's name."""

import re
from collections import Counter
from collections.abc import Iterator

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, read_edited
from sumd_summarizer.readers.looks import is_finished
from sumd_summarizer.readers.prose import Prose
from sumd_summarizer.readers.writer import ProseWriter, printable

_TIME = r"[\[(]?(?:\d{4}-\d\d-\d\d[ T])?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AP]M)?[\])]?"
_NAME = r"[^\W\d_][\w.'’#-]{0,30}(?:,? [\w.'’#&-]{1,30}){0,5}?(?: \([^\n:]{1,80}\))?"
_TURN = re.compile(
    rf"^[ \t]{{0,12}}(?:{_TIME}[ \t-]{{1,4}})?(?:>> ?|- )?(?:"
    rf"(?:\*\*)?({_NAME})(?:\*\*)?(?: {_TIME})? ?(?::(?:\*\*)?(?=\s)|：)"
    rf"|<[@+ ]?([\w|^-]{{1,30}})>(?= )"
    rf"|({_NAME})[ \t]{{1,8}}{_TIME}[ \t]*$)",
    re.M,
)
_ASIDE = re.compile(
    rf"^[ \t]*{_TIME}[ \t]*$|[\[(]\d{{1,2}}:\d\d(?::\d\d)?[\])]|♪"
    r"| ?[\[({](?:laugh\w*|applause|music|inaudible|crosstalk|silence|pause"
    r"|cough\w*|sighs?|vocalsound)[^\n\])}]{0,20}[\])}]",
    re.M | re.I,
)
_NOT_A_NAME = re.compile(
    r"notes?|warning|examples?|tip|step \d+|todo|error|usage|input|output|date|from|to|subject|title|status|source"
    r"|version|description|name|type|default|returns?|problem|solution|pros|cons|attendees|present|location|time",
    re.I,
)
_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")


def recognises(sample: str) -> bool:
    turns = list(_turns(sample))
    names = Counter(name for _, name in turns)
    again = sum(count for count in names.values() if count > 1)
    if len(turns) < 3 or len(names) < 2 or again < min(len(turns) / 2, 6):
        return False
    ends = [turn.start() for turn, _ in turns[1:]] + [len(sample)]
    said = [sample[turn.end() : end].strip() for (turn, _), end in zip(turns, ends, strict=True)]
    spoken = sum(is_finished(words) or words.count(" ") > 3 for words in said)
    return spoken >= len(turns) / 2 and len(turns) >= len(_PARAGRAPH.findall(sample)) / 4


def read(source: str) -> Prose:
    return read_edited(source, (Edit(*aside.span(), "", True) for aside in _ASIDE.finditer(source)), _read_turns)


def _read_turns(source: str) -> Prose:
    writer = ProseWriter(source)
    turns = list(_turns(source))
    ends = [*(turn.start() for turn, _ in turns), len(source)]
    plain.write_sections(writer, 0, ends[0], {})
    for (turn, name), end in zip(turns, ends[1:], strict=True):
        writer.speaker = printable(name)
        for paragraph in _PARAGRAPH.finditer(source, turn.end(), end):
            writer.open()
            writer.copy(*paragraph.span())
    return writer.finish()


def _turns(text: str) -> Iterator[tuple[re.Match[str], str]]:
    for turn in _TURN.finditer(text):
        name = turn[1] or turn[2] or turn[3]
        if is_name(name):
            yield turn, name


def is_name(label: str) -> bool:
    """Whether what stands before a colon may be a speaker, not the start of a sentence or a field's name."""
    words = label.partition(" (")[0].split()
    plain_words = sum(word.islower() and word not in ("de", "van", "von", "der", "of", "the", "la") for word in words)
    return (len(words) == 1 or not plain_words) and not _NOT_A_NAME.fullmatch(label)
