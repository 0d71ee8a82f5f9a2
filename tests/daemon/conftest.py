"""Ways to provoke the real daemon, and to wait for what it does."""

import os
import subprocess
import time
from textwrap import dedent, indent

import pytest


@pytest.fixture
def patch(fresh_sumd, tmp_path):
    """Runs some code first in the server's process or the client's, to shorten a delay or plant a fault."""

    def patch(daemon="pass", client="pass"):
        folder = tmp_path / "patches"
        folder.mkdir(exist_ok=True)
        daemon, client = (indent(dedent(code), "    ") for code in (daemon, client))
        code = f"import sys\nif 'sumd_server' in sys.orig_argv:\n{daemon}\nelse:\n{client}\n"
        (folder / "sitecustomize.py").write_text(code)
        fresh_sumd.env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))

    return patch


@pytest.fixture
def before_analysis(patch):
    """Runs some code in the analysing thread, where it can see the `content` and the `checkpoint`."""

    def before_analysis(code):
        patch(
            daemon="import os, pathlib, time, sumd_server.engine as engine\n"
            "def appraise(content, *args, checkpoint, real=engine.appraise, **hints):\n"
            f"{indent(dedent(code), '    ')}\n"
            "    return real(content, *args, checkpoint=checkpoint, **hints)\n"
            "engine.appraise = appraise\n"
        )

    return before_analysis


@pytest.fixture
def eventually():
    def eventually(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.05)

    return eventually


@pytest.fixture
def wait_for_exit(eventually):
    def has_exited(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
        return not state or state.startswith("Z")  # A container may have nothing that reaps orphans.

    return lambda pid: eventually(lambda: has_exited(pid))
