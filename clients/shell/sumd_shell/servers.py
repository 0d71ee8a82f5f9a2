"""Gets a server to talk to: the daemon, or where that cannot be had, a child of this process."""

import socket

from sumd_server.address import Address, current_address
from sumd_server.wire import Json, framed
from sumd_shell.link import PATIENCE_SECONDS, PING, SERVER_COMMAND, Link, read_message
from sumd_shell.terminal import Failure, warn

HAS_DAEMON = hasattr(socket, "AF_UNIX")

if HAS_DAEMON:
    from sumd_shell import launch


class Daemon:
    """A daemon that has just answered."""

    def __init__(self, address: Address, connection: socket.socket, status: Json) -> None:
        self.address, self.connection, self.status = address, connection, status

    def wake(self) -> None:
        launch.wake(self.address)

    def link(self) -> Link:
        streams = self.connection.makefile("rb"), self.connection.makefile("wb")
        return Link(*streams, wake=self.wake, kill=lambda: launch.stop(self.address))


def running_daemon() -> Daemon | None:
    address = private_address()
    connection = launch.dial(address)
    return _greet(address, connection) if connection else None


def started_daemon() -> Daemon:
    for _ in range(2):  # The first may have been on its way out.
        address = private_address()
        try:
            if daemon := _greet(address, launch.dial_or_start(address)):
                return daemon
        except OSError as error:
            raise Failure(f"the daemon cannot start: {error}; its log is {address.log}") from None
    raise Failure(f"the daemon cannot start: {_last_words(address) or 'it gave no reason'}; its log is {address.log}")


def daemon_if_possible() -> Daemon | None:
    try:
        return started_daemon() if HAS_DAEMON else None
    except Failure as failure:
        warn(f"{failure}. Going on without the daemon.")
        return None


def private_address() -> Address:
    if not HAS_DAEMON:
        raise Failure("this system has no Unix sockets, so sumd works without a daemon")
    address = current_address()
    try:
        launch.check_private(address.folder)
    except OSError as error:
        raise Failure(f"cannot make {address.folder}: {error.strerror}; set SUMD_RUNTIME_DIR") from None
    return address


def child_link() -> Link:
    """The child ends with this process, when its input does."""
    from subprocess import DEVNULL, PIPE, Popen

    child = Popen(SERVER_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    assert child.stdin and child.stdout
    return Link(child.stdout, child.stdin, kill=child.kill)


def _last_words(address: Address) -> str:
    try:
        with open(address.log, errors="replace") as log:
            return log.read().strip().rpartition("\n")[2]
    except OSError:
        return ""


def _greet(address: Address, connection: socket.socket) -> Daemon | None:
    """An answer is the proof of life."""
    launch.wake(address)
    connection.settimeout(PATIENCE_SECONDS)
    try:
        connection.sendall(framed(PING))
        with connection.makefile("rb") as reader:
            status = read_message(reader)["result"]
    except (OSError, EOFError, ValueError) as error:
        connection.close()
        if isinstance(error, TimeoutError):
            launch.stop(address)
        return None
    connection.settimeout(None)
    return Daemon(address, connection, status)
