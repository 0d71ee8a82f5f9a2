"""E-mail, mbox files and pasted threads: what each sender wrote, without headers, quoted replies or signatures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from email.message import Message

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, edited, read_edited
from sumd_summarizer.readers.html import Elements
from sumd_summarizer.readers.mime import Body, header, headers_at, main_body
from sumd_summarizer.readers.prose import Kind, Prose
from sumd_summarizer.readers.sifting import is_finished
from sumd_summarizer.readers.writer import ProseWriter, printable

_HEADER_BLOCK = re.compile(r"^(?:From \S+ .*\d{4}.*\n)?((?:[A-Za-z][\w-]*+:.*(?:\n[ \t]+\S.*)*(?:\n|\Z))+)", re.M)
_SENDER = re.compile(r"^(?:From|Von|De):[ \t]*(\S.*)", re.M | re.I)
_COMPANION = re.compile(r"^(?:Date|Sent|To|Subject|Message-ID|Gesendet|Betreff|Envoyé|Objet|Asunto):", re.M | re.I)
_TRANSPORTED = re.compile(r"^(?:Message-ID|MIME-Version|Content-Type|Received):", re.M | re.I)
_REPLY_PREFIX = re.compile(r"(?:\s*(?:(?:re|fwd?|aw|wg|sv):|\[[^\]]*\]))*", re.I)
_WROTE = r"(?:wrote|writes|schrieb[^\n:]{0,100}|a écrit ?|escribió):"
_ATTRIBUTION = re.compile(rf"^(?:(?:On|Am|Le|El|At) .{{0,160}}\d.{{0,160}}\n)?.{{0,200}}{_WROTE}[ \t]*$", re.M)
_AUTHOR = re.compile(r"(?:\d(?: ?[AP]M)?,?|^) ?([^\d,<>\n]{2,60}?)\s*(?:<[^<>]*>\s*)?(?:wrote|writes):")
_QUOTED = re.compile(r"^[ \t]*(?:[A-Z]{1,4})?>.*\n?", re.M)
_SIGNATURE = re.compile(
    r"^(?:-- ?|_{5,}|-{2,} ?(?:Original Message|Forwarded message).*|Begin forwarded message:|Sent from my .{1,30}"
    r"|Get Outlook for .*|-----BEGIN PGP SIGNATURE-----|diff --git .*|(?:CONFIDENTIALITY NOTICE|DISCLAIMER)\b.*"
    r"|This (?:e-?mail|message)\b.{0,80}\b(?:confidential|intended (?:only|solely)).*|You received this message because.*)[ \t]*$",
    re.M | re.I,
)
_SIGN_OFF = re.compile(
    r"^[ \t]*(?:(?:(?:best|kind|warm|many|with) )?(?:regards|wishes|thanks)(?: again| all)?|best|all the best|cheers|thank you"
    r"|sincerely|yours(?: \w+)?|take care|(?:viele|beste|mit freundlichen) grü(?:ß|ss)en?|cordialement|saludos)[,.!]?[ \t]*$",
    re.M | re.I,
)
_GREETING = re.compile(
    r"\s*(?:(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hallo|bonjour|hola)\b[^\n.?,]{0,30}[,!:.]?"
    r"|\w[\w ]{0,20},)[ \t]*\n(?-i:(?![a-z]))",
    re.I,
)


@dataclass(frozen=True)
class _Mail:
    sender: str
    subject: str
    body: Body


def recognises(sample: str) -> bool:
    first = next(_header_blocks(sample), None)
    if first and first.start() < 3000:
        return True
    attribution = _ATTRIBUTION.search(sample) if "wrote:" in sample or "\n>" in sample else None
    return bool(attribution and (_QUOTED.search(sample, attribution.end()) or "@" in attribution[0]))


def read(source: str) -> Prose:
    mails = list(_mails(source))
    edits: list[Edit] = []
    decoded = []
    growth = 0
    for mail in mails:
        start = mail.body.start + growth
        for edit in mail.body.decoding(source):
            edits.append(edit)
            growth += len(edit.text) - (edit.end - edit.start)
        decoded.append(replace(mail, body=replace(mail.body, start=start, end=mail.body.end + growth)))
    if any(mail.body.encoding == "base64" for mail in mails):
        return replace(_read_mails(edited(source, edits), decoded), extracted=True)
    return read_edited(source, edits, lambda text: _read_mails(text, decoded))


def _header_blocks(source: str) -> Iterator[re.Match[str]]:
    return (block for block in _HEADER_BLOCK.finditer(source) if _is_headers(block))


def _is_headers(block: re.Match[str]) -> bool:
    return bool(_SENDER.search(block[1]) and _COMPANION.search(block[1]))


def _mails(source: str) -> Iterator[_Mail]:
    blocks = list(_header_blocks(source))
    if blocks and _TRANSPORTED.search(blocks[0][1]):
        # In a saved mail, headers that no transport wrote belong to an earlier message quoted in full.
        blocks = [block for block in blocks if block[0].startswith("From ") or _TRANSPORTED.search(block[1])]
    ends = [*(block.start() for block in blocks), len(source)]
    if source[: ends[0]].strip():
        yield _Mail("", "", Body(0, ends[0], Message()))
    for block, end in zip(blocks, ends[1:], strict=True):
        headers, _ = headers_at(source, *block.span(1))
        sender = _name(header(headers, "From") or header(headers, "Von") or header(headers, "De"))
        subject = header(headers, "Subject")
        if body := main_body(source, Body(block.end(), end, headers)):
            yield _Mail(sender, subject, body)


def _name(address: str) -> str:
    """The sender's name or, failing that, the address."""
    if named := re.fullmatch(r"\S+(?:@| at )\S+ \((.+)\)", address.strip()):
        return printable(named[1])
    return printable(re.split(r"<|\[mailto:", address)[0].strip(" \t\n\"'") or address.strip(" <>"))


def _read_mails(text: str, mails: list[_Mail]) -> Prose:
    writer = ProseWriter(text)
    for mail in mails:
        start, end = mail.body.start, mail.body.end
        _open_message(writer, mail.sender, start)
        if mail.body.is_html:
            writer.open()
            Elements(writer, page=True).write(start, end)
            continue
        for attribution in list(_ATTRIBUTION.finditer(text, start, end)):
            _write_message(writer, start, attribution.start())
            start = attribution.end()
            if not _QUOTED.match(text[start : min(end, start + 200)].lstrip()):
                # A pasted thread has lost its quote marks, and the earlier message follows in full.
                author = _AUTHOR.search(attribution[0].replace("\n", " "))
                _open_message(writer, printable(author[1]) if author else "", start)
        _write_message(writer, start, end)
    subject = next((mail.subject for mail in mails if mail.subject), "")
    return writer.finish(_REPLY_PREFIX.sub("", subject, count=1), thread=True)


def _open_message(writer: ProseWriter, sender: str, at: int) -> None:
    writer.speaker = sender or None
    writer.open(Kind.HEADING, 1)
    writer.put(sender, at, at)


def _write_message(writer: ProseWriter, start: int, end: int) -> None:
    text = writer.source
    if signature := _SIGNATURE.search(text, start, end):
        end = signature.start()
    if earlier := next((block for block in _HEADER_BLOCK.finditer(text, start, end) if _is_headers(block)), None):
        end = earlier.start()
    if greeting := _GREETING.match(text, start, end):
        start = greeting.end()
    stretches = []
    for quoted in _QUOTED.finditer(text, start, end):
        stretches.append((start, quoted.start()))
        start = quoted.end()
    stretches = [(start, end) for start, end in [*stretches, (start, end)] if text[start:end].strip()]
    for place, (start, end) in enumerate(stretches, 1):
        plain.write(writer, start, _before_sign_off(text, start, end) if place == len(stretches) else end, None)


def _before_sign_off(text: str, start: int, end: int) -> int:
    """Where a message ends, without the farewell, name, job and address lines that close it."""
    for sign_off in _SIGN_OFF.finditer(text, max(start, end - 500), end):
        below = text[sign_off.end() : end].split("\n")
        if sign_off.start() > start + 2 and not any(
            is_finished(line.rstrip()) and line.count(" ") > 7 for line in below
        ):
            return sign_off.start()
    cut = end
    for line in reversed(text[start:end].split("\n")[-16:]):
        words = line.split()
        plain_words = sum(word.isalpha() and word.islower() for word in words)
        if plain_words > 3 or (is_finished(line.rstrip()) and (plain_words or line.lstrip()[:1].islower())):
            return min(end, cut)
        if words and (words[0] in "-*•" or words[0][:-1].isdigit()) and len(words) > 2 and plain_words:
            return min(end, cut)
        cut -= len(line) + 1
    return end
