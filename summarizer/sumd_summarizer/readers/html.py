"""HTML: the article, without navigation, scripts or footers. Markdown's reader passes its HTML through here too."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from html import unescape

from sumd_summarizer.readers.prose import Kind, Prose, Style
from sumd_summarizer.readers.sifting import split_keywords
from sumd_summarizer.readers.writer import ProseWriter, printable

_ATTRIBUTES = r"""(?:[^<>"'{]++|"[^"]{0,5000}+"|'[^'\n]{0,1000}+'|\{(?:[^{}]|\{[^{}]{0,300}+\}){0,300}\}|["'{])"""
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<[!?][^<>]*+>"
    rf"|<(?P<closing>/?)(?P<name>[a-zA-Z][\w:.-]*+)(?P<attributes>(?>{_ATTRIBUTES}{{0,200}}))>"
    r"|(?P<entity>&#?\w{1,32};)",
    re.S,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_FURNITURE = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|top|global|post|article|sphinx|mw)[-_]?)?"
    r"(?:nav(?:bar|igation|header|footer|box)?|menu|sidebar|footer|contentinfo"
    r"|banner|masthead|complementary|search|dialog"
    r"|breadcrumbs?|toc|cookies?|consent|share|social|related|comments?"
    r"|ads?|advert\w*|promo|newsletter|subscribe|byline"
    r"|headerlink|editsection|reflist|sr-only|visually-hidden|skip-link|paywall|popup|modal)"
    r"(?:[-_](?:bar|banner|box|links|list|wrapper|container|notice|buttons|posts"
    r"|articles|stories|area|section|slot|signup))?(?=\s|$)",
    re.I,
)
_UNSEEN = re.compile(r"display:\s*none|visibility:\s*hidden")
_NOTE = re.compile(r"\b(?:admonition|footnotes?|callout|caption|note|warning)\b")
_FOOTNOTE_MARK = re.compile(r"\s*(?:<a\b|\[)")
_TITLE = re.compile(r"<title[^<>]*>([^<]{1,300})</title", re.I)
_META = re.compile(r"<meta\b([^<>]*)>", re.I)
_ARTICLE = re.compile(r"<(article|main)[\s>]", re.I)
_PARAGRAPH = re.compile(r"<(/?)(table|p|h[1-6])[\s>]", re.I)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_RAW = {name: re.compile(rf"</{name}\s*>|\Z", re.I) for name in ("script", "style", "textarea", "title")}
_VOID = _names("area base br col embed hr img input link meta param source track wbr")
_HIDDEN = _names("nav footer noscript template button select label iframe object svg canvas video audio dialog menu rt")
_FIGURES = _names("pre table")
_BLOCKS = _names(
    "address article aside blockquote body caption center dd details div dl "
    "dt fieldset figcaption figure footer form h1 h2 "
    "h3 h4 h5 h6 header hr html li main nav ol p pre section summary table tbody td th thead tr ul"
)
_STYLES = {
    **dict.fromkeys(("code", "kbd", "samp", "tt", "var", "math"), Style.CODE),
    **dict.fromkeys(("b", "strong", "em", "i", "mark"), Style.STRESS),
    "a": Style.LINK,
}
_KINDS = {"li": Kind.ITEM, "dd": Kind.ITEM, "blockquote": Kind.QUOTE} | dict.fromkeys(
    ("aside", "figcaption", "caption", "summary"), Kind.ASIDE
)
_ELEMENTS = (
    _VOID
    | _HIDDEN
    | _BLOCKS
    | _STYLES.keys()
    | _RAW.keys()
    | _names("abbr annotation big cite del dfn font head ins picture q ruby s small span strike sub sup time u")
)


class Scope(Enum):
    ALL = auto()
    PAGE = auto()  # Without what its names mark as navigation, advertising and the like.
    ARTICLE = auto()  # And only what is in `<article>` or `<main>`.


@dataclass(frozen=True, slots=True)
class Context:
    """What the open elements make of the text inside them."""

    name: str = ""
    kind: Kind = Kind.PARAGRAPH
    level: int = 0
    style: Style = Style.PLAIN
    hidden: bool = False
    in_article: bool = False


class Elements:
    """Follows tags as they open and close, however badly nested, and writes the text between them."""

    def __init__(self, writer: ProseWriter, scope: Scope) -> None:
        self.context = Context()
        self._writer = writer
        self._scope = scope
        self._outer: list[Context] = []
        self._open: Counter[str] = Counter()
        self._layout_tables: set[int] = set()

    def write(self, start: int, end: int) -> None:
        source = self._writer.source
        self._layout_tables = _layout_tables(source, start, end) if self._scope is not Scope.ALL else set()
        position = start
        after_break = False
        while found := _MARKUP.search(source, position, end):
            between = source[position : found.start()]
            self._text(between, position, found.start())
            position = found.end()
            name = (found["name"] or "").lower()
            if found["entity"]:
                self._text(unescape(found[0]), *found.span())
            elif name in _RAW and not found["closing"] and not found["attributes"].endswith("/"):
                closing = _RAW[name].search(source, position, end)
                position = closing.end() if closing else end
            elif name == "br" and after_break and not between.strip():
                self._new_block()
            elif name:
                self._tag(name, found)
            after_break = name == "br"
        self._text(source[position:end], position, end)

    def inline(self, start: int, end: int) -> None:
        """One tag in Markdown's running text, where `<T>` or `<name>` is more often meant as it stands."""
        found = _MARKUP.match(self._writer.source, start, end)
        if not found or not (name := found["name"]):
            return
        known = name.lower() in _ELEMENTS and (name.islower() or name.isupper())
        paired = found["closing"] or found["attributes"] or f"</{name}>" in self._writer.source[end : end + 2000]
        if known and (paired or name.lower() in _VOID | {"p", "li"}):
            self._tag(name.lower(), found)
        elif not paired:
            self._text(found[0], start, end)

    def close_inline(self) -> None:
        """A paragraph of Markdown has ended, and with it any inline element that was left open."""
        while self._outer and self.context.name not in _BLOCKS:
            self._close(self.context.name)

    def close_all(self) -> None:
        self.context = Context()
        self._outer.clear()
        self._open.clear()

    def _text(self, text: str, start: int, end: int) -> None:
        if not self.context.hidden and (self.context.in_article or self._scope is not Scope.ARTICLE):
            self._writer.put(text.replace("\n", " "), start, end, self.context.style)

    def _tag(self, name: str, found: re.Match[str]) -> None:
        if name == "br":
            self._text(" ", *found.span())
        elif found["closing"]:
            self._close(name)
        elif name not in _VOID and not found["attributes"].endswith("/"):
            if name in _BLOCKS and self.context.name in ("p", "dt", name if name in ("li", "dd", "td", "tr") else "p"):
                self._close(self.context.name)
            self._outer.append(self.context)
            self._open[name] += 1
            self.context = self._entered(name, found)
        if name in _BLOCKS:
            self._new_block()

    def _new_block(self) -> None:
        if not self.context.hidden:
            self._writer.open(self.context.kind, self.context.level)

    def _close(self, name: str) -> None:
        while self._open[name]:
            closed, self.context = self.context.name, self._outer.pop()
            self._open[closed] -= 1
            if closed == name:
                break

    def _entered(self, name: str, found: re.Match[str]) -> Context:
        outer = self.context
        if outer.hidden:
            return replace(outer, name=name)
        attributes = _attributes(found["attributes"])
        kind, level = _KINDS.get(name, outer.kind), outer.level
        if name in ("h1", "h2", "h3", "h4", "h5", "h6"):
            kind, level = Kind.HEADING, int(name[1])
        elif name in ("li", "dd"):
            level = self._open["li"] + self._open["dd"]
        elif name in _BLOCKS and _NOTE.search(attributes.get("class", "")):
            kind = Kind.ASIDE
        figure = name in _FIGURES and found.start() not in self._layout_tables
        if figure:
            self._writer.figure()
        hidden = figure or self._is_hidden(name, attributes, found.end())
        style = outer.style if outer.style is Style.LINK else _STYLES.get(name, outer.style)
        if name == "a" and "href" not in attributes:
            style = outer.style
        return Context(name, kind, level, style, hidden, outer.in_article or name in ("article", "main"))

    def _is_hidden(self, name: str, attributes: dict[str, str], end: int) -> bool:
        if name in _HIDDEN or name in ("del", "annotation", "dt") or "hidden" in attributes:
            return True
        if name == "sup":
            return bool(_FOOTNOTE_MARK.match(self._writer.source, end))
        if self._scope is Scope.ALL or name in ("html", "body", "main", "article"):
            return False
        if name == "aside" or (name == "header" and not self.context.in_article):
            return name == "aside" or "<h1" not in self._writer.source[end : end + 600]
        labels = " ".join(attributes.get(key, "") for key in ("class", "role", "id" if name != "section" else ""))
        return bool(
            (name[0] != "h" and _FURNITURE.search(labels))
            or attributes.get("aria-hidden") == "true"
            or _UNSEEN.search(attributes.get("style", ""))
            or (name == "blockquote" and attributes.get("type") == "cite")
            or "gmail_quote" in labels
            or "gmail_signature" in labels
        )


def read(source: str) -> Prose:
    prose = _read(source, Scope.ARTICLE if _ARTICLE.search(source) else Scope.PAGE)
    # A page may keep `<article>` for its teasers, or call the wrapper of everything "sidebar".
    for scope in (Scope.PAGE, Scope.ALL):
        if len(prose.text) < (300 if scope is Scope.PAGE else 30):
            wider = _read(source, scope)
            prose = wider if len(wider.text) > 5 * len(prose.text) else prose
    return prose


def _read(source: str, scope: Scope) -> Prose:
    writer = ProseWriter(source)
    writer.open()
    Elements(writer, scope).write(0, len(source))
    metas = (_attributes(meta) for meta in _META.findall(source[:50_000]))
    keywords = next((meta.get("content", "") for meta in metas if meta.get("name") == "keywords"), "")
    prose = writer.finish(keywords=split_keywords(unescape(keywords)))
    stated = _TITLE.search(source)
    return replace(prose, title=printable(unescape(stated[1])) or None) if stated and not prose.title else prose


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): "".join(values) for name, *values in _ATTRIBUTE.findall(text)}


def _layout_tables(source: str, start: int, end: int) -> set[int]:
    """Where the tables start that lay out the page or a mail, rather than data: they hold headings or long prose."""
    tables: list[int] = []
    layout = set()
    for tag in _PARAGRAPH.finditer(source, start, end):
        if tag[2].lower() != "table":
            if tables and not tag[1] and (tag[2].lower() != "p" or source.find("</", tag.end(), tag.end() + 120) < 0):
                layout.add(tables[-1])
        elif not tag[1]:
            layout.update(tables[-1:])
            tables.append(tag.start())
        elif tables and tag.start() - (opening := tables.pop()) > (end - start) / 2:
            layout.add(opening)
    return layout
