"""Serves one client on standard input and output. It uses nothing that Windows lacks."""

import asyncio
import os
import threading
from functools import partial

from sumd_server.connection import serve
from sumd_server.engine import Engine


class _Output:
    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # A stray print must not land inside a message.

    def write(self, data: bytes) -> None:
        self._stream.write(data)
        self._stream.flush()

    def close(self) -> None:
        self._reader.set_exception(EOFError())

    async def drain(self) -> None:
        """Writes block, so there is never a backlog."""


async def serve_stdio() -> None:
    loop = asyncio.get_running_loop()
    reader = asyncio.StreamReader()

    def feed() -> None:  # In a thread, because asyncio cannot wait for a file, nor on Windows for a plain pipe.
        for chunk in iter(partial(os.read, 0, 1 << 20), b""):
            loop.call_soon_threadsafe(reader.feed_data, chunk)
        loop.call_soon_threadsafe(reader.feed_eof)

    threading.Thread(target=feed, daemon=True).start()
    await serve(Engine(), reader, _Output(reader))
