"""A conversation with a server, over a socket or a child's pipes, that never waits for good."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from sumd_server.wire import END_OF_HEADER, STATUS, Json, content_length, framed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

SERVER_COMMAND = (sys.executable, "-P", "-X", "utf8", "-m", "sumd_server")
PATIENCE_SECONDS = 30  # A server at work still answers pings, so one that is silent for this long is stuck.

PING: Json = {"id": "ping", "method": STATUS, "params": {}}


class ServerLost(Exception):
    """The server died, or was stuck and has been killed."""


class Link:
    """Threads do the reading and writing, so that neither blocks the other, on any platform."""

    def __init__(
        self,
        reader: "IO[bytes]",
        writer: "IO[bytes]",
        *,
        kill: Callable[[], object],
        wake: Callable[[], object] = tuple,
    ) -> None:
        self._kill, self._wake = kill, wake
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._inbox: SimpleQueue[Json | None] = SimpleQueue()
        Thread(target=self._write_all, args=(writer,), daemon=True).start()
        Thread(target=self._read_all, args=(reader,), daemon=True).start()

    def send(self, message: Json) -> None:
        self._outbox.put(framed(message))

    def receive(self) -> Json:
        """The next message, which may be the answer to a ping."""
        for _ in range(PATIENCE_SECONDS):
            try:
                message = self._inbox.get(timeout=1)
            except Empty:
                self._wake()
                self.send(PING)
                continue
            if message is None:
                raise ServerLost
            return message
        self._kill()
        raise ServerLost

    def _write_all(self, writer: "IO[bytes]") -> None:
        with suppress(OSError), writer:  # The reader reports the loss.
            while True:
                writer.write(self._outbox.get())
                writer.flush()

    def _read_all(self, reader: "IO[bytes]") -> None:
        with suppress(OSError, ValueError, EOFError):
            while True:
                self._inbox.put(read_message(reader))
        self._inbox.put(None)


def read_message(reader: "IO[bytes]") -> Json:
    header = b""
    while not header.endswith(END_OF_HEADER):
        if not (line := reader.readline()):
            raise EOFError
        header += line
    message: Json = json.loads(reader.read(content_length(header)))
    return message
