"""Where the daemon of this build and these settings listens. The shell client shares this module."""

import os
import sys
from binascii import crc32
from collections.abc import Iterator
from importlib.util import find_spec

# All that the daemon inherits from its first client: what locates settings, models and code.
_INHERITED = (
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    "LD_LIBRARY_PATH",
)


class Address:
    """A daemon's files. It holds the lock for as long as it lives, and its process id is inside."""

    def __init__(self, folder: str, name: str) -> None:
        self.folder = folder
        self.name = name
        self.socket = f"{folder}/{name}.sock"
        self.lock = f"{folder}/{name}.lock"
        self.log = f"{folder}/daemon.log"


def current_address() -> Address:
    settings = repr((sys.prefix, sys.version, inherited_environment()))
    return Address(os.path.abspath(_runtime_folder()), f"{build_identity()}-{_digest(settings)}")


def _runtime_folder() -> str:
    if chosen := os.environ.get("SUMD_RUNTIME_DIR"):
        return chosen
    if (session := os.environ.get("XDG_RUNTIME_DIR")) and os.access(session, os.W_OK):
        return f"{session}/sumd"
    return f"{os.environ.get('TMPDIR') or '/tmp'}/sumd-{os.getuid()}"


def inherited_environment() -> dict[str, str]:
    """With absolute paths, since the daemon does not run in its client's folder."""
    return {
        name: os.pathsep.join(map(os.path.abspath, value.split(os.pathsep)))
        for name in _INHERITED
        if (value := os.environ.get(name))
    }


def build_identity() -> str:
    """Changes with any file of code or data that the daemon runs."""
    library = find_spec("sumd_summarizer")
    folders = [os.path.dirname(__file__), *((library and library.submodule_search_locations) or ())]
    return _digest(" ".join(sorted(stamp for folder in folders for stamp in _stamps(folder))))


def _stamps(folder: str) -> Iterator[str]:
    try:
        for entry in list(os.scandir(folder)):
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir():
                yield from _stamps(entry.path)
            else:
                yield f"{entry.path} {entry.stat().st_mtime_ns} {entry.stat().st_size}"
    except FileNotFoundError:  # An installer is at work.
        return


def _digest(text: str) -> str:
    return f"{crc32(os.fsencode(text)):08x}"
