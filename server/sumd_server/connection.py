"""Reads one client's messages, so that a client that misbehaves costs no one else."""

import asyncio
from typing import Protocol

from lsprotocol.types import ErrorCodes

from sumd_server.engine import Engine
from sumd_server.server import create_server
from sumd_server.session import Session
from sumd_server.wire import END_OF_HEADER, content_length

MAX_MESSAGE_BYTES = 140_000_000  # The largest file, in base64.
MAX_RUNNING_REQUESTS = 16
STALL_SECONDS = 10  # How long a client may stop in mid-message, or leave a backlog of answers unread.


class Writer(Protocol):
    def write(self, data: bytes) -> None: ...
    def close(self) -> None: ...
    async def drain(self) -> None: ...


async def serve(engine: Engine, reader: asyncio.StreamReader, writer: Writer) -> None:
    """Returns when the client has gone, or can no longer be understood."""
    session = create_server(engine)
    session.protocol.set_writer(writer)
    engine.clients += 1
    try:
        while True:
            session.protocol.receive(await _read_message(reader))
            await _keep_pace(session, writer)
    except ValueError as error:
        session.protocol.refuse(None, ErrorCodes.InvalidRequest, str(error))
    except (EOFError, OSError):
        pass
    finally:
        engine.clients -= 1
        session.close()


async def _read_message(reader: asyncio.StreamReader) -> bytearray:
    try:
        length = content_length(await reader.readuntil(END_OF_HEADER))
    except asyncio.LimitOverrunError:
        raise ValueError("the message's header never ends") from None
    if length > MAX_MESSAGE_BYTES:
        raise ValueError(f"the message is over the limit of {MAX_MESSAGE_BYTES // 10**6} MB")
    body = bytearray()
    try:
        while len(body) < length:
            async with asyncio.timeout(STALL_SECONDS):
                body += await reader.read(length - len(body))
            if len(body) < length and reader.at_eof():
                raise EOFError
    except TimeoutError:
        raise ValueError("the message is shorter than its Content-Length") from None
    return body


async def _keep_pace(session: Session, writer: Writer) -> None:
    """Hold back a client that asks faster than we answer, or than it reads."""
    await asyncio.sleep(0)  # Other clients get a turn, however much this one has sent.
    if len(running := session.protocol.running_tasks()) >= MAX_RUNNING_REQUESTS:
        # Not for good: a handler may be waiting for this client's next message.
        await asyncio.wait(running, timeout=STALL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    async with asyncio.timeout(STALL_SECONDS):
        await writer.drain()
