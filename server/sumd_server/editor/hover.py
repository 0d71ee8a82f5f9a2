"""Why a sentence was chosen or passed over, in a few lines."""

import re
from collections.abc import Callable

from sumd_server.editor.escaping import markdown_text
from sumd_summarizer.results import Reason, Sentence

REASONS_SHOWN = 4
_TOO_SMALL = 0.005  # It would show as 0.00.


def strongest(sentence: Sentence) -> list[Reason]:
    """Both sides get a word, if both have one."""
    reasons = [reason for reason in sentence.why or () if abs(reason.contribution) >= _TOO_SMALL]
    shown = reasons[:REASONS_SHOWN]
    sides = {reason.contribution > 0 for reason in shown}
    other_side = next((reason for reason in reasons if (reason.contribution > 0) not in sides), None)
    return [*shown[:-1], other_side] if other_side else shown


def as_markdown(sentence: Sentence, total: int) -> str:
    verdict, facts = _heading(sentence, total, _emphasised)
    reasons = [f"`{reason.contribution:+.2f}` {_emphasised(reason.description)}" for reason in strongest(sentence)]
    return "\n\n".join(filter(None, [f"**{verdict}**{facts}", "  \n".join(reasons)]))


def as_plain_text(sentence: Sentence, total: int) -> str:
    reasons = [f"{reason.contribution:+.2f} {_quoted(reason.description)}" for reason in strongest(sentence)]
    return "\n".join(["".join(_heading(sentence, total, _quoted)), *reasons])


def _heading(sentence: Sentence, total: int, worded: Callable[[str], str]) -> tuple[str, str]:
    note = f" · {worded(sentence.note)}" if sentence.note else ""
    return "Chosen" if sentence.selected else "Not chosen", f" · rank {sentence.rank} of {total}{note}"


def _parts(description: str) -> list[str]:
    """Our own words and quotations from the text, by turns."""
    return re.split(r"\*([^*]+)\*", description)


def _emphasised(description: str) -> str:
    parts = map(markdown_text, _parts(description))
    return "".join(f"*{part}*" if place % 2 else part for place, part in enumerate(parts))


def _quoted(description: str) -> str:
    return "".join(f"“{part}”" if place % 2 else part for place, part in enumerate(_parts(description)))
