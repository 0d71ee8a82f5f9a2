"""The entry point: picks the command, and turns whatever ends it into an exit status."""

import gc
import os
import signal
import sys
from importlib import import_module
from io import TextIOWrapper
from types import ModuleType

from sumd_shell.terminal import Failure, warn

# Each is a module with `run(arguments: list[str]) -> int`, imported only when it is asked for.
COMMANDS = {
    "train": ("sumd_shell.train", "learn a model from your own documents"),
    "evaluate": ("sumd_shell.evaluate", "measure a model against reference summaries"),
    "models": ("sumd_shell.models", "list the models, and what each learned from"),
    "lsp": ("sumd_shell.relay", "serve an editor: the Language Server Protocol on stdio"),
    "vim": ("sumd_shell.vim", "print the line that loads the Vim and Neovim plugin"),
    "daemon": ("sumd_shell.control", "start, stop or show the background process"),
    "doctor": ("sumd_shell.doctor", "check the installation, and say how to mend it"),
}


def main() -> int:
    arguments = sys.argv[1:]
    module = COMMANDS[arguments.pop(0)][0] if arguments and arguments[0] in COMMANDS else "sumd_shell.summarize"
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        status: int = _imported(module).run(arguments)
        print(end="", flush=True)
    except Failure as failure:
        warn(str(failure))
        return failure.status
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)  # Only death by the signal stops a shell's loop as well.
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        _discard_output()
        return 0
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        _discard_output()
        return 1
    return status


def _imported(module: str) -> ModuleType:
    """With the collector kept away from what the imports make, now and at exit: it would find no garbage there."""
    gc.disable()
    try:
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()


def _discard_output() -> None:
    """Or Python would try to flush it again on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
