import os
import pty
from contextlib import suppress

import pytest


@pytest.fixture
def document(tmp_path, article):
    path = tmp_path / "river.md"
    path.write_text(article, encoding="utf-8")
    return path


@pytest.fixture
def on_terminal(sumd):
    """What a terminal receives from the command. `meanwhile` is called once the command has started."""

    def on_terminal(*arguments, env=None, meanwhile=lambda: None):
        screen, terminal = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        sumd.spawn(*arguments, env={"TERM": "xterm", **(env or {})}, **streams)
        os.close(terminal)
        meanwhile()
        shown = b""
        with suppress(OSError):  # Linux ends a terminal with an error.
            while chunk := os.read(screen, 65536):
                shown += chunk
        os.close(screen)
        return shown.decode().replace("\r\n", "\n")

    return on_terminal
