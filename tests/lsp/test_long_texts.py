"""Progress and cancellation."""

import pytest

from sumd_server.wire import framed


@pytest.fixture
def long_text(article, request):
    """Each test's is its own, so that it is not in the cache."""
    return f"{request.node.name}\n\n" + article * 250


def show(editor, **params):
    return {"command": "sumd.show", "arguments": [{"textDocument": editor.document}], **params}


def test_progress_goes_to_the_clients_token(edit, long_text):
    editor = edit(long_text, settings={})
    editor.client.request("workspace/executeCommand", show(editor, workDoneToken="mine"))
    reports = editor.heard("$/progress")
    assert {report["token"] for report in reports} == {"mine"}
    assert [report["value"]["kind"] for report in reports] == ["begin", *["report"] * (len(reports) - 2), "end"]
    percentages = [report["value"]["percentage"] for report in reports[:-1]]
    assert len(percentages) > 1 and percentages == sorted(percentages)


def test_the_server_asks_for_a_token_on_long_texts_only(edit, article, long_text):
    for text, asked in [(article, 0), (long_text, 1)]:
        editor = edit(text, settings={}, window={"workDoneProgress": True})
        editor.show()
        assert len(editor.heard("window/workDoneProgress/create")) == asked
        kinds = [report["value"]["kind"] for report in editor.heard("$/progress")]
        assert kinds.count("begin") == kinds.count("end") <= asked


def test_a_cancelled_command_shows_nothing(edit, long_text):
    editor = edit(long_text)
    request = {"id": "slow", "method": "workspace/executeCommand", "params": show(editor)}
    editor.client.write(framed(request) + framed({"method": "$/cancelRequest", "params": {"id": "slow"}}))
    with pytest.raises(editor.client.Error) as failure:
        editor.client.result("slow")
    assert failure.value.code == -32800
    assert editor.ask("sumd/summarize")["sentences"]
    assert editor.dimmed() == []


def test_the_progress_bar_cancels_too(edit, long_text):
    editor = edit(long_text * 6, settings={})
    request = editor.client.send("workspace/executeCommand", show(editor, workDoneToken=7))
    editor.client.wait_for("$/progress")
    editor.client.notify("window/workDoneProgress/cancel", {"token": 7})
    with pytest.raises(editor.client.Error, match="cancel"):
        editor.client.result(request)
    assert editor.heard("$/progress")[-1]["value"]["kind"] == "end"


def test_an_edit_overtakes_a_summary_on_its_way(edit, long_text):
    editor = edit(long_text)
    request = {"id": "slow", "method": "workspace/executeCommand", "params": show(editor)}
    change = {"textDocument": editor.document | {"version": 2}, "contentChanges": [{"text": "All gone."}]}
    editor.client.write(framed(request) + framed({"method": "textDocument/didChange", "params": change}))
    assert editor.client.result("slow") is None
    assert editor.heard("textDocument/publishDiagnostics") == []
