"""`sumd --html`: one page that needs nothing else, with an article for each input."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from pathlib import Path

from sumd_server.wire import Json
from sumd_shell.inputs import STDIN

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FOR_HOVER = ("rank", "line", "page", "note", "why")


def page(summaries: list[Json]) -> str:
    style, script = (Path(__file__).with_suffix(suffix).read_text(encoding="utf-8") for suffix in (".css", ".js"))
    policy = f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    articles = "\n".join(map(_article, summaries))
    return f"""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{_text(", ".join(map(_name, summaries)))} · sumd</title>
<style>{style}</style>
{articles}
<div id="why" role="tooltip" hidden></div>
<script>{script}</script>
</html>
"""


def _article(summary: Json) -> str:
    sentences = [sentence for block in summary["blocks"] for sentence in block["sentences"]]
    chosen = sum(sentence["selected"] for sentence in sentences)
    longest = max((sentence["joins"] or 0 for sentence in sentences), default=0)
    controls = f"""
<label>Length <input type="range" min="1" max="{longest}" value="{chosen}" autocomplete="off"></label>
<output><b>{chosen}</b> of {summary["total"]} sentence{"s" * (summary["total"] != 1)}</output>
<label><input type="checkbox" autocomplete="off"> Hide the rest</label>"""
    warnings = "".join(f'<p class="warning">{_text(warning)}</p>' for warning in summary["warnings"])
    blocks = "\n".join(part for block in summary["blocks"] for part in _block(block))
    return f"""\
<article data-total="{summary["total"]}">
<header><span class="name">{_text(_name(summary))}</span>{controls if sentences else ""}</header>
{warnings}<div class="text" lang="{_text(summary["language"])}">
{blocks}
</div>
</article>"""


def _block(block: Json) -> Iterator[str]:
    if block["kind"] == "heading":
        level = max(1, min(6, block["level"]))
        yield f'<h{level} dir="auto">{_text(block["text"])}</h{level}>'
    else:
        speaker = f'<b class="speaker">{_text(block["speaker"])}</b> ' if block["speaker"] else ""
        depth = f" depth-{min(3, block['level'])}" if block["kind"] == "item" else ""
        yield f'<p class="{block["kind"]}{depth}" dir="auto">{speaker}{"".join(_marked(block))}</p>'
    if block["figure"]:
        yield f"<pre>{_text(block['figure'])}</pre>"


def _marked(block: Json) -> Iterator[str]:
    text, position = block["text"], 0
    for sentence in block["sentences"]:
        start = text.index(sentence["text"], position)
        facts = json.dumps({name: sentence.get(name) for name in _FOR_HOVER}, ensure_ascii=False)
        attributes = 'class="sentence chosen" tabindex="0"' if sentence["selected"] else 'class="sentence"'
        yield _text(text[position:start])
        yield f'<span {attributes} data-joins="{sentence["joins"] or ""}" data-facts="{_text(facts)}">'
        yield f"{_text(sentence['text'])}</span>"
        position = start + len(sentence["text"])
    yield _text(text[position:])


def _name(summary: Json) -> str:
    return str(summary["title"] or "Standard input" if summary["source"] == STDIN else summary["source"])


def _text(text: str) -> str:
    return escape(_CONTROL.sub("", text))


def _digest(code: str) -> str:
    return f"sha256-{b64encode(sha256(code.encode()).digest()).decode()}"
