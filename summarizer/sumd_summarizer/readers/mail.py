"""E-mail, mbox files and pasted threads: what each sender wrote, without headers, quoted replies or signatures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from email.message import Message

from sumd_summarizer.readers import plain
from sumd_summarizer.readers.edits import Edit, edited, read_edited
from sumd_summarizer.readers.html import Elements, Scope
from sumd_summarizer.readers.looks import is_finished
from sumd_summarizer.readers.mime import Body, header, headers_at, main_body
from sumd_summarizer.readers.prose import Kind, Prose
from sumd_summarizer.readers.writer import ProseWriter, printable

_HEADER_BLOCK = re.compile(
    r"^(?:From \S++ .{0,80}?\d{4}.{0,40}\n)?((?:[A-Za-z][\w-]*+:.*(?:\n[ \t]+\S.*)*(?:\n|\Z))+)", re.M
)
_SENDER = re.compile(r"^(?:From|Von|De):[ \t]*(\S.*)", re.M | re.I)
_COMPANION = re.compile(r"^(?:Date|Sent|To|Subject|Message-ID|Gesendet|Betreff|Envoyé|Objet|Asunto):", re.M | re.I)
_TRANSPORTED = re.compile(r"^(?:Message-ID|MIME-Version|Content-Type|Received):", re.M | re.I)
_DATED = re.compile(r"^Date:", re.M | re.I)
_FORWARDING = re.compile(r"forwarded message[ :-]*\s*\Z", re.I)
_ENCLOSING = re.compile(r"(?:forwarded message|original message|ursprüngliche nachricht)[ :-]*\s*\Z", re.I)
_STAMP = re.compile(r"@|\d:\d\d|^(?:On|Am|Le|El) .*\d{4}")
_REPLY_PREFIX = re.compile(r"(?:\s*(?:(?:re|fwd?|aw|wg|sv):|\[[^\]]*\]))*", re.I)
_WROTE = r"(?:wrote|writes|schrieb[^\n:]{0,100}|a écrit ?|escribió):"
_ATTRIBUTION = re.compile(rf"^(?:(?:On|Am|Le|El|At) .{{0,160}}\d.{{0,160}}\n)?.{{0,200}}{_WROTE}[ \t]*$", re.M)
_AUTHOR = re.compile(r"(?:\d(?: ?[AP]M)?,?|^) ?([^\d,<>\n]{2,60}?)\s*(?:<[^<>]*>\s*)?(?:wrote|writes):")
_QUOTED = re.compile(r"^[ \t]*(?:[A-Z]{1,4})?>.*\n?", re.M)
_SIGNATURE = re.compile(
    r"^(?:-- ?|_{5,}|-{2,} ?(?:Original Message|Forwarded message).*|Begin forwarded message:|Sent from my .{1,30}"
    r"|Get Outlook for .*|-----BEGIN PGP SIGNATURE-----|diff --git .*|(?:CONFIDENTIALITY NOTICE|DISCLAIMER)\b.*"
    r"|This (?:e-?mail|message)\b.{0,80}\b(?:confidential|intended (?:only"
    r"|solely)).*|You received this message because.*)[ \t]*$",
    re.M | re.I,
)
_SIGN_OFF = re.compile(
    r"^[ \t]*(?:(?:(?:best|kind|warm|many|with) )?(?:regards|wishes|thanks)(?: again"
    r"| all)?|best|all the best|cheers|thank you"
    r"|sincerely|yours(?: \w+)?|take care|(?:viele|beste|mit freundlichen) grü(?:ß"
    r"|ss)en?|cordialement|saludos|[-_=*~]{4,})[,.!]?[ \t]*$",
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
    attributions = _attributions(sample, 0, len(sample)) if "wrote:" in sample or "\n>" in sample else ()
    return any(_STAMP.search(attribution[0]) for attribution in attributions)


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
    found = list(_header_blocks(source))
    blocks = [block for block in found if block is found[0] or not _is_enclosed(block, found[0])]
    if blocks and _follows(_ENCLOSING, blocks[0]):
        del blocks[0]
    ends = [*(block.start() for block in blocks), len(source)]
    if source[: ends[0]].strip():
        yield _Mail("", "", Body(0, ends[0], Message()))
    for block, end in zip(blocks, ends[1:], strict=True):
        headers, _ = headers_at(source, *block.span(1))
        if body := main_body(source, Body(block.end(), end, headers)):
            yield _Mail(_sender(block), header(headers, "Subject"), body)


def _is_enclosed(block: re.Match[str], first: re.Match[str]) -> bool:
    """Whether headers are those of a mail that another quotes or forwards, not those of the thread's next mail."""
    if block[0].startswith("From "):
        return False
    unlike_first = any(mark.search(first[1]) and not mark.search(block[1]) for mark in (_TRANSPORTED, _DATED))
    return unlike_first or _follows(_ENCLOSING, block)


def _follows(line: re.Pattern[str], block: re.Match[str]) -> bool:
    return bool(line.search(block.string[max(0, block.start() - 80) : block.start()]))


def _sender(block: re.Match[str]) -> str:
    headers, _ = headers_at(block.string, *block.span(1))
    return _name(header(headers, "From") or header(headers, "Von") or header(headers, "De"))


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
            Elements(writer, Scope.PAGE).write(start, end)
            continue
        for block in _HEADER_BLOCK.finditer(text, start, end):
            if _is_headers(block):
                _write_replies(writer, start, block.start())
                if not _follows(_FORWARDING, block):
                    break
                start = block.end()
                _open_message(writer, _sender(block), start)
        else:
            _write_replies(writer, start, end)
    subject = next((mail.subject for mail in mails if mail.subject), "")
    return writer.finish(_REPLY_PREFIX.sub("", subject, count=1), thread=True)


def _open_message(writer: ProseWriter, sender: str, at: int) -> None:
    writer.speaker = sender or None
    writer.open(Kind.HEADING, 1)
    writer.put(sender, at, at)


def _write_replies(writer: ProseWriter, start: int, end: int) -> None:
    text = writer.source
    for attribution in list(_attributions(text, start, end)):
        _write_message(writer, start, attribution.start())
        start = attribution.end()
        if not _is_quoted(text, start):
            # A pasted thread has lost its quote marks, and the earlier message follows in full.
            author = _AUTHOR.search(attribution[0].replace("\n", " "))
            _open_message(writer, printable(author[1]) if author else "", start)
    _write_message(writer, start, end)


def _attributions(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """The lines that say who wrote the message below."""
    for found in _ATTRIBUTION.finditer(text, start, end):
        if _is_quoted(text, found.end()) or _STAMP.search(found[0]):
            yield found


def _is_quoted(text: str, start: int) -> bool:
    return bool(_QUOTED.match(text[start : start + 200].lstrip()))


def _write_message(writer: ProseWriter, start: int, end: int) -> None:
    text = writer.source
    if signature := _SIGNATURE.search(text, start, end):
        end = signature.start()
    if greeting := _GREETING.match(text, start, end):
        start = greeting.end()
    stretches = []
    for quoted in _QUOTED.finditer(text, start, end):
        stretches.append((start, quoted.start()))
        start = quoted.end()
    stretches = [(start, end) for start, end in [*stretches, (start, end)] if text[start:end].strip()]
    for place, (start, end) in enumerate(stretches, 1):
        plain.write_paragraphs(writer, start, _before_sign_off(text, start, end) if place == len(stretches) else end)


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
