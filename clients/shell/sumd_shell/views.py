"""A summary as text for people."""

import re
import sys
from collections.abc import Iterator

from sumd_server.wire import Json
from sumd_shell.terminal import BOLD, DIM, GREEN, RED, has_colour, is_terminal, printable, styled

REASONS_SHOWN = 4
BAR_WIDTH = 10


def listed(summary: Json, *, locations: bool = False, by_section: bool = False, mark_chosen: bool = False) -> str:
    """One sentence a line, each with its reasons if it has any."""
    sentences = summary["sentences"]
    strongest = max((abs(reason["contribution"]) for s in sentences for reason in s.get("why", ())), default=0)
    lines: list[str] = []
    section = None
    for sentence in sentences:
        line = printable(f"{sentence['speaker']}: {sentence['text']}" if "speaker" in sentence else sentence["text"])
        if mark_chosen:
            line = f"* {line}" if sentence["selected"] else f"  {styled(line, DIM)}"
        if locations:
            line = f"{styled(printable(summary['source']), DIM)}:{sentence['line']}:{sentence['column']}: {line}"
        elif by_section:
            if sentence["section"] != section and (section := sentence["section"]):
                lines.append(styled(printable(section), BOLD))
            line = f"  {line}" if section else line
        lines.append(line)
        if "why" in sentence:
            lines += [*_explanation(sentence, strongest), ""]
    return "\n".join(lines).rstrip("\n") + "\n" if lines else ""


def _explanation(sentence: Json, strongest: float) -> Iterator[str]:
    facts = f"line {sentence['line']}, rank {sentence['rank']}, score {sentence['score']:.2f}"
    yield "    " + styled(f"{facts}; {_described(sentence['note'])}" if "note" in sentence else facts, DIM)
    for reason in sentence["why"][:REASONS_SHOWN]:
        if contribution := reason["contribution"]:
            bar = _bar(contribution / strongest) if has_colour() or is_terminal(sys.stdout) else ""
            yield f"    {contribution:+6.2f} {bar}{_described(reason['description'])}"


def _bar(share: float) -> str:
    whole, eighths = divmod(max(1, round(abs(share) * BAR_WIDTH * 8)), 8)
    bar = "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
    return styled(bar.ljust(BAR_WIDTH), GREEN if share > 0 else RED) + " "


def _described(description: str) -> str:
    return re.sub(r"\*([^*]+)\*", r"\033[3m\1\033[23m" if has_colour() else r"“\1”", printable(description))


def highlighted(summary: Json) -> str:
    """The whole text. Without colour, double brackets enclose the extract."""
    text = summary.get("extracted_text") or summary["source_text"]
    chosen = (sentence for sentence in summary["sentences"] if sentence["selected"])
    pieces = []
    position = 0
    for start, end in sorted(span for s in chosen for span in s.get("spans") or [[s["start"], s["end"]]]):
        bright = _passage(text[max(position, start) : end], BOLD)
        pieces += [_passage(text[position:start], DIM), bright if has_colour() else f"[[{bright}]]"]
        position = max(position, end)
    whole = "".join([*pieces, _passage(text[position:], DIM)])
    return whole if whole.endswith("\n") or not whole else whole + "\n"


def _passage(text: str, style: str) -> str:
    """Styled line by line, as pagers need, and without the text's own colours and overstriking."""
    lines = re.split(r"\r\n?|[\n\f]", re.sub(r"\x1b\[[0-9;]*m|.\x08", "", text))
    return "\n".join(styled("\t".join(map(printable, line.split("\t"))), style) for line in lines)
