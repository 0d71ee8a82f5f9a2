"""The Vim plugin travels with the package."""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_an_installed_wheel_prints_a_line_that_loads_its_own_plugin(program, tmp_path):
    def run(*command, **settings):
        return subprocess.run(command, check=True, capture_output=True, text=True, cwd=tmp_path, **settings).stdout

    uv, venv = program("uv"), tmp_path / "odd, name"
    run(uv, "build", "--out-dir", tmp_path, ROOT)  # The wheel is made from the sdist.
    with tarfile.open(*tmp_path.glob("*.tar.gz")) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]
    run(uv, "venv", "--python", sys.executable, venv)
    run(uv, "pip", "install", "--python", venv, "--no-deps", "--no-compile-bytecode", *tmp_path.glob("*.whl"))

    report = ["-i", "NONE", "-es", "-c", "help sumd | call writefile([expand('%:p'), exists(':Summarize')], 'seen')"]
    for editor, name, options in [("vim", "vimrc", []), ("nvim", "init.lua", ["--lua"])]:
        (tmp_path / name).write_text(run(venv / "bin" / "sumd", "vim", *options))
        run(program(editor), "-Nu", name, *report, "-c", "quitall", env=os.environ | {"HOME": str(tmp_path)}, input="")
        assert (tmp_path / "seen").read_text().splitlines() == [str(venv / "share/sumd/vim/doc/sumd.txt"), "2"]
        (tmp_path / "seen").unlink()
