"""`sumd lsp`: copies bytes between an editor and the daemon."""

import os
import socket
import sys
from contextlib import suppress
from threading import Event, Thread

from sumd_shell.link import SERVER_COMMAND
from sumd_shell.servers import Daemon, daemon_if_possible
from sumd_shell.terminal import Failure, Parser

CHUNK_BYTES = 1 << 20


def run(arguments: list[str]) -> int:
    parser = Parser("sumd lsp", description="Serve an editor: the Language Server Protocol on stdio.")
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    parser.add_argument("--no-daemon", action="store_true", help="run a server for this editor alone")
    daemon = None if parser.parse_args(arguments).no_daemon else daemon_if_possible()
    if daemon is None:
        import subprocess

        return 1 if subprocess.call(SERVER_COMMAND) else 0

    editor_is_done = Event()
    Thread(target=_forward_input, args=(daemon, editor_is_done), daemon=True).start()
    with suppress(ConnectionResetError):
        while chunk := daemon.connection.recv(CHUNK_BYTES):
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
    if not editor_is_done.is_set():
        raise Failure("the daemon has closed the connection")
    return 0


def _forward_input(daemon: Daemon, editor_is_done: Event) -> None:
    with suppress(OSError):
        while chunk := os.read(0, CHUNK_BYTES):
            if b'"exit"' in chunk[-100:]:  # The daemon will hang up, and that is no failure.
                editor_is_done.set()
            daemon.wake()
            daemon.connection.sendall(chunk)
        editor_is_done.set()
        daemon.connection.shutdown(socket.SHUT_WR)
