"""Bytes to text."""

import zlib

import chardet

from sumd_summarizer.errors import SumdError
from sumd_summarizer.readers.limits import MAX_FILE_BYTES, check_file_size


def unpacked(data: bytes) -> bytes:
    """The bytes, unpacked if they are gzipped, as a system's own documents often are."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    stream = zlib.decompressobj(wbits=31)
    try:
        data = stream.decompress(data, MAX_FILE_BYTES + 1)
    except zlib.error as error:
        raise SumdError("damaged gzip file") from error
    check_file_size(len(data))
    if not stream.eof:
        raise SumdError("damaged gzip file: it is cut short")
    return data


def decode(data: bytes) -> str:
    # chardet takes ESC and backspace for binary data, but man pages and coloured logs are full of them.
    sample = data.replace(b"\x1b", b" ").replace(b"\x08", b" ")
    encoding = chardet.detect(sample, max_bytes=len(sample) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise SumdError("binary data, not text")
    return data.decode(encoding, "replace").removeprefix("\ufeff")
