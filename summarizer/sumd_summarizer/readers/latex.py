"""LaTeX, in one pass that expands nothing but plain-word macros, and follows no `\\input`."""

import re

from sumd_summarizer.readers.latex_symbols import LIGATURES, SYMBOLS, accented, formula
from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.sifting import split_keywords
from sumd_summarizer.readers.writer import ProseWriter

_TOKEN = re.compile(
    r"(?P<comment>%.*(?:\n[ \t]*+(?!\n))?)"
    r"|(?P<blank>\n[ \t]*\n)"
    r"|(?P<display>\$\$|\\\[)"
    r"|\$(?P<math>(?:[^$\\\n]|\\.|\n(?!\n)){1,600})\$|\\\((?P<parenthesised>(?s:.{1,600}?))\\\)"
    r"|\\(?:verb|lstinline)\*?(?P<bar>[^\w\s{\[])(?P<verbatim>.{0,300}?)(?P=bar)|\\(?:url|path)\{(?P<url>[^{}]*)\}"
    r"|\\(?P<edge>begin|end)\s*\{(?P<environment>[\w*]+)\}"
    r"""|\\(?P<accent>[`'^~=."]|[urHvck](?=[ {])) ?(?:\{\\?(?P<braced>\w)\}|\\?(?P<letter>[^\W\d_]))"""
    r"|\\(?P<command>[a-zA-Z@]+|(?s:.))\*?"
    r"|(?P<ligature>``?|''|---?|~)|(?P<brace>[{}])"
)
_BRACE = re.compile(r"\\.|%.*|[{}]")
_ARGUMENT = re.compile(r"(?P<option>[ \t]?\[[^\[\]]{0,300}\])|(?:\n[ \t]*|[ \t])??\{")
_BODY = re.compile(r"^[^%\n]*?\\begin\{document\}", re.M)
_MACRO = re.compile(r"\\(?:newcommand\*?\{?|def)\\(\w+)\}?\{(?:\\text\w\w\{)?([\w .+-]{1,60})\}?(?:\\xspace)?\}")
_STATED = re.compile(r"^[^%\n]*?\\(title|keywords)(?:\[[^\]]{0,300}\])?\{", re.M)
_HEADINGS = {
    "part": 1,
    "chapter": 2,
    "section": 3,
    "frametitle": 4,
    "subsection": 4,
    "subsubsection": 5,
    "paragraph": 6,
}
_STYLES = dict.fromkeys(("emph", "textbf", "textit", "underline"), Style.STRESS) | {
    "texttt": Style.CODE,
    "href": Style.LINK,
}
_FIGURES = re.compile(
    r"(?:equation|align|alignat|flalign|eqnarray|gather|multline|displaymath"
    r"|math|(?:long|sideways|wrap)?(?:table|figure)"
    r"|tabular[xy]?|tabbing|array|[vV]erbatim|lstlisting|listing|minted|alltt|algorithm(?:ic)?|(?:tikz)?picture)\*?"
)
_UNREAD = re.compile(r"thebibliography|comment|titlepage|filecontents\*?|CCSXML|(?:IEEE)?keywords?")
_KINDS = dict.fromkeys(("itemize", "enumerate", "description"), Kind.ITEM) | dict.fromkeys(
    ("quote", "quotation"), Kind.QUOTE
)
_MARKS = re.compile(
    r"(?:paren|auto|foot|no)?cite(?:p|alp|year)?|footnote(?:mark|text)?|thanks|label|index|todo|marginpar"
)
_REFERENCES = re.compile(r"(?:eq|page|auto|name|[cCv])?ref|[cC]itet|textcite|citeauthor")
_UNSAID = re.compile(
    r"(?:re)?new\w+|provide\w+|[dD]eclare\w+|(?:set|addto)\w+|use\w+"
    r"|document\w+|bibliography\w*|addbibresource|include\w*"
    r"|input\w*|lst\w+|[vh]space|\w*style|\w*setup|title|subtitle|author\w*"
    r"|date|affil\w*|institut\w+|address|email|keywords"
    r"|caption\w*|(?:define|page)?color|graphicspath|addcontentsline|mark(?:both"
    r"|right)|rule|ccsdesc|acm\w+|bibitem|fontsize"
)
_DEFINITION = re.compile(r"\s*\\[a-zA-Z@]+[#\d=]*(?:\\[a-zA-Z@]+)?")
_LENGTH = re.compile(r"[ =]*-?[\d.]+ ?(?:pt|em|ex|cm|mm|in)\b")


def read(source: str) -> Prose:
    macros = dict(_MACRO.findall(source))
    groups = _group_ends(source)
    stated = {}
    for found in _STATED.finditer(source[:100_000]):
        if found[1] not in stated:
            argument = source[found.end() - 1 : groups.get(found.end() - 1, found.end())][:1000]
            stated[found[1]] = _Walk(argument, macros, _group_ends(argument)).written(0).finish().text.strip()
    body = _BODY.search(source)
    writer = _Walk(source, macros, groups).written(body.end() if body else 0)
    return writer.finish(stated.get("title"), split_keywords(stated.get("keywords", "")))


def _group_ends(source: str) -> dict[int, int]:
    """Where each `{` that is ever closed has its end."""
    ends = {}
    opened = []
    for brace in _BRACE.finditer(source):
        if brace[0] == "{":
            opened.append(brace.start())
        elif brace[0] == "}" and opened:
            ends[opened.pop()] = brace.end()
    return ends


class _Walk:
    def __init__(self, source: str, macros: dict[str, str], group_ends: dict[int, int]) -> None:
        self.source = source
        self.words = SYMBOLS | macros
        self.group_ends = group_ends
        self.writer = ProseWriter(source)
        self.position = 0
        self.styles = [(len(source) + 1, Style.PLAIN)]  # Each with the offset at which it ends.
        self.heading_end = -1
        self.kinds = [(Kind.PARAGRAPH, 0)]
        self.unclosed: set[str] = set()
        self.top_level = 2 if "\\chapter" in source else 3

    def written(self, start: int) -> ProseWriter:
        self.position = start
        self._open()
        while token := _TOKEN.search(self.source, self.position):
            while self.styles[-1][0] <= self.position:
                self.styles.pop()
            self.writer.copy(self.position, token.start(), self.styles[-1][1])
            self.position = token.end()
            self._token(token)
        self.writer.copy(self.position, len(self.source))
        return self.writer

    def _open(self) -> None:
        self.writer.open(*self.kinds[-1])

    def _token(self, token: re.Match[str]) -> None:
        if token["command"]:
            self._command(token["command"], token.start())
        elif token["blank"] or token.end() == self.heading_end:
            self._open()
        elif token["ligature"]:
            self.writer.put(token[0] if self.styles[-1][1] is Style.CODE else LIGATURES[token[0]], *token.span())
        elif math := token["math"] or token["parenthesised"]:
            self.writer.put(formula(math), *token.span(), Style.CODE)
        elif literal := token["verbatim"] or token["url"]:
            self.writer.put(literal, *token.span(), Style.CODE)
        elif token["accent"]:
            self.writer.put(accented(token["braced"] or token["letter"], token["accent"]), *token.span())
        elif token["display"]:
            self._figure("$$" if token[0] == "$$" else "\\]")
        elif token["edge"] == "begin":
            self._begin(token["environment"], token.start())
        elif token["edge"]:
            self._end(token["environment"])

    def _command(self, name: str, start: int) -> None:
        if name in self.words:
            if name == "\\":
                self._skip_arguments(0)
            self.writer.put(self.words[name], start, self.position, self.styles[-1][1])
        elif name in _HEADINGS or name == "abstract":
            self._skip_arguments(0)
            if end := self._next_group_end():
                self._heading(name, start, end)
        elif name in ("item", "par"):
            self._skip_arguments(0)
            self._open()
        elif _MARKS.fullmatch(name):
            self.writer.trim()
            self._skip_arguments(1)
            if name == "footnote":
                self.writer.interrupt(self.position)
        elif _REFERENCES.fullmatch(name):
            self._skip_arguments(1)
            # The number is known only to LaTeX, so the label's own name stands in.
            label = self.source[start : self.position].rpartition("{")[2].rstrip("}").rpartition(":")[2]
            self.writer.put(f"[{label}]", start, self.position, Style.CODE)
        elif name in ("def", "let", "gdef", "edef") or _UNSAID.fullmatch(name):
            if name.endswith(("def", "let", "command")) and (defined := _DEFINITION.match(self.source, self.position)):
                self.position = defined.end()
            self._skip_arguments(9)
        elif name == "iffalse":
            self._skip_to("\\fi")
        elif length := name.endswith(("skip", "kern", "indent", "sep")) and _LENGTH.match(self.source, self.position):
            self.position = length.end()
        else:
            self._skip_arguments(int(name in ("href", "textcolor", "colorbox")))
            if name in _STYLES and (end := self._next_group_end()):
                self.styles.append((end, _STYLES[name]))
            elif name in ("SI", "qty") and (end := self._next_group_end()):
                self.writer.put(self.source[self.position + 1 : end - 1] + " ", start, end)
                self.position = end

    def _heading(self, name: str, start: int, end: int) -> None:
        self.writer.open(Kind.HEADING, max(2, _HEADINGS.get(name, 0) - self.top_level + 2))
        if name == "abstract":
            self.writer.put("Abstract", start, start)
            self._open()
        self.heading_end = end

    def _begin(self, name: str, start: int) -> None:
        if _FIGURES.fullmatch(name):
            self._figure(f"\\end{{{name}}}")
        elif _UNREAD.fullmatch(name):
            self._skip_to(f"\\end{{{name}}}")
        else:
            if name == "abstract":
                self._heading(name, start, -1)
            elif name in _KINDS:
                self.kinds.append((_KINDS[name], self.kinds[-1][1] + (_KINDS[name] is Kind.ITEM)))
            self._skip_arguments(2 if self.source.startswith(("{", "["), self.position) and name != "abstract" else 0)
            self._open()

    def _end(self, name: str) -> None:
        if name == "document":
            self.position = len(self.source)
        elif name in _KINDS and len(self.kinds) > 1:
            self.kinds.pop()
        self._open()

    def _figure(self, closing: str) -> None:
        self._skip_to(closing)
        self.writer.figure()
        self._open()

    def _skip_to(self, closing: str) -> None:
        found = -1 if closing in self.unclosed else self.source.find(closing, self.position)
        if found < 0:
            self.unclosed.add(closing)
        else:
            self.position = found + len(closing)

    def _next_group_end(self) -> int | None:
        argument = _ARGUMENT.match(self.source, self.position)
        return self.group_ends.get(argument.end() - 1) if argument else None

    def _skip_arguments(self, count: int) -> None:
        """Pass over so many arguments in braces, and the options in brackets that come before them."""
        while argument := _ARGUMENT.match(self.source, self.position):
            if argument["option"]:
                self.position = argument.end()
            elif count and (end := self._next_group_end()):
                self.position, count = end, count - 1
                if not count:
                    break
            else:
                break
