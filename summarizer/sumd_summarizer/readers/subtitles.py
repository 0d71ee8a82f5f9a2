"""SRT and WebVTT. A sentence runs across cues, until the speaker changes."""

import re
from html import unescape

from sumd_summarizer.readers.looks import is_finished
from sumd_summarizer.readers.prose import Prose
from sumd_summarizer.readers.transcript import is_name
from sumd_summarizer.readers.writer import ProseWriter, printable

_TIME = r"(?:(\d{1,3}):)?(\d{1,2}):(\d\d)[.,]\d{1,3}"
_CUE = re.compile(rf"^[ \t]*{_TIME} *--> *{_TIME}.*((?:\n(?!\d+[ \t]*\n.{{0,20}}-->|.{{0,20}}-->).+)*)", re.M)
_TAG = r"<[^<>\n]*>|\{\\[^{}\n]*\}"
_MARKUP = re.compile(
    r"<v(?:\.[\w.-]+)? +(?P<voice>[^<>\n]{1,60})>"
    rf"|^(?:(?!<v)(?:{_TAG}))*(?P<turn>(?:&gt;|>){{2}} *|[-–] *(?!-))?"
    r"(?:\[?(?P<name>[^\W\d_][\w.'’ -]{0,40}?)(?: \([^()\n]{1,30}\))?\]?: +)?(?(turn)|(?(name)|(?!)))"
    rf"|{_TAG}|\[[^\[\]\n]{{1,60}}\]|^\([^()\n]{{1,60}}\)$|\([A-Z ]{{3,40}}\)|[♪♫]+|(?P<entity>&#?\w{{1,10}};)",
    re.M,
)
_LINE = re.compile(r".+")
_PAUSE = 2  # Seconds of silence that part two paragraphs.


def read(source: str) -> Prose:
    writer = ProseWriter(source)
    writer.open()
    last_line = ""
    silent_since = 0
    for cue in _CUE.finditer(source):
        silence = _seconds(*cue.group(1, 2, 3)) - silent_since
        if silence > _PAUSE and is_finished(last_line):
            writer.open()
        silent_since = _seconds(*cue.group(4, 5, 6))
        writer.interrupt(cue.start(7))
        for place, line in enumerate(_LINE.finditer(source, *cue.span(7))):
            words = re.sub(_TAG, "", line[0]).strip()
            # Rolling captions open each cue with the last line of the one before.
            if words and (place or words != last_line or (is_finished(words) and len(words) < 20)):
                _write_line(writer, *line.span())
            last_line = words or last_line
    return writer.finish()


def _seconds(hours: str | None, minutes: str, seconds: str) -> int:
    return 3600 * int(hours or 0) + 60 * int(minutes) + int(seconds)


def _write_line(writer: ProseWriter, start: int, end: int) -> None:
    for found in _MARKUP.finditer(writer.source, start, end):
        named = found["name"] and found["name"][0].isupper() and is_name(found["name"])
        writer.copy(start, found.start())
        start = found.start("name") if found["name"] and not named else found.end()
        speaker = printable(found["voice"] or found["name"]) if found["voice"] or named else None
        if (speaker and speaker != writer.speaker) or (found["turn"] and not speaker):
            writer.speaker = speaker
            writer.open()
        elif found["entity"]:
            writer.put(unescape(found[0]), *found.span())
    writer.copy(start, end)
    writer.put(" ", end, end)
