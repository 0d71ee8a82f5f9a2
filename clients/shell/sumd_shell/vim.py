"""`sumd vim`: prints the line that loads the plugin that came with this sumd."""

import re
from importlib.metadata import files
from pathlib import Path

from sumd_shell.terminal import Failure, Parser


def run(arguments: list[str]) -> int:
    parser = Parser("sumd vim", description="Print the line that loads the plugin, for a vimrc or an init.vim.")
    parser.add_argument("--lua", action="store_true", help="print it for Neovim's init.lua")
    for_lua = parser.parse_args(arguments).lua
    entry = str(_plugin_folder()).replace(",", r"\,")
    if for_lua:
        print(f"vim.cmd([=[{_set_command(entry)}]=])")
    else:
        print(_set_command(entry))
    return 0


def _set_command(entry: str) -> str:
    return "set runtimepath+=" + re.sub(r'[ |"]|\\(?=,)', r"\\\g<0>", entry)


def _plugin_folder() -> Path:
    """The checkout's in an editable install, and otherwise the copy that the wheel brought."""
    in_checkout = Path(__file__).parents[2] / "vim" / "plugin" / "sumd.vim"
    installed = (Path(file.locate()) for file in files("sumd-lsp") or () if file.match("vim/plugin/sumd.vim"))
    for script in (in_checkout, *installed):
        if script.exists():
            return script.resolve().parents[1]
    raise Failure("the Vim plugin is missing from this installation; install sumd again")
