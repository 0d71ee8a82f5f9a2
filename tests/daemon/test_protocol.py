"""The daemon's two requests, and clients that break the protocol."""

import base64

import pytest

from sumd_server.wire import framed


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


def test_one_client_leaving_disturbs_no_other(sumd, article):
    staying, leaving = sumd.connect(), sumd.connect()
    leaving.notify("exit")
    with pytest.raises(EOFError):
        leaving.result(None)
    assert staying.request("sumd/summarize", {"text": article})["sentences"]


def test_answers_go_to_the_client_that_asked(sumd):
    clients = {f"Client {number} asked about the river.": sumd.connect() for number in range(3)}
    requests = {text: client.send("sumd/summarize", {"text": text}) for text, client in clients.items()}
    for text, client in clients.items():
        assert client.result(requests[text])["sentences"][0]["text"] == text


def test_far_more_requests_than_run_at_once_are_all_answered(sumd):
    client = sumd.connect()
    texts = [f"The river rose by {number} metres." for number in range(100)]
    requests = [client.send("sumd/summarize", {"text": text}) for text in texts]
    assert [client.result(request)["sentences"][0]["text"] for request in requests] == texts


def test_a_change_of_length_reuses_the_analysis(fresh_sumd, article):
    client = fresh_sumd.connect()
    for options, analyses in [({"sentences": 2}, 1), ({"words": 50, "explain": True}, 1), ({"title": "Marshes"}, 2)]:
        client.request("sumd/summarize", {"text": article, **options})
        assert client.request("sumd/status")["cached_documents"] == analyses


@pytest.mark.parametrize(
    ("method", "params", "cause"),
    [
        ("sumd/summarize", None, "object"),
        ("sumd/summarize", ["text"], "object"),
        ("sumd/summarize", {}, "source"),
        ("sumd/summarize", {"text": "A.", "data": "QS4="}, "source"),
        ("sumd/summarize", {"text": 7}, "string"),
        ("sumd/summarize", {"data": "not base64!"}, "base64"),
        ("sumd/summarize", {"text": "A.", "sentences": -1}, "sentences"),
        ("sumd/summarize", {"text": "A.", "max-words": 3}, "max-words"),
        ("sumd/summarize", {"text": "A.", "title": {"jsonrpc": "2.0"}}, "title"),
        ("initialize", {"capabilities": 7}, "parameters"),
    ],
)
def test_wrong_parameters_get_an_error_and_the_connection_lives_on(sumd, method, params, cause):
    client = sumd.connect()
    with pytest.raises(client.Error, match=cause) as refusal:
        client.request(method, params)
    assert refusal.value.code == -32602
    assert client.request("sumd/status")["pid"]


def frame(body, length=None):
    return b"Content-Length: %d\r\n\r\n%b" % (len(body) if length is None else length, body)


@pytest.mark.parametrize(
    ("body", "request_id", "code"),
    [
        (b'{"id": 1, "method"', None, -32700),
        (b"\xff\xfe\xfd", None, -32700),
        pytest.param(b"[" * 100_000, None, -32700, id="deep"),
        (b"", None, -32700),
        (b"[]", None, -32600),
        (b'{"jsonrpc": "2.0", "id": {}, "method": "sumd/status"}', None, -32600),
        (b'{"id": 9, "method": "sumd/status"}', 9, -32600),
        (b'{"jsonrpc": "2.0", "id": 9, "method": "sumd/sing"}', 9, -32601),
    ],
)
def test_a_malformed_message_gets_an_error_and_the_connection_lives_on(sumd, body, request_id, code):
    client = sumd.connect()
    client.write(frame(body))
    with pytest.raises(client.Error) as refusal:
        client.result(request_id)
    assert refusal.value.code == code
    assert client.request("sumd/status")["pid"]


def test_header_names_may_be_in_any_case(sumd):
    client = sumd.connect()
    client.write(frame(b'{"jsonrpc": "2.0", "id": 9, "method": "sumd/status"}').lower())
    assert client.result(9)["pid"]


def test_a_false_content_length_closes_only_that_connection(fresh_sumd, patch, article):
    patch(daemon="import sumd_server.connection as c; c.STALL_SECONDS = 1")
    bystander = fresh_sumd.connect()
    for data, cause in [
        (frame(b"{}", 500), "shorter than its Content-Length"),
        (frame(b"", 10**12), "over the limit"),
        (frame(b"{}", -2), "Content-Length"),
        (b"GET / HTTP/1.1\r\n\r\n", "Content-Length"),
        (b"x" * (2**20 + 5), "header never ends"),
    ]:
        client = fresh_sumd.connect()
        client.write(data)
        with pytest.raises(client.Error, match=cause):
            client.result(None)
        with pytest.raises(EOFError):
            client.result(None)
        assert bystander.request("sumd/summarize", {"text": article})["sentences"]


def test_a_client_that_never_reads_is_closed_and_no_other_notices(fresh_sumd, patch, article):
    patch(daemon="import sumd_server.connection as c, sumd_server.daemon as d; c.STALL_SECONDS = d.STALL_SECONDS = 1")
    bystander, deaf = fresh_sumd.connect(), fresh_sumd.socket()
    deaf.settimeout(60)
    request = framed({"id": 1, "method": "sumd/summarize", "params": {"text": article, "all": True, "explain": True}})
    with pytest.raises(ConnectionError):
        while True:
            deaf.sendall(request * 10)
            assert bystander.request("sumd/summarize", {"text": article})["sentences"]
    assert bystander.request("sumd/status")["other_clients"] == 0
