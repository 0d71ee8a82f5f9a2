"""The standard LSP methods."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from attrs import asdict
from lsprotocol import types

from sumd_server.editor import commands, hover
from sumd_server.editor.actions import KIND, code_actions
from sumd_server.editor.buffers import Buffer
from sumd_server.editor.preferences import ours
from sumd_server.editor.state import Editor
from sumd_server.wire import Json
from sumd_summarizer.errors import SumdError


def register(editor: Editor) -> None:
    """The rest waits for `initialize`, so that the shell's connections do not pay for it."""

    @editor.session.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        editor.introduce(params)
        _register_settings(editor)
        _register_documents(editor)
        _register_commands(editor)
        _register_explanations(editor)


def _register_settings(editor: Editor) -> None:
    session = editor.session

    def apply(settings: Json) -> None:
        editor.configure(settings)
        for buffer in editor.buffers.values():
            commands.publish(editor, buffer)

    def fetched(sections: Sequence[object]) -> None:
        if sections and isinstance(sections[0], dict):
            apply(sections[0])

    @session.feature(types.INITIALIZED)
    def fetch(_: Any) -> None:
        if editor.capability("workspace.configuration"):
            wanted = types.ConfigurationParams([types.ConfigurationItem(section="sumd")])
            session.workspace_configuration(wanted, fetched)

    @session.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def changed(params: types.DidChangeConfigurationParams) -> None:
        if (settings := ours(params.settings)) is None:
            fetch(params)
        else:
            apply(settings)


def _register_documents(editor: Editor) -> None:
    session = editor.session

    def forget(uri: str) -> None:
        if buffer := editor.buffers.pop(uri, None):
            commands.hide(editor, buffer)

    @session.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        item, encoding = params.text_document, session.workspace.position_encoding or "utf-16"
        forget(item.uri)
        editor.buffers[item.uri] = Buffer(item.uri, item.language_id, item.version, item.text, encoding)

    @session.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        uri, version = params.text_document.uri, params.text_document.version
        for change in params.content_changes if uri in editor.buffers else ():
            old, text = editor.buffers[uri], change.text
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = old.span(asdict(change.range))
                text = old.text[:start] + text + old.text[end:]
            if text != old.text:
                forget(uri)
                editor.buffers[uri] = replace(old, text=text)
            editor.buffers[uri].version = version

    @session.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        forget(params.text_document.uri)


def _register_commands(editor: Editor) -> None:
    session = editor.session

    @session.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([KIND]))
    def actions(params: types.CodeActionParams) -> list[Json]:
        buffer = editor.buffers.get(params.text_document.uri)
        return code_actions(buffer, asdict(params.range), params.context) if buffer else []

    async def execute(params: types.ExecuteCommandParams) -> Any:
        return await commands.execute(editor, params)

    # pygls's own dispatcher leaves a cancelled command running.
    session.protocol.fm.add_builtin_feature(types.WORKSPACE_EXECUTE_COMMAND, execute)
    session.protocol.fm.commands.update(dict.fromkeys((commands.SHOW, commands.HIDE, commands.GOTO), execute))


def _register_explanations(editor: Editor) -> None:
    session = editor.session

    @session.feature(types.TEXT_DOCUMENT_HOVER)
    async def explain(params: types.HoverParams) -> Json | None:
        buffer = editor.buffers.get(params.text_document.uri)
        if not buffer or not (buffer.shown or editor.preferences.always_hover):
            return None
        try:
            extract = buffer.shown.extract if buffer.shown else await editor.extract(buffer.source(), {})
        except SumdError:
            return None  # Nobody asked for a summary, so nobody wants to hear why there is none.
        document = extract.appraisal.document
        sentence = await session.engine.run(lambda: extract.explain_at(buffer.offset(asdict(params.position))))
        if sentence is None or document.prose.extracted:
            return None
        formats = editor.capability("text_document.hover.content_format") or ["plaintext"]
        written = hover.as_markdown if formats[0] == "markdown" else hover.as_plain_text
        return {
            "contents": {"kind": formats[0], "value": written(sentence, len(document))},
            "range": buffer.positions.range((sentence.start, sentence.end)),
        }

    @session.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
    async def chain(params: types.DocumentHighlightParams) -> list[Json] | None:
        buffer = editor.buffers.get(params.text_document.uri)
        if not buffer or not buffer.shown:
            return None
        appraisal, offset = buffer.shown.extract.appraisal, buffer.offset(asdict(params.position))
        nouns = await session.engine.run(lambda: [*map(buffer.positions.range, appraisal.chain_at(offset))])
        return [{"range": range, "kind": types.DocumentHighlightKind.Text.value} for range in nouns] or None
