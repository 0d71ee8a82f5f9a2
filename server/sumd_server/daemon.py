"""Serves every client on the socket, until the daemon is unused, out of date or out of reach."""

import asyncio
import ctypes
import faulthandler
import gc
import logging
import os
import resource
import signal
import socket
import time
from pathlib import Path

from sumd_server.address import Address, build_identity
from sumd_server.connection import STALL_SECONDS, serve
from sumd_server.engine import Engine

IDLE_SECONDS = 2 * 60 * 60
WATCH_SECONDS = 2
TIDY_AFTER_CPU_SECONDS = 0.1

log = logging.getLogger(__name__)


class Daemon:
    def __init__(self, socket_path: str, listening: int) -> None:
        self._address = address = Address(str(Path(socket_path).parent), Path(socket_path).stem)
        self._listener = socket.socket(fileno=listening)
        self._engine = Engine()
        self._last_client_left = time.monotonic()
        # If one of these goes, no client can find this daemon, or an upgrade has replaced its code.
        anchors = (Path(address.socket), Path(address.lock), Path(__file__).with_name("__init__.py"))
        self._anchors = {path: _identity(path) for path in anchors}

    async def run(self) -> None:
        _keep_text_off_the_disk()
        await asyncio.start_unix_server(self._serve, sock=self._listener, backlog=socket.SOMAXCONN, limit=1 << 20)
        watch = asyncio.create_task(self._watch())
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, watch.cancel)
        log.info("started")
        try:
            await watch
        except asyncio.CancelledError:
            log.info("leaving: asked to")
        for path in (Path(self._address.socket), Path(self._address.lock)):
            if _identity(path) == self._anchors[path]:  # A successor's files stay.
                path.unlink(missing_ok=True)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await serve(self._engine, reader, writer)
        finally:
            self._last_client_left = time.monotonic()
            writer.close()  # This waits for the client to read what is left, which it may never do.
            if writer.transport.get_write_buffer_size():
                asyncio.get_running_loop().call_later(STALL_SECONDS, writer.transport.abort)

    async def _watch(self) -> None:
        tidied_at = 0.0
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            if self._engine.jobs:
                continue
            if reason := self._reason_to_leave():
                log.info("leaving: %s", reason)
                return
            if self._engine.cache.expire() or time.process_time() > tidied_at + TIDY_AFTER_CPU_SECONDS:
                _give_back_memory()
                tidied_at = time.process_time()

    def _reason_to_leave(self) -> str | None:
        for path, identity in self._anchors.items():
            if identity is None or _identity(path) != identity:
                return f"{path} was replaced or removed"
        if self._engine.clients:  # Someone who edits sumd's own code keeps their editor's connection.
            return None
        if not self._address.name.startswith(build_identity()):
            return "the code has changed"
        return "unused" if time.monotonic() - self._last_client_left > IDLE_SECONDS else None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _give_back_memory() -> None:
    gc.collect()  # A closed session is a cycle, which holds its documents.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # glibc keeps what is freed until it is asked.
        trim(0)


def _keep_text_off_the_disk() -> None:
    """Only our own lines reach the log from here on: a parser's panic or warning may quote its input."""
    own_log = os.fdopen(os.dup(2), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    handler = logging.StreamHandler(own_log)
    handler.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(message)s"))
    logger = logging.getLogger("sumd_server")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    faulthandler.enable(own_log)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
