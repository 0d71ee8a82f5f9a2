"""The code actions on offer at a place in a document."""

from collections.abc import Iterator

from lsprotocol import types

from sumd_server.editor.buffers import Buffer, Shown
from sumd_server.editor.commands import GOTO, HIDE, SHOW, chosen
from sumd_server.wire import Json
from sumd_summarizer.options import LENGTHS

KIND = "source.sumd"


def code_actions(buffer: Buffer, range: Json, context: types.CodeActionContext) -> list[Json]:
    if context.only and not any(f"{KIND}.".startswith(f"{kind}.") for kind in context.only):
        return []
    start, end = buffer.span(range)
    selection = {"range": range} if end - start > 1 else {}  # In Helix the cursor is a selection of one character.
    if context.trigger_kind == types.CodeActionTriggerKind.Automatic and not selection:
        return []  # Or a light bulb would follow the cursor through every document.

    document = {"textDocument": {"uri": buffer.uri}}
    fresh = [
        _command("Summarize selection" if selection else "Summarize document", SHOW, document | selection),
        _command("Summarize by section", SHOW, document | selection | {"by_section": True}),
    ]
    changes = [*_changes(buffer, buffer.shown, range["start"])] if buffer.shown else []
    return fresh + changes if selection else changes + fresh


def _changes(buffer: Buffer, shown: Shown, position: Json) -> Iterator[Json]:
    count, document = len(chosen(shown)), {"textDocument": {"uri": buffer.uri}}
    request = {name: value for name, value in shown.request.items() if name not in LENGTHS}
    if count < shown.view["total"]:
        yield _command("Longer summary", SHOW, request | {"sentences": count + 1})
    if count > 1:
        yield _command("Shorter summary", SHOW, request | {"sentences": count - 1})
    yield _command("Next chosen sentence", GOTO, document | {"position": position})
    yield _command("Clear summary", HIDE, document)
    if edit := shown.view["tldr"]:
        yield {"title": "Insert summary as TL;DR", "kind": KIND, "edit": {"changes": {buffer.uri: [edit]}}}


def _command(title: str, command: str, argument: Json) -> Json:
    return {"title": title, "kind": KIND, "command": {"title": title, "command": command, "arguments": [argument]}}
