"""What hover, longer and shorter cost beside the first summary of 10,000 words, as an editor sees them."""

import argparse
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from harness import Documents, private_daemon, program

from sumd_server.wire import Json, framed
from sumd_shell.link import read_message

WORDS, DOCUMENTS, REPEATS, TARGET = 10_000, 12, 8, 0.1


class Editor:
    """A client of `sumd lsp` with no plugin, so each summary also brings its diagnostics."""

    def __init__(self) -> None:
        self.relay = subprocess.Popen([program("sumd"), "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.request("initialize", "initialize", {"processId": None, "capabilities": {}})

    def send(self, message: Json) -> None:
        assert self.relay.stdin
        self.relay.stdin.write(framed(message))
        self.relay.stdin.flush()

    def request(self, label: str, method: str, params: Json) -> Json:
        assert self.relay.stdout
        start = time.perf_counter()
        self.send({"id": 1, "method": method, "params": params})
        while "id" not in (response := read_message(self.relay.stdout)):
            pass
        self.seconds[label].append(time.perf_counter() - start)
        return response.get("result") or sys.exit(f"{label} failed: {response}")

    def read(self, uri: str, text: str) -> None:
        document = {"textDocument": {"uri": uri}}

        def show(label: str, **options: int) -> list[Json]:
            command = {"command": "sumd.show", "arguments": [document | options]}
            return list(self.request(label, "workspace/executeCommand", command)["sentences"])

        item = {"uri": uri, "languageId": "markdown", "version": 1, "text": text}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": item}})
        self.request("status", "sumd/status", {})  # So that opening is not counted as summarizing.
        sentences = show("first summarize")
        for sentence in sentences[:REPEATS]:
            self.request("hover", "textDocument/hover", document | {"position": sentence["range"]["start"]})
        for step in range(1, REPEATS + 1):
            show("longer", sentences=len(sentences) + step)
        for step in range(1, REPEATS + 1):
            show("shorter", sentences=max(1, len(sentences) - step))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora that benchmarks/speed.py takes")
    documents = Documents(parser.parse_args().corpora)
    with private_daemon():
        editor = Editor()
        with editor.relay:
            editor.read("file:///warm-up.md", documents.of(WORDS).decode())
            editor.seconds.clear()
            for number in range(DOCUMENTS):
                editor.read(f"file:///{number}.md", documents.of(WORDS).decode())

    medians = {
        name: statistics.median(editor.seconds[name]) for name in ("first summarize", "hover", "longer", "shorter")
    }
    first = medians["first summarize"]
    print("| Request | Median | Share of the first |\n|---|---|---|")
    for name, seconds in medians.items():
        print(f"| {name} | {seconds * 1000:.1f} ms | {seconds / first:.3f} |")
    return int(max(medians["hover"], medians["longer"], medians["shorter"]) >= TARGET * first)


if __name__ == "__main__":
    sys.exit(main())
