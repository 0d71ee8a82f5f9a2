"""What sites add to Markdown: front matter, template tags, admonitions and MDX, as edits that leave CommonMark."""

import re
from collections.abc import Iterator

from sumd_summarizer.readers.edits import Edit
from sumd_summarizer.readers.sifting import split_keywords

FRONT_MATTER = re.compile(
    r"\s{0,9}(---|\+\+\+)[ \t]*\n(?=\s*+[\w#\"'-][^\n]{0,100}?[:=]|#)(.{0,20000}?\n)(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.S
)
_TITLE = re.compile(r"""^title[ \t]*[:=][ \t]*(?:[>|]-?\n)?[ \t]*["']?(.*?)["']?[ \t]?$""", re.M | re.I)
_KEYWORDS = re.compile(r"^(?:keywords|tags)[ \t]*[:=](.*(?:\n[ \t]*- .*)*)", re.M | re.I)

_INSIDE = r"(?:[^\n{}]|\n(?!\n)|\{(?![{%])|\}(?!\})){0,1500}?"
_ADDITION = re.compile(
    rf"\{{(?:%-?\s*(?P<liquid>\w+){_INSIDE}%\}}|\{{[<%]\s*(?P<hugo>/?[\w-]+){_INSIDE}[>%]\}}\}}|\{{{_INSIDE}\}}\}}"
    r"|(?::|[#.](?=[a-z]))[^{}\n]{0,200}\}|/\*[^*]{0,2000}\*/\})"
    r"|\[\^[\w-]{1,40}\](?!:)"
    r"|\n(?P<indent>[ \t]*+)(?:"
    r":::+[ \t]*\{?(?P<colons>[\w-]*).*"
    r"|(?:!!!|\?\?\?\+?|===) [\w\"].*(?P<body>(?:\n[ \t]*(?=\n)|\n(?P=indent)(?:    |\t).*)*)"
    r"|<(?P<component>/?[A-Z][a-z][\w.]*+)(?:[^<>{}]|\{(?:[^{}]|\{[^{}]{0,500}+\}){0,2000}\}){0,1000}>(?=[ \t]*\n)"
    r"|(?<=\n\n)(?:import (?:[^\n;]{0,200} from )?['\"]|import \{|export (?:const|default|function) ).*(?:\n.+)*"
    r")"
)
_SIGNS = ("[^", "\n<", "{%", "{{", "{:", "{#", "{/*", ":::", "!!! ", "??? ", "???+ ", '=== "', "import ", "export ")
_NOTES = re.compile(
    r"aside|note|tip|info|warning|caution|danger|important|alert|callout|hint|notice|admonition|box", re.I
)
_VERBATIM = re.compile(r"highlight|comment|code|codeblock|mermaid|capture")
_DEDENT = re.compile(r"(?<=\n)(?:    |\t)")


def front_matter(source: str) -> tuple[int, str | None, tuple[str, ...]]:
    """Where the front matter ends, and the title and keywords that it gives."""
    found = FRONT_MATTER.match(source)
    if not found:
        return 0, None, ()
    title, keywords = _TITLE.search(found[2]), _KEYWORDS.search(found[2])
    return found.end(), title[1] if title else None, split_keywords(keywords[1].replace("\n", ",")) if keywords else ()


def additions(source: str, start: int) -> Iterator[Edit]:
    """Edits that take out the front matter and the tags, and turn each admonition into an `<aside>`."""
    if not any(sign in source for sign in _SIGNS):
        yield from [Edit(0, start)] if start else []
        return
    # The two line ends let the first line be matched like any other.
    text, position = "\n\n" + source[start:], 0
    shift = start - 2
    yield Edit(0, start)
    containers: list[bool] = []
    unclosed: set[str] = set()
    while found := _ADDITION.search(text, position):
        position = found.end()
        if found["indent"] is None and _line_before(text, found.start()).count("`") % 2:
            continue
        begin = found.start() if found["indent"] is None else found.end("indent")
        margin = "\n" + (found["indent"] or _indent_before(text, begin))
        opening, closing = f"<aside>\n{margin}", f"{margin}</aside>\n{margin}"
        name = found["liquid"] or found["hugo"] or found["component"] or ""
        replacement = ""
        if found["body"] is not None:
            yield Edit(begin + shift, found.start("body") + shift, opening if text[begin] != "=" else "")
            for indent in _DEDENT.finditer(text, *found.span("body")):
                yield Edit(indent.start() + shift, indent.end() + shift)
            begin, replacement = position, closing if text[begin] != "=" else ""
        elif found["colons"]:
            if not found[0].rstrip().endswith(":::") and not found["colons"].endswith("-end"):
                containers.append(bool(_NOTES.fullmatch(found["colons"])))
                replacement = opening if containers[-1] else ""
        elif found["colons"] is not None:
            replacement = closing if containers and containers.pop() else ""
        elif _NOTES.fullmatch(name.removeprefix("end").removeprefix("/")):
            closes = name.startswith(("end", "/"))
            paired = closes or any(text.find(mark + name, position, position + 3000) > 0 for mark in ("end", "/"))
            replacement = closing if closes else margin + opening if paired else ""
        elif _VERBATIM.fullmatch(name) and name not in unclosed:
            if end := re.compile(rf"(?:end|/){name}\s*-?[%>]\}}\}}?").search(text, position):
                position, replacement = end.end(), f"{margin}<pre></pre>\n" if name != "comment" else ""
            else:
                unclosed.add(name)
        yield Edit(begin + shift, position + shift, replacement)


def _indent_before(text: str, offset: int) -> str:
    line = _line_before(text, offset)
    return line if line.isspace() else ""


def _line_before(text: str, offset: int) -> str:
    return text[max(0, offset - 1000) : offset].rpartition("\n")[2]
