"""Only the owner can reach the daemon, and it writes no text down."""

import os
import stat
from pathlib import Path

import pytest

SENTENCE = "The vault opens with the word xylophone."


def test_only_the_owner_can_reach_the_socket_whatever_the_umask(fresh_sumd):
    socket = Path(fresh_sumd.json("daemon", "start", umask=0)["socket"])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (socket.parent, socket)] == [0o700, 0o600]


@pytest.mark.parametrize("fault", ["open to other users", "belongs to another user"])
def test_an_unsafe_runtime_folder_is_refused_with_the_reason(fresh_sumd, patch, fault):
    fresh_sumd.runtime.mkdir(mode=0o700)
    if fault.startswith("open"):
        fresh_sumd.runtime.chmod(0o755)
    elif os.getuid() == 0:
        os.chown(fresh_sumd.runtime, 12345, -1)
    else:  # Only root can give a folder away.
        patch(client="import os; os.getuid = lambda: 12345")
    done = fresh_sumd.run(input=SENTENCE)
    assert (done.returncode, done.stdout) == (0, SENTENCE + "\n")
    assert f"{fresh_sumd.runtime} {fault}" in done.stderr.replace(" is ", " ")
    assert fresh_sumd.run("daemon", "start").returncode == 1
    assert not any(fresh_sumd.runtime.iterdir())


def test_no_text_reaches_the_disk_even_when_things_go_wrong(fresh_sumd, before_analysis):
    before_analysis("""
        if isinstance(content, str):
            print(content, file=sys.stderr, flush=True)
            raise KeyError(content)
    """)
    fresh_sumd.env["TMPDIR"] = str(fresh_sumd.home)
    assert fresh_sumd.run(input=SENTENCE).stdout == SENTENCE + "\n"
    client = fresh_sumd.connect()
    client.notify("textDocument/didOpen", {"textDocument": SENTENCE})
    for method, cause in [("initialize", "parameters"), ("sumd/summarize", r"^internal error \(KeyError\)")]:
        with pytest.raises(client.Error, match=cause):
            client.request(method, {"text": SENTENCE})
    written = "".join(path.read_text() for path in fresh_sumd.home.parent.rglob("*") if path.is_file())
    assert "KeyError" in written
    assert "xylophone" not in written


@pytest.mark.parametrize("variable", ["XDG_RUNTIME_DIR", "TMPDIR"])
def test_a_read_only_home_and_a_long_path_will_do(fresh_sumd, tmp_path, variable):
    folder = tmp_path / ("long" * 40)
    folder.mkdir()
    del fresh_sumd.env["SUMD_RUNTIME_DIR"]
    fresh_sumd.env[variable] = str(folder)
    fresh_sumd.home.chmod(0o500)
    for name in "ab":
        (tmp_path / name).write_text(SENTENCE)
    done = fresh_sumd.run("--locations", "a", "b", cwd=tmp_path)
    assert (done.stdout, done.stderr) == (f"a:1:1: {SENTENCE}\nb:1:1: {SENTENCE}\n", "")
    assert Path(fresh_sumd.json("daemon", "status")["socket"]).is_relative_to(folder)
    assert not any(fresh_sumd.home.iterdir())  # Root could have written there all the same.
