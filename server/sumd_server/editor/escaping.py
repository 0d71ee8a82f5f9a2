"""Keeps a text from being read as markup, with as few escapes as will do: some editors show them."""

import re

_MARKDOWN = re.compile(r"[\\`*\[\]<>~|$]|_(?<![^\W_]_)|_(?![^\W_])|&(?=#?\w+;)")
_MARKDOWN_OPENING = re.compile(r"(?=#{1,6} |[-+] |--)|\d+(?=[.)] )")
_RST = re.compile(r"[\\`*|]|_(?!\w)")
_LATEX = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}"},
}


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def markdown_line(text: str) -> str:
    """Nor may it start a heading or a list."""
    text = markdown_text(text)
    return f"{opening[0]}\\{text[opening.end() :]}" if (opening := _MARKDOWN_OPENING.match(text)) else text


def rst_text(text: str) -> str:
    return _RST.sub(r"\\\g<0>", text)


def latex_text(text: str) -> str:
    return text.translate(str.maketrans(_LATEX))
