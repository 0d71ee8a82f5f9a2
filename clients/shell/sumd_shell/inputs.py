"""Reads a file or a pipe, but never past the limit."""

import os
from io import BufferedIOBase

from sumd_shell.terminal import Failure

STDIN = "-"
MAX_TEXT_BYTES = 20_000_000
MAX_FILE_BYTES = 100_000_000

CONTAINERS = (b"%PDF-", b"PK\x03\x04")  # PDF and zip: mostly pictures and fonts, so they may be larger.


def read_input(name: str) -> bytes:
    try:
        with open(0 if name == STDIN else name, "rb", closefd=name != STDIN) as stream:
            return _read_within_limit(stream)
    except OSError as error:
        is_folder = isinstance(error, IsADirectoryError | PermissionError) and os.path.isdir(name)
        raise Failure("a folder, not a file" if is_folder else (error.strerror or str(error)).lower()) from None


def _read_within_limit(stream: BufferedIOBase) -> bytes:
    data = stream.read(1024)
    limit, kind = (MAX_FILE_BYTES, "a file") if data.startswith(CONTAINERS) else (MAX_TEXT_BYTES, "text")
    size = os.fstat(stream.fileno()).st_size  # A pipe has none.
    if size <= limit and len(data) == 1024:  # After a short read, a terminal would wait for a second Ctrl-D.
        data += stream.read(limit + 1 - len(data))
    if max(size, len(data)) > limit:
        raise Failure(f"too large: the limit for {kind} is {limit // 10**6} MB")
    return data
