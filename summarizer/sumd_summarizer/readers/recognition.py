"""Telling a text's format from its content."""

import re

from sumd_summarizer.readers import mail, transcript

_SAMPLE = 20_000
_OPENINGS = {
    "subtitles": r"\s*(?:WEBVTT|(?:\d+[ \t]*\n)?[\d:]{4,9}[,.]\d+ *-->)",
    "git-log": r"\s*(?:\* +)?commit [0-9a-f]{7,64}\b.*\n[| ]*(?:Author|Merge|gpg):|(?:[0-9a-f]{7,40} \S.*\n){3}",
    "man": r"\s*(?:\S{1,80} ?\(\d\w{0,8}\) {2,}\S.*\)[ \t]*\n|NAME\n +\S.* [-–—] )",
    "html": r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?><!--.{0,2000}?-->\s*){0,5}<(?:!doctype html|html|head|body)\b",
    "latex": r"\s*(?:%.*\n\s*){0,200}\\(?:documentclass|documentstyle|RequirePackage|begin\{document)",
    "code": r"#! ?/",
    "markdown": r"(?s)\s*(?:---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].{0,5000}?\n(?:---|\+\+\+)",
}
# What only one format has.
_SIGNS = {
    "markdown": re.compile(
        r"^(?:#{1,6} \S| {0,8}```|~~~\w|\[[^\]\n]{1,80}\]: \S+$|\|[ :|-]{5,}$|!!! |:::|\$\$$|[-*] \[[ x]\] )"
        r"|\]\([^\s()]{1,300}[) ]|\{[{%][ <]|\[\^\w{1,20}\]",
        re.M,
    ),
    "rst": re.compile(
        r"^[ \t]{0,12}\.\. (?:[\w:-]{1,40}::|[_\[|])|:\w{1,20}:`|`__?(?!\w)|\w::$|\]_\b|(?<!`)``[^`'\n]{1,80}``(?!`)",
        re.M,
    ),
    "latex": re.compile(r"\\(?:(?:sub){0,2}section\*?|chapter|begin|end|cite\w?|ref|label|emph|text(?:bf|it|tt))\{"),
    "html": re.compile(r"</(?:p|div|li|h[1-6]|td|article|section)>|<p>"),
}
_HINTS_OF_MARKDOWN = re.compile(r"\*\*\w[^*\n]{0,80}\*\*|(?<![`:\w])`[^`'\n]{1,60}`(?![`_])|^<!--|</\w+>|&\w+;", re.M)
_FENCED = re.compile(r"^```.*?^```", re.M | re.S)
_LAID_OUT = re.compile(r"^ {3,}\w+ \w+ ", re.M)
_PAGED = re.compile(r"\[Page \d+\]|\f")


def recognise(text: str) -> str:
    """The name of the text's format, or "text" if nothing marks it as another."""
    sample = text[:_SAMPLE]
    for name, opening in _OPENINGS.items():
        if re.match(opening, sample):
            return name
    if mail.recognises(sample):
        return "email"
    if _PAGED.search(sample):
        return "text"
    enough = 1 + len(sample) // 5000
    unfenced = _FENCED.sub("```\n```", sample) if "```" in sample else sample
    counts = {name: len(signs.findall(unfenced)) for name, signs in _SIGNS.items()}
    if counts["markdown"] > sample.lstrip().startswith("<"):
        counts["markdown"] += counts["html"]  # Markdown may hold any amount of HTML.
    best = max(counts, key=counts.__getitem__)
    # Markdown would take indented prose for code, and prose may merely speak of tags.
    laid_out = len(_LAID_OUT.findall(unfenced)) > unfenced.count("\n") / 4
    doubtful = (best == "markdown" and laid_out) or (best == "html" and not sample.lstrip().startswith("<"))
    if counts[best] >= enough * (4 if doubtful else 1):
        return best
    if transcript.recognises(sample):
        return "transcript"
    hints = counts["markdown"] + len(_HINTS_OF_MARKDOWN.findall(unfenced))
    return "markdown" if hints >= 2 * enough**2 and not laid_out else "text"
