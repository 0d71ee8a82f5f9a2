"""Measures the daemon's resident memory, on Linux. docs/speed.md has the method."""

import json
import re
import socket
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from harness import AWKWARD_TEXTS, Documents, Row, parse_arguments, private_daemon, report, sumd

from sumd_server.daemon import WATCH_SECONDS
from sumd_server.engine import CACHE_BYTES
from sumd_server.wire import SUMMARIZE, framed
from sumd_shell.link import read_message


class NewDaemon:
    def __init__(self) -> None:
        sumd("daemon", "stop")
        self._status = json.loads(sumd("daemon", "start", "--json"))

    def peak(self) -> float:
        return self._megabytes("VmHWM")

    def at_rest(self) -> float:
        time.sleep(2 * WATCH_SECONDS)
        return self._megabytes("VmRSS")

    def editor_session(self, text: str) -> None:
        """Opens a document, has it summarized, and goes without a word, as editors do."""
        document = {"uri": "file:///draft.md", "languageId": "markdown", "version": 1, "text": text}
        with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as reader:
            connection.connect(self._status["socket"])
            connection.sendall(
                framed({"id": 1, "method": "initialize", "params": {"processId": None, "capabilities": {}}})
                + framed({"method": "textDocument/didOpen", "params": {"textDocument": document}})
                + framed({"id": 2, "method": SUMMARIZE, "params": {"textDocument": {"uri": document["uri"]}}})
            )
            while (message := read_message(reader)).get("id") != 2:
                pass
        if "error" in message:
            raise RuntimeError(message["error"]["message"])

    def _megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self._status['pid']}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+) kB", status)[0]) * 1024 / 10**6


def rows(documents: Documents) -> Iterator[Row]:
    daemon = NewDaemon()
    sumd("--format", "markdown", text=documents.of(1_000))
    idle = daemon.at_rest()
    yield "idle", f"**{idle:.0f} MB**", "≤ 150 MB"

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.md") for number in range(2_000)]
        for path in paths:
            path.write_bytes(documents.of(1_500))
        sumd("--json", *map(str, paths))
    for _ in range(500):
        daemon.editor_session(documents.of(5_000).decode())
    growth = f"**{daemon.at_rest() - idle:.0f} MB** more"
    yield "after 2,000 documents and 500 editor sessions", growth, f"≤ the cache's {CACHE_BYTES // 10**6} MB"

    daemon = NewDaemon()
    sumd("--format", "markdown", text=documents.of(1_000_000))
    yield "peak for 1,000,000 words", f"**{daemon.peak():.0f} MB**", "≤ 700 MB"
    yield "idle again afterwards", f"**{daemon.at_rest():.0f} MB**", "≤ 150 MB"

    for name, text_of in AWKWARD_TEXTS.items():
        daemon, peaks = NewDaemon(), []
        for words in (100_000, 1_000_000):
            sumd("--format", "text", text=text_of(words))
            peaks.append(f"{daemon.peak():,.0f} MB")
        yield f"peaks for 100,000 and 1,000,000 words, {name}", ", ".join(peaks), "linear"


def main() -> None:
    args = parse_arguments(__doc__)
    with private_daemon():
        report("memory", rows(Documents(args.corpora)), write=args.write)


if __name__ == "__main__":
    main()
