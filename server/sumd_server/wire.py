"""What the server and the shell client agree on. Both import this module, so it imports little."""

import json
import os

TYPE_CHECKING = False  # Importing typing would add a twentieth to the time of a short summary.
if TYPE_CHECKING:
    from typing import Any

Json = dict[str, "Any"]

SUMMARIZE = "sumd/summarize"
EXPLAIN = "sumd/explain"
STATUS = "sumd/status"

WRONG_USAGE = -32602  # JSON-RPC's "invalid params".
INPUT_FAILED = -32803  # LSP's "request failed".

END_OF_HEADER = b"\r\n\r\n"


def framed(message: Json) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d%b%b" % (len(body), END_OF_HEADER, body)


def content_length(header: bytes) -> int:
    for line in header.splitlines():
        name, _, value = line.partition(b":")
        if name.lower() == b"content-length" and value.strip().isdigit():
            return int(value)
    raise ValueError("a message must begin with its Content-Length")


def located_model(model: str, folder: str | os.PathLike[str] = "") -> str:
    """A model's name, or its absolute path: the daemon does not run in anyone's folder."""
    is_path = os.path.dirname(model) or os.path.splitext(model)[1]
    return os.path.abspath(os.path.join(folder, os.path.expanduser(model))) if is_path else model
