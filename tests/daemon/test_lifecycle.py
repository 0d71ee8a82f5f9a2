"""The daemon starts, dies, goes stale and leaves, and nobody has to think about it."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import sumd_server
import sumd_summarizer
from sumd_summarizer.models import model_path

SENTENCE = "The river floods the town."
WATCH_OFTEN = "import sumd_server.daemon as d; d.WATCH_SECONDS = 0.1"


def assert_summarizes(sumd, **settings):
    done = sumd.run(input=SENTENCE, **settings)
    assert (done.returncode, done.stdout, done.stderr) == (0, SENTENCE + "\n", "")


def test_start_status_and_stop(fresh_sumd, wait_for_exit):
    status = fresh_sumd.run("daemon", "status")
    assert (status.returncode, status.stdout) == (1, "not running\n")
    pid = fresh_sumd.json("daemon", "start")["pid"]
    assert_summarizes(fresh_sumd)
    assert fresh_sumd.json("daemon", "status").items() >= {"pid": pid, "cached_documents": 1}.items()
    assert fresh_sumd.run("daemon", "stop").stdout == "stopped\n"
    wait_for_exit(pid)
    assert [path.name for path in fresh_sumd.runtime.iterdir()] == ["daemon.log"]
    assert fresh_sumd.run("daemon", "stop").returncode == 0


def test_twenty_clients_at_once_get_one_daemon_and_their_own_answers(fresh_sumd):
    clients = {f"The river rose by {number} metres.\n".encode(): fresh_sumd.spawn() for number in range(20)}
    for text, client in clients.items():
        client.stdin.write(text)
        client.stdin.flush()
    for client in clients.values():
        client.stdin.close()
    for text, client in clients.items():
        assert (client.wait(90), client.stdout.read(), client.stderr.read()) == (0, text, b"")
    assert fresh_sumd.json("daemon", "status")["cached_documents"] == 20
    assert (fresh_sumd.runtime / "daemon.log").read_text().count("started") == 1


def test_a_killed_daemon_and_its_stale_socket_are_replaced(fresh_sumd, wait_for_exit):
    status = fresh_sumd.json("daemon", "start")
    editor = fresh_sumd.lsp()
    editor.initialize()
    os.kill(status["pid"], signal.SIGKILL)
    wait_for_exit(status["pid"])
    assert editor.process.wait(60) == 1
    assert Path(status["socket"]).exists()
    assert_summarizes(fresh_sumd)
    assert fresh_sumd.pid() not in (None, status["pid"])


def test_a_request_outlives_the_daemon_that_was_working_on_it(fresh_sumd, before_analysis, eventually, tmp_path):
    working = tmp_path / "working"
    before_analysis(f"""
        if not os.path.exists({str(working)!r}):
            pathlib.Path({str(working)!r}).touch()
            time.sleep(90)
    """)
    (tmp_path / "a.txt").write_text(SENTENCE)
    client = fresh_sumd.spawn(tmp_path / "a.txt")
    eventually(working.exists)
    os.kill(fresh_sumd.pid(), signal.SIGKILL)
    assert client.communicate(timeout=60) == (f"{SENTENCE}\n".encode(), b"")


def test_a_suspended_daemon_hangs_no_one_and_can_be_stopped(fresh_sumd, wait_for_exit):
    editor = fresh_sumd.lsp()
    pid = editor.request("sumd/status")["pid"]
    os.kill(pid, signal.SIGSTOP)
    assert_summarizes(fresh_sumd)
    os.kill(pid, signal.SIGSTOP)
    assert editor.request("sumd/status")["pid"] == pid
    os.kill(pid, signal.SIGSTOP)
    assert fresh_sumd.run("daemon", "stop").stdout == "stopped\n"
    wait_for_exit(pid)


@pytest.mark.parametrize("method", ["sumd/status", "sumd/summarize"], ids=["at greeting", "in mid-request"])
def test_a_stuck_daemon_is_killed_and_replaced(fresh_sumd, patch, wait_for_exit, tmp_path, method):
    trap = tmp_path / "trap"
    patch(
        client=f"""
            import os
            from sumd_shell import launch, link, servers
            def stop(address, real=launch.stop):
                link.PATIENCE_SECONDS = servers.PATIENCE_SECONDS = 60  # Its successor may start slowly.
                return real(address)
            if os.path.exists({str(trap)!r}):
                link.PATIENCE_SECONDS = servers.PATIENCE_SECONDS = 2
                launch.stop = stop
        """,
        daemon=f"""
            import os, time, sumd_server.session as session
            def receive(self, body, real=session.Protocol.receive):
                if {method.encode()} in body and os.path.exists({str(trap)!r}):
                    os.remove({str(trap)!r})
                    time.sleep(90)
                real(self, body)
            session.Protocol.receive = receive
        """,
    )
    pid = fresh_sumd.json("daemon", "start")["pid"]
    trap.touch()
    assert_summarizes(fresh_sumd)
    wait_for_exit(pid)


@pytest.mark.parametrize("lost", ["folder", "socket"])
def test_a_daemon_that_cannot_be_found_leaves_and_is_replaced(fresh_sumd, patch, wait_for_exit, lost):
    patch(daemon=WATCH_OFTEN)
    old = fresh_sumd.json("daemon", "start")
    fresh_sumd.connect()
    shutil.rmtree(fresh_sumd.runtime) if lost == "folder" else Path(old["socket"]).unlink()
    assert_summarizes(fresh_sumd)
    wait_for_exit(old["pid"])
    assert fresh_sumd.pid() not in (None, old["pid"])


def test_it_leaves_when_unused_but_not_under_an_editor(fresh_sumd, patch, eventually, wait_for_exit):
    patch(daemon=f"{WATCH_OFTEN}; d.IDLE_SECONDS = 0.5; import sumd_server.engine as e; e.CACHE_SECONDS = 1")
    editor = fresh_sumd.lsp()
    editor.request("sumd/summarize", {"text": SENTENCE})
    eventually(lambda: editor.request("sumd/status")["cached_documents"] == 0)
    pid = editor.request("sumd/status")["pid"]
    fresh_sumd.hang_up()
    wait_for_exit(pid)
    assert [path.name for path in fresh_sumd.runtime.iterdir()] == ["daemon.log"]


@pytest.fixture
def installation(fresh_sumd, tmp_path):
    """A copy of the packages, which a test may change."""
    for package in (sumd_server, sumd_summarizer):
        shutil.copytree(package.__path__[0], tmp_path / package.__name__)
    fresh_sumd.env["PYTHONPATH"] = str(tmp_path)
    return tmp_path


def test_after_a_change_of_code_or_data_the_old_daemon_answers_no_one(fresh_sumd, installation, wait_for_exit):
    first = fresh_sumd.json("daemon", "start")["pid"]
    with (installation / "sumd_summarizer" / "results.py").open("a") as code:
        code.write("\nas_json = lambda summary: {'sentences': [], 'build': 'new'}\n")
    assert fresh_sumd.json(input=SENTENCE)["build"] == "new"
    second = fresh_sumd.pid()
    (installation / "sumd_summarizer" / "data" / "wordnet.npz").touch()
    assert fresh_sumd.pid() is None
    wait_for_exit(first)
    wait_for_exit(second)


def test_after_an_upgrade_the_old_daemon_leaves_even_an_editor(fresh_sumd, installation, wait_for_exit):
    editor = fresh_sumd.lsp()
    pid = editor.request("sumd/status")["pid"]
    shutil.rmtree(installation / "sumd_server")
    shutil.copytree(sumd_server.__path__[0], installation / "sumd_server", copy_function=shutil.copyfile)
    wait_for_exit(pid)
    assert editor.process.wait(60) == 1


def test_a_replaced_model_is_used_at_once(sumd, article, tmp_path):
    def scores(model):
        return [s["score"] for s in sumd.json("--all", "-m", model, input=article, cwd=tmp_path)["sentences"]]

    for shipped in ("lead", "default"):
        shutil.copyfile(model_path(shipped), tmp_path / "mine.npz")
        assert scores("mine.npz") == scores(shipped)
    assert scores("lead") != scores("default")


def test_nothing_depends_on_the_client_that_started_it(fresh_sumd, sumd, article, tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('the daemon imported from the folder of its client')")
    odd = {"LC_ALL": "C", "PYTHONHASHSEED": "7", "PYTHONWARNINGS": "error", "PYTHONOPTIMIZE": "2"}
    pid = fresh_sumd.json("daemon", "start", cwd=tmp_path, env=odd)["pid"]
    shutil.rmtree(tmp_path)
    assert fresh_sumd.json("--explain", input=article) == sumd.json("--explain", input=article)
    assert fresh_sumd.pid() == pid


def test_clients_with_different_settings_never_share_a_daemon(fresh_sumd, article, tmp_path):
    fresh_sumd.configure("sentences = 1")
    (tmp_path / "sumd").mkdir()
    (tmp_path / "sumd" / "config.toml").write_text("sentences = 5")
    assert len(fresh_sumd.json(input=article, env={"XDG_CONFIG_HOME": str(tmp_path)})["sentences"]) == 5
    assert len(fresh_sumd.json(input=article)["sentences"]) == 1


def test_it_holds_none_of_its_first_clients_pipes(fresh_sumd):
    read_end, write_end = os.pipe()
    assert_summarizes(fresh_sumd, pass_fds=[write_end])  # This returns only once stdout and stderr are closed.
    os.close(write_end)
    os.set_blocking(read_end, False)
    assert os.read(read_end, 1) == b""
    os.close(read_end)
    assert fresh_sumd.pid()


def test_it_is_no_child_of_the_editors_relay(fresh_sumd):
    """Editors kill the whole tree of a language server."""
    editor = fresh_sumd.lsp()
    pid = editor.request("sumd/status")["pid"]
    assert int(subprocess.check_output(["ps", "-o", "ppid=", "-p", str(pid)])) != editor.process.pid
    assert os.getsid(pid) != os.getsid(editor.process.pid)


def test_a_daemon_that_cannot_start_is_explained_and_done_without(fresh_sumd, patch):
    patch(daemon="sys.modules['sumd_server.daemon'] = None")
    done = fresh_sumd.run(input=SENTENCE)
    assert (done.returncode, done.stdout) == (0, SENTENCE + "\n")
    [message] = done.stderr.splitlines()
    assert "ModuleNotFoundError" in message
    assert str(fresh_sumd.runtime / "daemon.log") in message


@pytest.mark.parametrize("reason", ["--no-daemon", "no Unix sockets"])
def test_the_stdio_server_gives_the_daemons_answers(fresh_sumd, sumd, patch, article, reason):
    flags = [reason] if reason.startswith("--") else []
    if not flags:  # Take away what the Python docs say that Windows lacks.
        like_windows = """
            import os, signal, socket
            del socket.AF_UNIX, os.fork, os.getuid, os.killpg, signal.SIGKILL, signal.SIGCONT
            sys.modules.update(fcntl=None, resource=None)
        """
        # asyncio's own event loop for Unix needs them, and is not the one that Windows gets.
        patch(client=like_windows, daemon="import asyncio; sys.modules.update(fcntl=None, resource=None)")
    expected = sumd.json("--explain", input=article)
    done = fresh_sumd.run("--json", "--explain", *flags, input=article)
    assert (json.loads(done.stdout), done.stderr) == (expected, "")
    assert fresh_sumd.lsp(*flags).initialize()["serverInfo"]["name"] == "sumd"
    assert not fresh_sumd.runtime.exists()
