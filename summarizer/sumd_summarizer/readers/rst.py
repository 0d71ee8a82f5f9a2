"""reStructuredText, line by line: docutils gives no positions inside a paragraph, and follows includes."""

import re

from sumd_summarizer.readers.layout import Line, lines_of
from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.writer import ProseWriter

_ADORNMENT = re.compile(r"""([-=~^"'`#*+_:.])\1{2,}""")
_EXPLICIT = re.compile(r"\.\.(?:\s+|$)(?:(?P<directive>[\w:+.-]+?) ?::(?:\s+|$)|(?P<footnote>\[[#*\w-]+\])\s*)?")
_ITEM = re.compile(r"(?:[-*+•]|\(?(?:\d{1,3}|#|[a-zA-Z]|[ivx]{2,4})\)|(?:\d{1,3}|#|[a-z])\.)(?:\s+|$)")
_FIELD = re.compile(r":[^:`]{1,80}:(?:\s+|$)")
_FIGURE = re.compile(r"\+[-=]{2,}.*\+$|=+(?: +=+)+$|>>>(?: |$)")
_ASIDES = re.compile(
    r"note|warning|tip|hint|important|caution|attention|danger|error|seealso|admonition|sidebar|deprecated|figure"
    r"|version(?:added|changed|removed)|impl-detail"
)
_TAKES_ARGUMENT = re.compile(r"admonition|sidebar|deprecated|figure|version\w+")
_CONTAINERS = re.compile(
    r"(?:\w+:)?(?:function|class|method|attribute|data|exception|module|decorator|\w+method|option|envvar|type|macro"
    r"|member|describe|topic|container|only|glossary|epigraph|pull-quote|highlights|compound|tab|abstract)"
)
_FIGURES = re.compile(
    r"(?:source)?code(?:-block)?|math|[\w-]*table|literalinclude|parsed-literal|doctest|productionlist"
)
_INLINE = re.compile(
    r"``(?P<code>\S.{0,500}?)``(?!`)"
    r"|(?::(?P<role>[\w:+.-]{1,40}):|_)?`(?P<quoted>[^`]{1,500})`(?P<link>__?)?"
    r"|(?<![\w*\\])(?P<stars>\*\*?)(?P<stress>[^\s*][^*]{0,500}?)(?<!\s)(?P=stars)(?![\w*])"
    r"|(?P<mark>\[(?:\d+|[#*][\w-]{0,40})\]_)|(?P<citation>\[[\w.-]{1,40}\])_"
    r"|\|(?P<substitution>\w[\w -]{0,40})\|_{0,2}"
    r"|(?<=[^\W_])(?P<reference>__?)(?![\w(])"
    r"|\\(?P<escaped>.)",
    re.S,
)
_ANY_INLINE = re.compile(r"[`*_|\\]")
_TARGET = re.compile(r"\s<[^<>]*>$")
_PROSE_ROLES = {
    **dict.fromkeys(("ref", "doc", "term", "pep", "rfc", "numref", "download"), Style.LINK),
    **dict.fromkeys(("emphasis", "strong", "dfn", "abbr", "guilabel", "sub", "sup"), Style.STRESS),
}


def read(source: str) -> Prose:
    return _Walk(source).written().finish()


class _Walk:
    def __init__(self, source: str) -> None:
        self.writer = ProseWriter(source)
        self.lines = lines_of(source, 0, len(source), quotes=False)
        self.place = 0
        self.adornments: list[tuple[str, bool]] = []
        self.containers = [(-1, Kind.PARAGRAPH, 0)]  # The indent that each one's content exceeds, its kind and level.

    def written(self) -> ProseWriter:
        while self.place < len(self.lines):
            line = self.lines[self.place]
            while line.indent <= self.containers[-1][0]:
                self.containers.pop()
            if self._heading(line):
                continue
            if _ADORNMENT.fullmatch(line.text):
                self.place += 1
            elif explicit := _EXPLICIT.match(line.text):
                self._explicit(line, explicit)
            elif _FIGURE.match(line.text):
                self._figure(line)
            elif _FIELD.match(line.text) or line.text.startswith("__ "):
                self.place += 1
                self._skip(line.indent)
            elif item := _ITEM.match(line.text):
                self.containers.append((line.indent, Kind.ITEM, self.containers[-1][2] + 1))
                self._paragraph(line, item.end())
            else:
                self._paragraph(line, 0)
        return self.writer

    def _next(self, step: int = 1) -> Line | None:
        """A later line, unless a blank one stands just above it."""
        place = self.place + step
        return self.lines[place] if place < len(self.lines) and not self.lines[place].after_blank else None

    def _heading(self, line: Line) -> bool:
        overlined = bool(_ADORNMENT.fullmatch(line.text))
        name, under = (self._next(), self._next(2)) if overlined else (line, self._next())
        if not (name and under and not under.indent and _ADORNMENT.fullmatch(under.text)):
            return False
        adornment = (under.text[0], overlined)
        if adornment not in self.adornments:
            self.adornments.append(adornment)
        self.writer.open(Kind.HEADING, self.adornments.index(adornment) + 1)
        _write_inline(self.writer, name.start, name.start + len(name.text))
        self.place += 2 + overlined
        return True

    def _explicit(self, line: Line, found: re.Match[str]) -> None:
        directive = (found["directive"] or "").lower()
        aside = bool(found["footnote"] or _ASIDES.fullmatch(directive))
        if aside or _CONTAINERS.fullmatch(directive):
            self.containers.append((line.indent, Kind.ASIDE if aside else Kind.PARAGRAPH, 0))
            if aside and not _TAKES_ARGUMENT.fullmatch(directive):
                self._paragraph(line, found.end())
                return
            while not aside and (below := self._next()) and below.indent > line.indent:
                self.place += 1
            self.place += 1
        else:
            if _FIGURES.fullmatch(directive):
                self.writer.figure()
            self.place += 1
            self._skip(line.indent)

    def _figure(self, first: Line) -> None:
        """A table or a doctest. A simple table may hold blank lines, and ends at a border that one follows."""
        self.writer.figure()
        if first.text[0] == "=":
            for place in range(self.place + 1, min(self.place + 300, len(self.lines))):
                if self.lines[place].text == first.text:
                    self.place = place
                    if not self._next():
                        break
        while self._next():
            self.place += 1
        self.place += 1

    def _skip(self, indent: int) -> None:
        while self.place < len(self.lines) and self.lines[self.place].indent > indent:
            self.place += 1

    def _paragraph(self, first: Line, marker: int) -> None:
        below = self._next()
        if not marker and below and below.indent > first.indent and not first.text.endswith((":", ".", ",")):
            # A term, with its definition below.
            self.containers.append((first.indent, Kind.ITEM, self.containers[-1][2] + 1))
            self.place += 1
            return
        if marker == len(first.text):
            self.place += 1
            return
        last = first
        while (below := self._next()) and below.indent >= first.indent + bool(marker):
            if (
                last.text.endswith("::")
                or below.text.startswith(".. ")
                or (last.text[-1] == ":" and _ITEM.match(below.text))
            ):
                break
            last = below
            self.place += 1
        self.place += 1

        outer, kind, level = self.containers[-1]
        self.writer.open(Kind.QUOTE if outer < 0 and first.indent > self.lines[0].indent else kind, level)
        start, end = first.start + marker, last.start + len(last.text)
        if last.text.endswith("::"):
            _write_inline(self.writer, start, end - (2 if last.text == "::" or last.text.endswith(" ::") else 1))
            self.writer.figure()
            self._skip(first.indent + marker if last is first and kind is Kind.ITEM else last.indent)
        elif first.text.startswith("| "):
            for line in lines_of(self.writer.source, start, end, quotes=False):
                _write_inline(self.writer, line.start + line.text.startswith("|"), line.start + len(line.text))
        else:
            _write_inline(self.writer, start, end)


def _write_inline(writer: ProseWriter, start: int, end: int) -> None:
    source = writer.source
    for found in _INLINE.finditer(source, start, end) if _ANY_INLINE.search(source, start, end) else ():
        writer.copy(start, found.start())
        start = found.end()
        if found["code"]:
            writer.put(found["code"], *found.span(), Style.CODE)
        elif found["quoted"]:
            text, style = _interpreted(found["quoted"], found["role"], bool(found["link"]))
            writer.put(text, *found.span(), style)
        elif found["stress"]:
            writer.put(found["stress"].replace("``", ""), *found.span("stress"), Style.STRESS)
        elif found["mark"]:
            writer.trim()
        elif found["escaped"]:
            writer.put(found["escaped"].strip(), *found.span())
        elif not found["reference"]:
            writer.put(found["citation"] or found["substitution"], *found.span(), Style.LINK)
    writer.copy(start, end)


def _interpreted(text: str, role: str | None, link: bool) -> tuple[str, Style]:
    """How text in backquotes reads."""
    if role in ("cite", "footcite", "cite:p"):
        return "", Style.PLAIN
    style = Style.LINK if link else _PROSE_ROLES.get(role or "", Style.CODE)
    if role != "math" and (target := _TARGET.search(text)):
        return text[: target.start()], style
    if role in ("pep", "rfc"):
        return f"{role.upper()} {text.partition('#')[0]}", style
    if role and text.startswith("~"):
        return text[1:].rpartition(".")[2], style
    return text.removeprefix("!") if role else text.strip("<>") if link else text, style
