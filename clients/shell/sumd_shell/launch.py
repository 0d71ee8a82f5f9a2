"""Finds, starts and ends the daemon's process. Unix only.

The client that wins the lock binds the socket and hands both to the daemon. So others can connect at once, while the
daemon is still loading, and a lock that is held proves that the process id inside it is alive.
"""

import fcntl
import os
import signal
import socket
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from io import BufferedIOBase

from sumd_server.address import Address, inherited_environment
from sumd_shell.link import PATIENCE_SECONDS, SERVER_COMMAND
from sumd_shell.terminal import Failure

LOCK_WAIT_SECONDS = 5
MAX_LOG_BYTES = 100_000
MAX_SOCKET_PATH = 100  # Linux allows 107 bytes, and macOS 103.
ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}  # With a heap for each thread, glibc cannot give freed memory back.


def check_private(folder: str) -> None:
    """Makes the runtime folder if need be, and refuses one that anyone else could reach into."""
    os.makedirs(folder, mode=0o700, exist_ok=True)
    status = os.stat(folder)
    if {status.st_uid, os.lstat(folder).st_uid} != {os.getuid()}:
        raise Failure(f"{folder} belongs to another user; set SUMD_RUNTIME_DIR to a folder of your own")
    if status.st_mode & 0o077:
        raise Failure(f"{folder} is open to other users (mode {stat.S_IMODE(status.st_mode):o}); run chmod 700 on it")


def dial(address: Address) -> socket.socket | None:
    """A connection, if a daemon listens."""
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(PATIENCE_SECONDS)
    try:
        _with_short_path(address.socket, connection.connect)
    except (FileNotFoundError, ConnectionError, BlockingIOError, TimeoutError):
        connection.close()
        return None
    connection.settimeout(None)
    return connection


def dial_or_start(address: Address) -> socket.socket:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while not (connection := dial(address)):
        if connection := _start(address):
            break
        if time.monotonic() > deadline:  # The lock's holder has no socket, and is not about to have one.
            if not stop(address):
                raise Failure(f"another process holds {address.lock}")
            deadline += LOCK_WAIT_SECONDS
        time.sleep(0.01)
    return connection


def process_id(address: Address) -> int | None:
    """Of the daemon, if it is alive."""
    with suppress(FileNotFoundError, ValueError), open(address.lock, "rb") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return int(lock.read())
    return None


def wake(address: Address) -> None:
    """Resumes a daemon that was suspended. It does nothing to one that runs."""
    if pid := process_id(address):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)


def stop(address: Address) -> bool:
    """Whether there was a daemon to stop. It has nothing to save, so it and any parser of its own are just killed."""
    if pid := process_id(address):
        with suppress(ProcessLookupError):
            os.killpg(os.getpgid(pid), signal.SIGKILL)
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while process_id(address) == pid and time.monotonic() < deadline:
            time.sleep(0.01)
    with open(address.lock, "ab") as lock:
        if _acquire(lock, address):
            _remove(address.socket)
            _remove(address.lock)
    return pid is not None


def _acquire(lock: BufferedIOBase, address: Address) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return os.path.samestat(os.fstat(lock.fileno()), os.stat(address.lock))  # Its last holder may have removed it.
    except (BlockingIOError, FileNotFoundError):
        return False


def _start(address: Address) -> socket.socket | None:
    """A connection to a new daemon, unless someone else has the lock."""
    with open(address.lock, "ab") as lock:
        if not _acquire(lock, address):
            return None
        lock.truncate(0)
        _remove(address.socket)
        with socket.socket(socket.AF_UNIX) as listener:
            _with_short_path(address.socket, listener.bind)
            os.chmod(address.socket, 0o600)
            listener.listen(socket.SOMAXCONN)
            _spawn(address, listener, lock)
            return dial(address)


def _spawn(address: Address, listener: socket.socket, lock: BufferedIOBase) -> None:
    """Editors kill a language server's children, so the daemon is left an orphan by a shell that notes its id."""
    import subprocess  # Most calls find a daemon, and are spared this import.

    command = [*SERVER_COMMAND, address.socket, str(listener.fileno())]
    with open(address.log, "ab") as log:
        if log.tell() > MAX_LOG_BYTES:
            log.truncate(0)
        subprocess.call(
            ["/bin/sh", "-c", '"$@" >/dev/null & echo $!', "sh", *command],
            pass_fds=(listener.fileno(), lock.fileno()),
            stdin=subprocess.DEVNULL,
            stdout=lock.fileno(),
            stderr=log,
            cwd="/",
            env=inherited_environment() | ONE_HEAP,
            start_new_session=True,
        )


def _remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)


def _with_short_path(path: str, use: Callable[[str], None]) -> None:
    """A socket's path may not be long, but it may be relative."""
    if len(os.fsencode(path)) <= MAX_SOCKET_PATH:
        return use(path)
    here = os.open(".", os.O_RDONLY)
    try:
        os.chdir(os.path.dirname(path))
        return use(os.path.basename(path))
    finally:
        os.fchdir(here)
        os.close(here)
