"""One client's language server: pygls, changed where it assumes that it has the process to itself."""

import asyncio
import itertools
import json
import logging
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from importlib.metadata import version
from typing import Any

from cattrs import Converter
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import (
    JsonRPCNotification,
    JsonRPCRequestMessage,
    LanguageServerProtocol,
    default_converter,
    lsp_method,
)

from sumd_server.engine import Engine
from sumd_server.wire import INPUT_FAILED, WRONG_USAGE
from sumd_summarizer.errors import OptionError, SumdError

VERSION = version("sumd-lsp")

log = logging.getLogger(__name__)
logging.getLogger("pygls").setLevel(logging.CRITICAL + 1)  # It logs whole messages, and so the user's text.


class Protocol(LanguageServerProtocol):
    """Answers every request, however malformed, and never with a traceback."""

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        # Vim cannot answer a request whose id is a string, and keeps our ids in one table with its own.
        self._own_ids = itertools.count(1_000_000_000)

    def receive(self, body: bytes | bytearray) -> None:
        try:
            message = json.loads(body)
        except (ValueError, RecursionError):
            return self.refuse(None, types.ErrorCodes.ParseError, "the message is not valid JSON")
        if not isinstance(message, dict) or not isinstance(message.get("id"), int | str | None):
            return self.refuse(None, types.ErrorCodes.InvalidRequest, "the message is not a JSON-RPC request")
        request_id = message.get("id") if "method" in message else None
        if message.get("jsonrpc") != self.VERSION:
            return self.refuse(request_id, types.ErrorCodes.InvalidRequest, 'the message lacks "jsonrpc": "2.0"')
        if self._shutdown and request_id is not None:
            return self.refuse(request_id, types.ErrorCodes.InvalidRequest, "the server has been shut down")
        try:
            self.handle_message(self.structure_message(message))
        except Exception:
            if request_id is not None:
                self.refuse(request_id, WRONG_USAGE, "the request does not have the parameters that LSP gives it")
        return None

    def refuse(self, request_id: int | str | None, code: int, reason: str) -> None:
        self._send_data({"jsonrpc": self.VERSION, "id": request_id, "error": {"code": code, "message": reason}})

    def tell(self, method: str, params: object) -> None:
        """Notify with plain JSON, where `notify` needs lsprotocol's types."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def running_tasks(self) -> list[asyncio.Task[Any]]:
        """The handlers still at work. Also forgets the finished ones, which pygls keeps for notifications."""
        self._request_futures = {key: future for key, future in self._request_futures.items() if not future.done()}
        futures: list[object] = [*self._request_futures.values()]
        return [future for future in futures if isinstance(future, asyncio.Task)]

    def send_request(
        self,
        method: str,
        params: Any | None = None,
        callback: Callable[[Any], None] | None = None,
        msg_id: int | str | None = None,
    ) -> Future[Any]:
        return super().send_request(method, params, callback, msg_id or next(self._own_ids))

    @lsp_method(types.EXIT)
    def lsp_exit(self, *_: object) -> None:  # type: ignore[override]
        """End this connection only."""
        if self.writer:
            self.writer.close()

    def _send_handler_result(self, future: Future[Any], *, msg_id: int | str) -> None:
        if future.cancelled() or (error := future.exception()) is None:
            super()._send_handler_result(future, msg_id=msg_id)
        else:
            self._result_types.pop(msg_id, None)
            self.refuse(msg_id, *_code_and_reason(error))


class Session(LanguageServer):
    """A handler may raise `SumdError`: the client gets its message."""

    protocol: Protocol

    def __init__(self, engine: Engine) -> None:
        # Incremental sync corrupts a text that has a form feed, since pygls counts it as a line end.
        sync = types.TextDocumentSyncKind.Full
        super().__init__("sumd", VERSION, sync, protocol_cls=Protocol, converter_factory=_shared_converter)
        self.engine = engine

    def close(self) -> None:
        """Drop the work of a client that has gone."""
        self.protocol.writer = None
        for task in self.protocol.running_tasks():
            task.cancel()


def _code_and_reason(error: BaseException) -> tuple[int, str]:
    if isinstance(error, SumdError):
        return WRONG_USAGE if isinstance(error, OptionError) else INPUT_FAILED, str(error)
    if isinstance(error, JsonRpcException):
        return error.code, error.message
    # The error's own message stays out of the log, since it may quote the text.
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())
    return types.ErrorCodes.InternalError, f"internal error ({type(error).__name__}); `sumd doctor` names the log"


@cache
def _shared_converter() -> Converter:
    """Building one takes a hundred times as long as the rest of a session. Our own methods get plain dicts."""
    converter: Converter = default_converter()  # type: ignore[no-untyped-call]
    for kind in (JsonRPCRequestMessage, JsonRPCNotification):
        converter.register_structure_hook(kind, lambda fields, kind: kind(**{"params": None, **fields}))
    return converter
