"""Makes the README's picture: uv run tests/editors/screenshot.py

It needs code-server, chromium and npm on PATH. The editor's font is Debian's fonts-jetbrains-mono.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from workbench import PATIENCE, Workbench, code_server, launch_browser

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SUMD = Path(sys.executable).with_name("sumd")
SETTINGS = {
    "workbench.colorTheme": "Dark Modern",
    "window.commandCenter": False,
    "workbench.layoutControl.enabled": False,
    "breadcrumbs.enabled": False,
    "editor.fontFamily": "JetBrains Mono, monospace",
    "editor.fontSize": 14,
    "editor.renderLineHighlight": "none",
    "editor.stickyScroll.enabled": False,
}


def photograph(page, address, document, env):
    bench = Workbench(page, address, document)
    bench.run("sumd: Summarize document")
    bench.status.click()  # Opens the list.
    expect(bench.extract.first).to_be_visible()
    listed = subprocess.run([SUMD, "--json", document], env=env, capture_output=True, check=True)
    sentences = json.loads(listed.stdout)["sentences"]
    # The hover opens above its sentence, so take one that has dim text there.
    sentence = next((s for s in sentences if 12 < s["line"] < 34), sentences[0])
    bench.go_to(sentence["line"], sentence["column"])
    start = page.locator(".editor-instance .cursor").bounding_box()
    bench.go_to(2)
    page.mouse.move(start["x"] + 20, start["y"] + start["height"] / 2, steps=3)
    expect(bench.hover).to_contain_text("Chosen")
    page.wait_for_timeout(1500)  # For the fades to end.
    page.screenshot(path=IMAGES / "vscode.png")


def main():
    missing = [name for name in ("code-server", "chromium", "npm") if not shutil.which(name)]
    if missing:
        sys.exit(f"not on PATH: {', '.join(missing)}")
    expect.set_options(timeout=PATIENCE * 1000)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (folder / "designs").mkdir()
        document = Path(shutil.copy(IMAGES / "job-queue.md", folder / "designs"))
        env = os.environ | {"HOME": name, "XDG_CONFIG_HOME": name, "SUMD_RUNTIME_DIR": f"{name}/run"}
        (folder / ".local" / "bin").mkdir(parents=True)
        (folder / ".local" / "bin" / "sumd").symlink_to(SUMD)
        browser = launch_browser(playwright, shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1240, "height": 800}, device_scale_factor=1.5, color_scheme="dark")
        try:
            with code_server(shutil.which("code-server"), folder, env, SETTINGS) as address:
                photograph(page, address, document, env)
        finally:
            subprocess.run([SUMD, "daemon", "stop"], env=env, capture_output=True)


if __name__ == "__main__":
    main()
