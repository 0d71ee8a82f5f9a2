"""How much input is read."""

from sumd_summarizer.errors import SumdError

MAX_TEXT_BYTES = 20_000_000
MAX_FILE_BYTES = 100_000_000  # For a file that holds more than its text, such as a PDF.


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise SumdError(f"too large: the limit is {MAX_TEXT_BYTES // 10**6} MB of text")


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise SumdError(f"too large: the limit is {MAX_FILE_BYTES // 10**6} MB for a file, unpacked")
