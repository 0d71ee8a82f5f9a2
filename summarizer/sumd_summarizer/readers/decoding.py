"""Bytes to text."""

import chardet

from sumd_summarizer.errors import SumdError


def decode(data: bytes) -> str:
    # chardet takes ESC and backspace for binary data, but man pages and coloured logs are full of them.
    sample = data.replace(b"\x1b", b" ").replace(b"\x08", b" ")
    encoding = chardet.detect(sample, max_bytes=len(sample) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise SumdError("binary data, not text")
    return data.decode(encoding, "replace").removeprefix("\ufeff")
