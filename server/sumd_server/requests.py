"""`sumd/summarize` and `sumd/explain`."""

import binascii
from typing import Any

from sumd_server.engine import Source
from sumd_server.session import Session
from sumd_server.settings import read_config
from sumd_server.wire import EXPLAIN, SUMMARIZE, Json
from sumd_summarizer.errors import OptionError
from sumd_summarizer.extract import Extract
from sumd_summarizer.options import Options
from sumd_summarizer.results import as_json


def register(session: Session) -> None:
    engine = session.engine

    @session.feature(SUMMARIZE)
    async def summarize(params: Any) -> Json:
        """With `with_text`, the answer also has `source_text`: the decoded text that its offsets count in."""
        fields = _fields(params)
        source, with_text = _take_source(fields), fields.pop("with_text", False)
        options = Options.parse(read_config(), fields)
        appraisal = await engine.appraise(source, options)
        answer = await engine.run(lambda: as_json(Extract(appraisal, options).summary(source.name)))
        return answer | {"source_text": appraisal.source} if with_text else answer

    @session.feature(EXPLAIN)
    async def explain(params: Any) -> Json | None:
        fields = _fields(params)
        source, offset = _take_source(fields), fields.pop("offset", None)
        if not isinstance(offset, int):
            raise OptionError("give the sentence's offset in the text")
        options = Options.parse(read_config(), fields)
        appraisal = await engine.appraise(source, options)
        sentence = await engine.run(lambda: Extract(appraisal, options).explain_at(offset))
        return as_json(sentence) if sentence else None


def _fields(params: Any) -> Json:
    if not isinstance(params, dict):
        raise OptionError("the parameters must be an object")
    return params


def _take_source(fields: Json) -> Source:
    """Removes the fields that describe the source, which leaves the options."""
    text, data, name = (fields.pop(key, None) for key in ("text", "data", "name"))
    if (text is None) == (data is None):
        raise OptionError("give one source: text or data")
    if not all(isinstance(value, str | None) for value in (text, data, name)):
        raise OptionError("text, data and name must be strings")
    try:
        return Source(binascii.a2b_base64(data, strict_mode=True) if text is None else text, name)
    except ValueError:
        raise OptionError("data must be base64") from None
