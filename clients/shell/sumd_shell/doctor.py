"""`sumd doctor`: checks each part by using it, and says what to do about a fault."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from sumd_server.wire import SUMMARIZE
from sumd_shell.link import Link, ServerLost
from sumd_shell.servers import HAS_DAEMON, child_link, started_daemon
from sumd_shell.terminal import BOLD, GREEN, RED, Failure, Parser, printable, styled

REINSTALL = "install sumd again, from the same path or git URL, with `uv tool install --reinstall`"
SAMPLE = "The river floods the town. The marshes once held the river. Restoring them would help."

# In a child, since a broken compiled library can take its process with it.
_LOAD_EVERYTHING = """
import importlib, sumd_server.server, sumd_summarizer.appraisal, sumd_summarizer.readers
for known in sumd_summarizer.readers.FORMATS:
    importlib.import_module(f"sumd_summarizer.readers.{known.module}")
sumd_summarizer.appraisal.warm_up()
"""


class Finding(NamedTuple):
    fact: str
    remedy: str | None = None  # Only a fault has one.


def run(arguments: list[str]) -> int:
    Parser("sumd doctor", description="Check the installation, settings, models and daemon.").parse_args(arguments)
    if not _report("installation", _installation):
        return 1  # The other checks need the library.
    sound = [_report("settings", _settings), _report("models", _models), _report("daemon", _daemon)]
    return 0 if all(sound) else 1


def _report(part: str, check: Callable[[], Iterator[Finding]]) -> bool:
    print(styled(part, BOLD), flush=True)
    findings = list(check())
    for fact, remedy in findings:
        print(f"  {styled('FAULT', RED) if remedy else styled('ok   ', GREEN)} {printable(fact)}")
        if remedy:
            print(f"        to mend it: {printable(remedy)}")
    return not any(finding.remedy for finding in findings)


def _installation() -> Iterator[Finding]:
    yield Finding(f"sumd {version('sumd-lsp')} on Python {platform.python_version()}, in {sys.prefix}")
    loading = subprocess.run([sys.executable, "-P", "-c", _LOAD_EVERYTHING], capture_output=True)
    if loading.returncode:
        cause = loading.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        yield Finding(f"the library does not load: {cause or f'exit status {loading.returncode}'}", REINSTALL)
    else:
        yield Finding("the readers, WordNet and the tagger load")
    found = shutil.which("sumd")
    folder = Path(sys.argv[0]).absolute().parent
    yield Finding(f"editors will run {found}" if found else f"not on PATH, so give editors its folder, {folder}")


def _settings() -> Iterator[Finding]:
    from sumd_server.settings import config_path, read_config
    from sumd_summarizer.errors import SumdError
    from sumd_summarizer.models import load_model
    from sumd_summarizer.options import Options

    try:
        load_model(Options.parse(read_config()).model)
    except SumdError as error:
        yield Finding(str(error), f"correct or delete {config_path()}")
    else:
        yield Finding(f"{config_path()} {'is valid' if config_path().exists() else 'is absent, so defaults apply'}")


def _models() -> Iterator[Finding]:
    from sumd_summarizer import SumdError, summarize
    from sumd_summarizer.models import SHIPPED, available_models, model_path

    for name in available_models():
        try:
            summarize(SAMPLE, model=name)
        except SumdError as error:
            path = model_path(name)
            yield Finding(str(error), REINSTALL if path.parent == SHIPPED else f"train it again, or delete {path}")
        else:
            yield Finding(name)


def _daemon() -> Iterator[Finding]:
    if not HAS_DAEMON:
        yield Finding("this system has no Unix sockets, so each call runs a server of its own")
        yield _trial(child_link())
        return
    try:
        daemon = started_daemon()
    except Failure as failure:
        yield Finding(str(failure), "remove that cause; until then sumd works, but starts slowly each time")
        return
    yield Finding(f"process {daemon.status['pid']} listens on {daemon.address.socket}")
    yield Finding(f"its log is {daemon.address.log}")
    yield _trial(daemon.link())


def _trial(link: Link) -> Finding:
    remedy = "mend any fault above; otherwise run `sumd daemon stop`, and report the log if this comes back"
    link.send({"id": 1, "method": SUMMARIZE, "params": {"text": SAMPLE}})
    try:
        while (response := link.receive()).get("id") != 1:
            pass
    except ServerLost:
        return Finding("it crashed on a sample text", remedy)
    if "error" in response:
        return Finding(f"it cannot summarize: {response['error']['message']}", remedy)
    return Finding("it summarizes a sample text")
