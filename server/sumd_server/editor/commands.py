"""The commands behind the code actions. The plugins use them too."""

from lsprotocol import types

from sumd_server.editor.buffers import Buffer, Shown
from sumd_server.editor.state import Editor
from sumd_server.editor.view import view
from sumd_server.wire import Json
from sumd_summarizer.errors import OptionError

SHOW, HIDE, GOTO = "sumd.show", "sumd.hide", "sumd.goto"

_DIMMING = {
    "severity": types.DiagnosticSeverity.Hint.value,
    "tags": [types.DiagnosticTag.Unnecessary.value],
    "source": "sumd",
    "message": "Not in the summary",
}


async def execute(editor: Editor, params: types.ExecuteCommandParams) -> Json | None:
    match params.arguments:
        case [dict(request)] if params.command in (SHOW, HIDE, GOTO):
            buffer = editor.buffer(request.get("textDocument"))
        case _:
            raise OptionError(f"the commands are {SHOW}, {HIDE} and {GOTO}; each takes one object with a textDocument")
    if params.command == SHOW:
        return await _show(editor, buffer, request, params.work_done_token)
    if params.command == HIDE:
        hide(editor, buffer)
    else:
        _go_to_next(editor, buffer, buffer.offset(request.get("position")))
    return None


def hide(editor: Editor, buffer: Buffer) -> None:
    """Also overtakes a summary that is still on its way."""
    buffer.turn += 1
    if buffer.shown:
        buffer.shown = None
        publish(editor, buffer)


def publish(editor: Editor, buffer: Buffer) -> None:
    dimmed = buffer.shown.view["dimmed"] if buffer.shown and editor.preferences.diagnostics else []
    if dimmed or buffer.has_diagnostics:
        buffer.has_diagnostics = bool(dimmed)
        # With a version, an editor can drop marks that an edit has overtaken. An empty list is right for any.
        params = {"uri": buffer.uri, "diagnostics": [{"range": range, **_DIMMING} for range in dimmed]}
        editor.session.protocol.tell(
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params | {"version": buffer.version} if dimmed else params
        )


def chosen(shown: Shown) -> list[Json]:
    return [sentence for sentence in shown.view["sentences"] if sentence["selected"]]


async def _show(editor: Editor, buffer: Buffer, request: Json, token: types.ProgressToken | None) -> Json | None:
    """None if an edit or a later command has overtaken it."""
    turn = buffer.turn = buffer.turn + 1
    source = buffer.source(request.get("range"))
    options = {name: value for name, value in request.items() if name not in ("textDocument", "range")}
    extract = await editor.extract(source, options, token)
    shown = Shown(request, extract, await editor.session.engine.run(lambda: view(extract, source, buffer)))
    if buffer.turn != turn:
        return None
    buffer.shown = shown if chosen(shown) else None
    publish(editor, buffer)
    if editor.preferences.diagnostics:  # An editor that draws the summary itself has its own words too.
        total = shown.view["total"]
        count = [f"{len(chosen(shown))} of {total} sentence{'s' * (total != 1)}"] if total else []
        editor.say("; ".join([*count, *shown.view["warnings"]]) or "no prose found")
    return shown.view


def _go_to_next(editor: Editor, buffer: Buffer, offset: int) -> None:
    if not buffer.shown:
        return
    sentences = chosen(buffer.shown)
    target = next((sentence for sentence in sentences if sentence["start"] > offset), sentences[0])
    if editor.capability("window.show_document.support") or editor.name == "helix":  # Helix can, but doesn't say so.
        start = types.Position(**target["range"]["start"])
        editor.session.window_show_document(
            types.ShowDocumentParams(buffer.uri, take_focus=True, selection=types.Range(start, start))
        )
    else:
        editor.say(f"the next chosen sentence is on line {target['line']}")
