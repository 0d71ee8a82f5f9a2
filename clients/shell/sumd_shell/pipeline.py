"""Summarizes many inputs over one connection, in order, and outlives the server if it must."""

from binascii import b2a_base64
from collections.abc import Iterator, Sequence

from sumd_server.wire import SUMMARIZE, WRONG_USAGE, Json
from sumd_shell.inputs import STDIN, read_input
from sumd_shell.link import Link, ServerLost
from sumd_shell.servers import child_link, daemon_if_possible
from sumd_shell.terminal import Failure, UsageError

WINDOW = 2  # The server works on one input while the next is on its way.


class Pipeline:
    def __init__(self, options: Json, *, use_daemon: bool) -> None:
        self._options = options
        self._use_daemon = use_daemon
        self._link: Link | None = None
        self._unanswered: dict[int, Json] = {}
        self._responses: dict[int, Json] = {}

    def summaries(self, names: Sequence[str]) -> Iterator[Json]:
        """One for each name. That of a failed input has `error`."""
        for index in range(len(names) + WINDOW - 1):
            if index < len(names):
                self._submit(index, names[index])
            if (due := index - WINDOW + 1) >= 0:
                yield _summary(names[due], self._response(due))

    def _submit(self, index: int, name: str) -> None:
        try:
            data = b2a_base64(read_input(name), newline=False).decode()
        except Failure as failure:
            self._responses[index] = {"error": {"message": str(failure)}}
            return
        source = {"data": data, "name": None if name == STDIN else name}
        self._unanswered[index] = {"id": index, "method": SUMMARIZE, "params": self._options | source}
        self._connected().send(self._unanswered[index])

    def _response(self, index: int) -> Json:
        try:
            self._wait_for(index)
        except ServerLost:
            self._link = None
            self._retry_singly()
        return self._responses.pop(index)

    def _retry_singly(self) -> None:
        """One at a time, so that an input that kills the server takes no other with it."""
        for index, request in list(self._unanswered.items()):
            try:
                self._connected().send(request)
                self._wait_for(index)
            except ServerLost:
                self._link = None
                del self._unanswered[index]
                self._responses[index] = {"error": {"message": "the server crashed on it, twice; try `sumd doctor`"}}

    def _wait_for(self, index: int) -> None:
        while index not in self._responses:
            message = self._connected().receive()
            if self._unanswered.pop(message.get("id", -1), None):
                self._responses[message["id"]] = message

    def _connected(self) -> Link:
        if self._link is None:
            daemon = daemon_if_possible() if self._use_daemon else None
            self._use_daemon = daemon is not None
            self._link = daemon.link() if daemon else child_link()
        return self._link


def _summary(name: str, response: Json) -> Json:
    if "error" not in response:
        return {**response["result"], "source": name}
    if response["error"].get("code") == WRONG_USAGE:
        raise UsageError(response["error"]["message"])
    return {"source": name, "error": response["error"]["message"], "sentences": []}
