"""The daemon's two requests, and clients that break the protocol."""

import base64

import pytest


@pytest.mark.parametrize("arguments", [(), ("--no-daemon",)])
def test_an_editor_session_from_start_to_end(sumd, article, arguments):
    client = sumd.lsp(*arguments)
    assert client.initialize()["serverInfo"]["name"] == "sumd"
    assert len(client.request("sumd/summarize", {"text": article, "sentences": 2})["sentences"]) == 2
    assert client.request("shutdown") is None
    with pytest.raises(client.Error, match="shut down"):
        client.request("sumd/summarize", {"text": article})
    client.notify("exit")
    assert client.process.wait(60) == 0


def test_text_and_data_give_the_same_answer(sumd, article):
    client = sumd.connect()
    data = base64.b64encode(article.encode("utf-16")).decode()
    from_data = client.request("sumd/summarize", {"data": data, "name": "a.md"})
    assert from_data == client.request("sumd/summarize", {"text": article, "name": "a.md"})
    assert from_data["format"] == "markdown"
