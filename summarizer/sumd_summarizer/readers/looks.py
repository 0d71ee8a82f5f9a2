"""What a line looks like, in any format: a whole sentence, a title, a caption, a field."""

import re

NUMBERED = re.compile(
    r"(?:(?:Appendix|Chapter|Section|Part) \w{1,4}[.:]?|(\d{1,2}|[A-Z](?=\.\d))((?:\.\d{1,2})*)\.?|[IVX]{1,4}\.)"
    r"\s+(?=\w)"
)
_NUMBER = r"(?:[\dIVX][\d.IVX]{0,8}\s+)?"
SECTION_NAME = re.compile(
    _NUMBER + r"(?:abstract|summary|tl;?dr|introduction|background|motivation|overview|methods?|results|discussion"
    r"|conclusions?|related work|acknowledge?ments?|references|bibliography|appendix|(?:table of )?contents)",
    re.I,
)
LISTING_NAME = re.compile(
    _NUMBER + r"(?:(?:(?:normative|informative) )?references(?: and \w+)?|bibliography|works cited|literature cited"
    r"|(?:table of )?contents|index|authors?['’]?s? address(?:es)?|literatur(?:verzeichnis)?|références|referencias"
    r"|参考文献):?",
    re.I,
)
CAPTION = re.compile(r"(?:Figure|Fig\.|Table|Listing|FIGURE|TABLE) ?[\dIVX][\d.-]{0,5}\s?[.:—–]\s")
SUMMARY_LABEL = re.compile(
    r"(abstract|(?:executive )?summary|tl;? ?dr)"
    r"(?:\s?[:—–]|\.\s|\s--?\s|(?<=dr)[;,]?\s|(?-i:(?<=CT)\s(?=[A-Z][a-z])))\s*",
    re.I,
)
KEYWORDS = re.compile(r"(?:key ?words(?: and phrases)?|index terms)\s?[:.—–]\s*(.{,400})", re.I | re.S)
_UNFINISHED = re.compile(
    r"(?:[,(&]|\b(?:a|an|the|of|to|and|or|that|which|with|by|from|as|in|for|on|at|is|are|was|were|be|than|their|its))$"
)
_FINISHED = re.compile(r"[.!?…。！？।؟][\"'”’»«)\]]*$")
_FIELD = re.compile(r"([^\W\d][\w()/'’.-]{0,24}(?: [\w()/#-]{1,20}){0,3}):(?:\s+(.*))?")
_FIELD_NAME = re.compile(
    r"(?:authors?|(?:\w+ )?date|created|(?:last[ -])?(?:updated|modified)|status|version|tags|e-?mail|url|doi|isbn|issn"
    r"|tel|phone|fax|homepage|feature name|\w+(?:-\w+)*-by)",
    re.I,
)
_WORD = re.compile(r"""[("'“‘«„¿¡]*[^\W\d_](?:[^\W\d_]|['-]|[^\0-\x7f])*+[.,;:!?)"]*""")
_WIDE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


def word_count(text: str) -> int:
    """Chinese and Japanese have no spaces, and about two characters to a word."""
    return len(text.split()) + len(_WIDE.findall(text)) // 2


def is_worded(text: str, *, set_off: bool = False) -> bool:
    """Whether enough of a text is words. More is asked of one that is set off, or does not end as a sentence."""
    if len(_WIDE.findall(text[:40])) > 2:
        return True
    tokens = text[:400].split()
    words = sum(token.isalpha() or bool(_WORD.fullmatch(token)) for token in tokens)
    if is_finished(text) or text.endswith(":"):
        return words >= len(tokens) * (0.5 if set_off else 0.3) or (len(tokens) > 20 and words >= 8)
    if "     " in text and len(text) < 400:
        return False
    return words >= len(tokens) * 0.75 and words > 4 if set_off else words >= len(tokens) * 0.55


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return text[-1:] == "." or bool(_FINISHED.search(text[-5:]))


def is_unfinished(text: str) -> bool:
    """Whether the text stops where no sentence or heading could."""
    return bool(_UNFINISHED.search(text[-8:]))


def is_label(line: str) -> bool:
    """Whether a line has the look of a title, not of running text."""
    words = [word for word in line.split(maxsplit=30) if len(word) > 3 and word[0].isalpha()]
    if not words or line[0].islower() or (is_finished(line) and not line.endswith("al.")):
        return False
    return 3 * sum(word[0].islower() for word in words) <= len(words)


def opens_with_label(text: str) -> bool:
    """Whether the text opens a summary, a list of keywords or a caption."""
    return bool(SUMMARY_LABEL.match(text) or KEYWORDS.match(text) or CAPTION.match(text))


def is_metadata(text: str, in_head: bool) -> bool:
    """Whether the text is "Name: value" lines. Away from the head of a document, only well-known names count."""
    if ":" not in text[:60]:
        return False
    lines = text.split("\n")
    fields = [field for line in lines if (field := _FIELD.fullmatch(line.strip()))]
    if not fields or 2 * len(fields) < len(lines) or not _FIELD.fullmatch(lines[0].strip()):
        return False
    if len(lines) == 1 and not fields[0][2]:
        return in_head and fields[0][1].istitle()
    plain_words = sum(word.isalpha() and word.islower() for word in text.partition(":")[2].split())
    if plain_words > (3 if is_finished(text) else 6) * len(fields):
        return False
    return len(fields) > 2 or bool(_FIELD_NAME.fullmatch(fields[0][1])) or (in_head and not is_finished(text))
