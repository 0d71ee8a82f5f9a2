"""Talking to a person: messages, colour, and keeping a text from steering the terminal."""

import argparse
import os
import re
import sys
from functools import partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

BOLD, DIM, GREEN, RED = "1", "2", "32", "31"

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Failure(Exception):
    """Ends the command with a one-line message."""

    status = 1


class UsageError(Failure):
    status = 2


class Parser(argparse.ArgumentParser):
    """Reports wrong usage in one line. Its description and epilog are printed as written."""

    def __init__(self, prog: str, **settings: "Any") -> None:
        # Given a width, argparse does not import shutil to measure one.
        layout = partial(argparse.RawDescriptionHelpFormatter, width=100, max_help_position=32)
        super().__init__(prog, **{"formatter_class": layout, "allow_abbrev": False, **settings})

    def error(self, message: str) -> "NoReturn":
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def printable(text: str) -> str:
    """One line, with no control character."""
    return _CONTROL.sub("\ufffd", text)


def warn(message: str) -> None:
    if sys.stderr:
        print(f"sumd: {printable(message)}", file=sys.stderr)


def is_terminal(stream: "Any") -> bool:
    return bool(stream and stream.isatty() and os.environ.get("TERM") != "dumb")


def has_colour() -> bool:
    return not os.environ.get("NO_COLOR") and bool(os.environ.get("FORCE_COLOR") or is_terminal(sys.stdout))


def styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if text and has_colour() else text
