"""`sumd/summarize` and `sumd/explain`. Neither changes what an editor shows."""

import binascii
from typing import Any

from sumd_server.article import article
from sumd_server.editor.buffers import Buffer
from sumd_server.editor.state import Editor
from sumd_server.editor.view import check_in_place, located, view
from sumd_server.engine import Source
from sumd_server.wire import EXPLAIN, SUMMARIZE, Json
from sumd_summarizer.errors import OptionError
from sumd_summarizer.results import as_json


def register(editor: Editor) -> None:
    session, engine = editor.session, editor.session.engine

    @session.feature(SUMMARIZE)
    async def summarize(params: Any) -> Json:
        fields = _fields(params)
        source, buffer = _take_source(fields, editor)
        with_text, with_blocks = fields.pop("with_text", False), fields.pop("with_blocks", False)
        extract = await editor.extract(source, fields, fields.pop("workDoneToken", None))

        def answer() -> Json:
            summary = view(extract, source, buffer) if buffer else as_json(extract.summary(source.name))
            if with_text:
                summary["source_text"] = extract.appraisal.source
            if with_blocks:
                summary["blocks"] = article(extract)
            return summary

        return await engine.run(answer)

    @session.feature(EXPLAIN)
    async def explain(params: Any) -> Json | None:
        fields = _fields(params)
        source, buffer = _take_source(fields, editor)
        offset = _take_offset(fields, source, buffer)
        extract = await editor.extract(source, fields, fields.pop("workDoneToken", None))
        if buffer:
            check_in_place(extract)
        if not (sentence := await engine.run(lambda: extract.explain_at(offset))):
            return None
        return located(sentence, buffer) if buffer else as_json(sentence)


def _fields(params: Any) -> Json:
    if not isinstance(params, dict):
        raise OptionError("the parameters must be an object")
    return params


def _take_source(fields: Json, editor: Editor) -> tuple[Source, Buffer | None]:
    """Removes the fields that describe the source, which leaves the options."""
    text, data, name, document = (fields.pop(key, None) for key in ("text", "data", "name", "textDocument"))
    if [text, data, document].count(None) != 2:
        raise OptionError("give one source: text, data or textDocument")
    if document is not None:
        buffer = editor.buffer(document)
        return buffer.source(fields.pop("range", None)), buffer
    if fields.pop("range", None) is not None:
        raise OptionError("a range needs a textDocument")
    if not all(isinstance(value, str | None) for value in (text, data, name)):
        raise OptionError("text, data and name must be strings")
    try:
        return Source(binascii.a2b_base64(data, strict_mode=True) if text is None else text, name), None
    except ValueError:
        raise OptionError("data must be base64") from None


def _take_offset(fields: Json, source: Source, buffer: Buffer | None) -> int:
    offset, position = fields.pop("offset", None), fields.pop("position", None)
    if isinstance(offset, int):
        return offset
    if position is None or isinstance(source.content, bytes):
        raise OptionError("give the sentence's position, or its offset in the text")
    return (buffer or Buffer("", "", 0, source.content, "utf-16")).offset(position)
