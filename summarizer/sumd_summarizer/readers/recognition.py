"""Telling a text's format from its content."""

import re

from sumd_summarizer.readers import mail, transcript

_SAMPLE = 20_000
_OPENINGS = {
    "subtitles": r"\s*(?:WEBVTT|(?:\d+[ \t]*\n)?[\d:]{4,9}[,.]\d+ *-->)",
    "git-log": r"\s*(?:\* +)?commit [0-9a-f]{7,64}\b.*\n[| ]*(?:Author|Merge|gpg):|(?:[0-9a-f]{7,40} \S.*\n){3}",
    "man": r"\s*(?:\S{1,80} ?\(\d\w{0,8}\) {2,}\S.*\)[ \t]*\n|NAME\n +\S.* [-–—] )",
    "html": r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*){0,5}<(?:!doctype html|html|head|body)\b",
    "latex": r"\s*(?:%.*\n\s*){0,200}\\(?:documentclass|documentstyle|RequirePackage|begin\{document)",
    "code": r"#! ?/",
    "markdown": r"(?s)\s*(?:---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].{0,5000}?\n(?:---|\+\+\+)",
}
# Each match counts for its format. What several formats share, such as an underlined heading, counts for none.
_SIGNS = {
    "markdown": r"^#{1,6} \S|^ {0,8}```|^~~~\w|\]\([^\s()]{1,300}[) ]|^\[[^\]\n]{1,80}\]: \S+$|^\|[ :|-]{5,}$|^<!--|^(?:!!! |:::)"
    r"|\*\*\w[^*\n]{0,80}\*\*|(?<![`:\w])`[^`'\n]{1,60}`(?![`_])|\{[{%][ <]|\[\^\w{1,20}\]",
    "rst": r"^[ \t]{0,12}\.\. (?:[\w:-]{1,40}::|_|\[|\|)|:\w{1,20}:`|`__?(?!\w)|\w::$|(?<!`)``[^`'\n]{1,80}``(?!`)|\]_\b",
    "latex": r"\\(?:(?:sub){0,2}section\*?|chapter|begin|end|cite\w?|ref|label|emph|text(?:bf|it|tt))\{",
    "html": r"</(?:p|div|li|h[1-6]|td|article|section)>|<p>",
}
_SIGN_PATTERNS = {name: re.compile(pattern, re.M) for name, pattern in _SIGNS.items()}
_FENCED = re.compile(r"^```.*?^```", re.M | re.S)
_BEYOND_TALK = re.compile(r"^#|\]\(", re.M)
_PAGED = re.compile(r"\[Page \d+\]|\f")


def recognise(text: str) -> str:
    """The name of the text's format, or "text" if nothing marks it as another."""
    sample = text[:_SAMPLE]
    for name, opening in _OPENINGS.items():
        if re.match(opening, sample):
            return name
    if mail.recognises(sample):
        return "email"
    outside_fences = _FENCED.sub("```\n```", sample) if "```" in sample else sample
    counts = {name: len(pattern.findall(outside_fences)) for name, pattern in _SIGN_PATTERNS.items()}
    if not sample.lstrip().startswith("<") or counts["markdown"] > 1:
        # Markdown may hold any amount of HTML.
        counts["markdown"] += counts["html"] * bool(counts["markdown"])
    best = max(counts, key=counts.__getitem__)
    if counts[best] > 1 + len(sample) // 4000 and not _PAGED.search(sample):
        return (
            "transcript"
            if best == "markdown" and transcript.recognises(sample) and not _BEYOND_TALK.search(sample)
            else best
        )
    if transcript.recognises(sample):
        return "transcript"
    return best if counts[best] and len(sample) < 4000 and not _PAGED.search(sample) else "text"
