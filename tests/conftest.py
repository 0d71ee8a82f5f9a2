"""Fixtures that run the real command against a daemon of the tests' own."""

import itertools
import json
import os
import queue
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from sumd_server.wire import framed
from sumd_shell.link import read_message

TIMEOUT = 90  # Against hangs only.


class ResponseError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class LspClient:
    """Talks to a server over two streams. The server's requests are answered from `replies`, or with null."""

    Error = ResponseError

    def __init__(self, reader, writer):
        self.replies = {}
        self.heard = []  # The server's notifications and requests so far.
        self._writer = writer
        self._ids = itertools.count(1)
        self._inbox = queue.SimpleQueue()
        self._unclaimed = []
        threading.Thread(target=self._listen, args=(reader,), daemon=True).start()

    def initialize(self, capabilities=None, **params):
        result = self.request("initialize", {"processId": None, "capabilities": capabilities or {}, **params})
        self.notify("initialized", {})
        return result

    def write(self, data):
        self._writer.write(data)
        self._writer.flush()

    def notify(self, method, params=None):
        self.write(framed({"method": method, "params": params}))

    def send(self, method, params=None):
        """Makes a request without waiting, and returns its id."""
        request_id = next(self._ids)
        self.write(framed({"id": request_id, "method": method, "params": params}))
        return request_id

    def result(self, request_id):
        response = self.take(lambda message: "method" not in message and message["id"] == request_id)
        if "error" in response:
            raise ResponseError(response["error"])
        return response["result"]

    def request(self, method, params=None):
        return self.result(self.send(method, params))

    def wait_for(self, method):
        """The parameters of the server's oldest such notification or request that has not been waited for."""
        return self.take(lambda message: message.get("method") == method).get("params")

    def take(self, is_wanted):
        """Raises EOFError if the server hangs up first."""
        while not (found := next(filter(is_wanted, self._unclaimed), None)):
            if (message := self._inbox.get(timeout=TIMEOUT)) is None:
                self._inbox.put(None)
                raise EOFError
            self._unclaimed.append(message)
            if "method" in message:
                self.heard.append(message)
                if "id" in message:
                    self.write(framed({"id": message["id"], "result": self.replies.get(message["method"])}))
        self._unclaimed.remove(found)
        return found

    def _listen(self, reader):
        with suppress(EOFError, OSError, ValueError), reader:
            while True:
                self._inbox.put(read_message(reader))
        self._inbox.put(None)


class Sumd:
    """The installed command, with a home and a runtime folder of its own."""

    def __init__(self, folder):
        self.home = folder / "home"
        self.runtime = folder / "run"
        self.home.mkdir()
        scripts = Path(sys.executable).parent
        self.executable = str(scripts / "sumd")
        unwanted = ("XDG_", "SUMD_", "NO_COLOR", "FORCE_COLOR")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)} | {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "SUMD_RUNTIME_DIR": str(self.runtime),
            "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        }
        self._processes = []
        self._sockets = []

    def run(self, *arguments, input="", env=None, **settings):
        """Runs to the end. `input` is text or bytes, the output is text, and `env` adds variables."""
        done = subprocess.run(
            [self.executable, *map(str, arguments)],
            input=input.encode() if isinstance(input, str) else input,
            env=self.env | (env or {}),
            capture_output=True,
            timeout=TIMEOUT,
            **settings,
        )
        return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())

    def json(self, *arguments, **settings):
        """What a successful `--json` run prints for one input."""
        done = self.run(*arguments, "--json", **settings)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def spawn(self, *arguments, env=None, **settings):
        """Starts the command, with pipes of bytes unless told otherwise."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.executable, *map(str, arguments)]
        self._processes.append(subprocess.Popen(command, env=self.env | (env or {}), **pipes | settings))
        return self._processes[-1]

    def lsp(self, *arguments, **settings):
        """A client of `sumd lsp`, not yet initialized. Its `process` is the relay."""
        process = self.spawn("lsp", *arguments, **settings)
        client = LspClient(os.fdopen(os.dup(process.stdout.fileno()), "rb"), process.stdin)
        client.process = process
        return client

    def socket(self):
        """A bare connection to the daemon."""
        connection = socket.socket(socket.AF_UNIX)
        connection.connect(self.json("daemon", "start")["socket"])
        self._sockets.append(connection)
        return connection

    def connect(self):
        """A client on the daemon's socket, with no relay."""
        connection = self.socket()
        return LspClient(connection.makefile("rb"), connection.makefile("wb"))

    def pid(self):
        """The daemon's, or None."""
        return json.loads(self.run("daemon", "status", "--json").stdout)["pid"]

    def configure(self, toml):
        path = self.home / ".config" / "sumd" / "config.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(toml, encoding="utf-8")
        return path

    def hang_up(self):
        """Ends every client, and leaves the daemon."""
        while self._processes:
            with suppress(BrokenPipeError), self._processes.pop() as process:
                process.kill()
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as connection:
                connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def private_sumd():
    with tempfile.TemporaryDirectory(prefix="sumd-") as folder:  # Shorter than pytest's, for the socket's sake.
        sumd = Sumd(Path(folder))
        try:
            yield sumd
        finally:
            sumd.hang_up()
            sumd.run("daemon", "stop")


@pytest.fixture(scope="session")
def shared_sumd():
    with private_sumd() as sumd:
        yield sumd


@pytest.fixture
def sumd(shared_sumd):
    """The command, with a daemon that all tests share. Settings and clients end with the test."""
    yield shared_sumd
    shared_sumd.hang_up()
    shared_sumd.configure("").unlink()


@pytest.fixture
def fresh_sumd():
    """The command with no daemon yet, for a test that kills it or changes its home."""
    with private_sumd() as sumd:
        yield sumd


@pytest.fixture(scope="session")
def article():
    """A short Markdown document with a title, three sections and fifteen sentences."""
    return """\
# Keeping the river in its banks

The town floods because the river has nowhere else to go. Engineers straightened its channel a century ago.
Since then the water has reached the market square eleven times.

## Causes

Farms upstream drained the marshes that once held the spring rain. A straight channel carries that rain to the town
in hours instead of days. The old stone bridge narrows the river at the worst possible place. Nobody has dredged
under it since the war.

## Remedies

Restoring the marshes would lower the highest floods by half a metre. A second arch in the bridge would let the river
pass more freely. Higher walls along the bank would only push the flood to the next village. The café owners prefer
the walls all the same.

## Costs

The marshes would cost less than the damage from a single flood. Farmers would be paid for every field that they give
up. Work on the bridge would close the main road for one summer. The council votes on the plan in March.
"""
