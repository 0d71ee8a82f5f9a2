"""Real VS Code: code-server on a loopback port with the packaged extension, seen through Chromium."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

PATIENCE = 60  # Seconds. Against hangs only.
EXTENSION = Path(__file__).parents[2] / "clients" / "vscode"

_QUIET = {
    "workbench.startupEditor": "none",
    "workbench.tips.enabled": False,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "git.enabled": False,
    "editor.minimap.enabled": False,
    "editor.unicodeHighlight.invisibleCharacters": False,
}


def eventually(read, expected):
    deadline = time.monotonic() + PATIENCE
    while (found := read()) != expected:
        assert time.monotonic() < deadline, f"{found!r} never became {expected!r}"
        time.sleep(0.05)


def launch_browser(playwright, executable):
    """It can look up no host, so it reaches nothing but 127.0.0.1."""
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=executable, args=offline)


def packaged_extension():
    if not (EXTENSION / "node_modules").exists():
        subprocess.run(["npm", "ci"], cwd=EXTENSION, check=True)
    subprocess.run(["npm", "run", "--silent", "package"], cwd=EXTENSION, check=True)
    return EXTENSION / "sumd.vsix"


@contextmanager
def code_server(executable, folder, env, settings):
    """Yields its address. `folder` gets all that it stores."""
    (folder / "user" / "User").mkdir(parents=True)
    (folder / "user" / "User" / "settings.json").write_text(json.dumps(_QUIET | settings))
    command = [executable, "--user-data-dir", folder / "user", "--extensions-dir", folder / "extensions"]
    command += ["--config", folder / "config.yaml", "--disable-telemetry", "--disable-update-check"]
    # Its launcher calls plain `node`, and needs the one that it came with.
    env = env | {"PATH": f"{Path(executable).resolve().parent}{os.pathsep}{env['PATH']}", "EXTENSIONS_GALLERY": "{}"}
    subprocess.run([*command, "--install-extension", packaged_extension()], env=env, check=True, capture_output=True)

    command += ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy", "--disable-workspace-trust"]
    log = folder / "code-server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        eventually(lambda: "HTTP server listening" in log.read_text(), True)
        yield re.search(r"http://127\.0\.0\.1:\d+", log.read_text())[0]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


class Workbench:
    def __init__(self, page, address, file):
        self.page = page
        self.status = page.locator('[id="sumd.sumd.sumd.count"]')
        self.cursor = page.locator('[id="status.editor.selection"]')
        self.hover = page.locator(".monaco-editor .monaco-hover:visible")
        self.extract = page.frame_locator("iframe.webview").frame_locator("#active-frame").locator("a")
        self._editor = page.locator(".editor-instance .view-lines")
        page.set_default_timeout(PATIENCE * 1000)
        payload = json.dumps([["openFile", f"vscode-remote://{urlsplit(address).netloc}{file}"]])
        page.goto(f"{address}/?{urlencode({'folder': file.parent, 'payload': payload})}")
        expect(self._editor).to_be_visible(timeout=3 * PATIENCE * 1000)

    def run(self, title):
        """Through the Command Palette, which lists an extension's commands only once it has found them."""
        row = self.page.locator(".quick-input-list .monaco-list-row .label-name").get_by_text(title, exact=True)
        eventually(lambda: self._offers(title, row), True)
        row.first.click()

    def go_to(self, line, column=1):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f":{line}:{column}")
        expect(self.page.locator(".quick-input-list")).to_contain_text(f"line {line}")
        self.page.keyboard.press("Enter")
        self.until_at(line, column)

    def until_at(self, line, column):
        expect(self.cursor).to_have_text(f"Ln {line}, Col {column}")

    def text(self, *, dimmed=None):
        """What the editor draws, or only its dim or its bright part, with white space collapsed."""
        lines = self._editor.evaluate(
            """(editor, dimmed) => [...editor.children]
                .sort((a, b) => a.offsetTop - b.offsetTop)
                .map(line => [...line.querySelectorAll("span > span")]
                    .filter(piece => dimmed === null || dimmed === getComputedStyle(piece).opacity < 1)
                    .map(piece => piece.textContent).join(""))""",
            dimmed,
        )
        return " ".join(" ".join(lines).split())

    def point_at(self, word):
        """Rests the mouse on the first place where the editor shows a word."""
        x, y = self._editor.evaluate(
            """(editor, word) => {
                const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT), range = new Range();
                while (walker.nextNode() && !walker.currentNode.data.includes(word));
                const start = walker.currentNode.data.indexOf(word);
                range.setStart(walker.currentNode, start);
                range.setEnd(walker.currentNode, start + word.length);
                const box = range.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            word,
        )
        self.page.mouse.move(x, y, steps=3)

    def _offers(self, title, row):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{title}")
        for _ in range(20):
            if row.count():
                return True
            self.page.wait_for_timeout(100)
        self.page.keyboard.press("Escape")
        return False
