"""How LaTeX's commands for letters, accents and signs read."""

import re
import unicodedata

ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
LIGATURES = {"``": "“", "''": "”", "`": "‘", "---": "—", "--": "–", "~": " "}
_SYMBOLS = r"""
    LaTeX LaTeX  TeX TeX  BibTeX BibTeX  LaTeXe LaTeX2e  ldots …  dots …  cdots …  textellipsis …  ss ß  ae æ  AE Æ
    o ø  O Ø  aa å  AA Å  l ł  L Ł  i i  S §  P ¶  pounds £  euro €  copyright ©  textdegree °  degree °  textendash –
    textemdash —  textbackslash \  textasciitilde ~  textless <  textgreater >  slash /  eg e.g.  ie i.e.  etc etc.
    times ×  cdot ·  pm ±  le ≤  leq ≤  ge ≥  geq ≥  ne ≠  neq ≠  approx ≈  sim ∼  equiv ≡  infty ∞  in ∈  notin ∉  to →
    rightarrow →  leftarrow ←  Rightarrow ⇒  mapsto ↦  subset ⊂  subseteq ⊆  cup ∪  cap ∩  sum ∑  prod ∏  int ∫  sqrt √
    partial ∂  nabla ∇  forall ∀  exists ∃  circ ∘  ell ℓ  mid |  langle ⟨  rangle ⟩  ll ≪  gg ≫  propto ∝  percent %
    oe œ  OE Œ  micro µ  textmu µ  textregistered ®  texttrademark ™  textquotesingle '  dag †
"""
_GREEK = """
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon
    phi chi psi omega
"""
SYMBOLS = {
    **dict(re.findall(r"(\S+) (\S+)", _SYMBOLS)),
    **{prefix + name: chr(code) for code, name in enumerate(_GREEK.split(), ord("α")) for prefix in ("", "var")},
    **{name.title(): chr(code).upper() for code, name in enumerate(_GREEK.split(), ord("α"))},
    **{sign: sign for sign in "%&$#_{}"},
    **dict.fromkeys((" ", "\n", ",", ";", ":", "\\", "quad", "qquad", "newline", "space", "and"), " "),
    **dict.fromkeys(("-", "/", "@", "!"), ""),
    "etal": "et al.",
}
_FONT = re.compile(r"\\(?:math\w{2,4}|text\w{0,2}|operatorname|boldsymbol|bm)\{([^{}]*)\}|\\(?:left|right)\b")
_COMMAND = re.compile(r"\\([a-zA-Z]+|.)", re.S)


def accented(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter + ACCENTS[accent])


def formula(math: str) -> str:
    """Inline math with its signs and Greek letters in place of their commands."""
    math = _FONT.sub(r"\1", math.replace("^\\circ", "°").replace("^{\\circ}", "°").replace("~", " "))
    return _COMMAND.sub(_in_formula, math)


def _in_formula(command: re.Match[str]) -> str:
    """A sign, or else a name such as "log". A command with arguments stays as it is written."""
    takes_arguments = command.string.startswith("{", command.end())
    return str(SYMBOLS.get(command[1], command[0] if takes_arguments else command[1]))
