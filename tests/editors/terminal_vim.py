"""Vim or Neovim on a terminal of its own: keys are typed, and a socket tells what has come of them."""

import json
import os
import pty
import socket
import subprocess
import tempfile
import termios
import threading
from contextlib import suppress
from pathlib import Path

from workbench import PATIENCE, eventually


class Vim:
    def __init__(self, executable, env, vimrc, *arguments):
        self._terminal, screen = pty.openpty()
        termios.tcsetwinsize(screen, (30, 100))
        with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
            listener.bind(f"{folder}/remote")
            listener.listen()
            listener.settimeout(PATIENCE)
            remote = Path(__file__).with_name("remote.vim")
            self.process = subprocess.Popen(
                [executable, "-N", "-u", vimrc, "-i", "NONE", "-n", "-S", remote, *arguments],
                env=env | {"REMOTE": f"{folder}/remote", "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
                **dict.fromkeys(("stdin", "stdout", "stderr"), screen),
                start_new_session=True,
            )
            os.close(screen)
            threading.Thread(target=self._drain, daemon=True).start()
            with listener.accept()[0] as connection:
                connection.settimeout(PATIENCE)
                self._remote = connection.makefile("rw", encoding="utf-8", errors="replace")
        self.until("v:vim_did_enter", 1)

    def type(self, keys):
        os.write(self._terminal, keys.encode())

    def value(self, expression):
        print(json.dumps(expression), file=self._remote, flush=True)
        answer = json.loads(self._remote.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def until(self, expression, expected):
        eventually(lambda: self.value(expression), expected)

    def until_has(self, expression, text):
        eventually(lambda: text if text in (found := self.value(expression)) else found, text)

    def marked(self, group):
        return " ".join(" ".join(self.value(f"Marked('{group}')")).split())

    def until_marked(self, chosen, dimmed):
        eventually(lambda: (self.marked("SumdChosen"), self.marked("SumdDim")), (" ".join(chosen), " ".join(dimmed)))

    def close(self):
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self._remote.close()

    def _drain(self):
        with suppress(OSError):
            while chunk := os.read(self._terminal, 65536):
                if b"\x1b[5n" in chunk:  # Neovim asks whether the terminal is well, and complains of silence.
                    self.type("\x1b[0n")
