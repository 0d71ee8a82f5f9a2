"""Long, awkward and fatal inputs."""

import json

import pytest

MILLION_WORDS = "The river floods the town. " * 200_000
UNTIL_DROPPED = """
    while len(content) > 1_000_000:
        checkpoint(0)
        time.sleep(0.01)
"""


def test_a_short_request_does_not_wait_for_a_million_words(sumd, article):
    busy, other = sumd.connect(), sumd.connect()
    long_request = busy.send("sumd/summarize", {"text": MILLION_WORDS})
    status_request = busy.send("sumd/status")
    assert busy.result(status_request)["jobs"]
    assert other.request("sumd/summarize", {"text": article, "title": "Not yet cached"})["sentences"]
    marker = busy.send("sumd/status")
    assert busy.take(lambda message: message.get("id") in (long_request, marker))["id"] == marker


def test_long_requests_never_take_every_thread_and_are_dropped_with_their_client(
    fresh_sumd, before_analysis, eventually, article
):
    before_analysis(UNTIL_DROPPED)
    observer, editor = fresh_sumd.connect(), fresh_sumd.lsp()
    requests = [editor.send("sumd/summarize", {"text": MILLION_WORDS}) for _ in range(8)]
    eventually(lambda: observer.request("sumd/status")["jobs"] == 8)
    assert observer.request("sumd/summarize", {"text": article})["sentences"]

    editor.notify("$/cancelRequest", {"id": requests[0]})
    with pytest.raises(editor.Error, match="cancel"):
        editor.result(requests[0])
    eventually(lambda: observer.request("sumd/status")["jobs"] == 7)
    editor.process.kill()
    eventually(lambda: observer.request("sumd/status")["jobs"] == 0)


def test_the_cache_keeps_to_its_size(fresh_sumd, patch, article):
    patch(daemon="import sumd_server.engine as e; e.CACHE_BYTES = 1_000_000")
    client = fresh_sumd.connect()
    for number in range(50):
        client.request("sumd/summarize", {"text": f"{article}\nThis is draft {number}."})
    assert client.request("sumd/summarize", {"text": article * 500})["sentences"]
    status = client.request("sumd/status")
    assert 0 < status["cached_documents"] < 50
    assert status["cached_bytes"] <= 1_000_000


@pytest.mark.parametrize("unit", ["the river floods a town ", "Water. Rain. ", "The river floods the town. "])
def test_awkward_texts_are_summarized(sumd, unit):
    """Anything quadratic would run into the time-out. benchmarks/ measures the growth."""
    done = sumd.run(input=unit * 50_000)
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    assert done.stdout or "no prose" in done.stderr


@pytest.mark.parametrize("flags", [(), ("--no-daemon",)])
def test_a_file_that_crashes_the_process_costs_only_itself(fresh_sumd, before_analysis, tmp_path, flags):
    before_analysis("if b'poison' in content: os.abort()")
    texts = ["The first file is sound.", "This one is poison to a parser.", "The third is sound.", "So is the last."]
    paths = [tmp_path / f"{number}.txt" for number in range(4)]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    done = fresh_sumd.run("--json", *flags, *paths, cwd=tmp_path)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 1
    assert [[s["text"] for s in answer["sentences"]] for answer in answers] == [texts[:1], [], texts[2:3], texts[3:]]
    assert "crashed" in answers[1]["error"]
