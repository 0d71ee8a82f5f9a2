"""The packaged extension in real VS Code, against the real daemon. It is slow to start, so one window does it all."""

import json
import os
import re
import signal
from contextlib import contextmanager

from playwright.sync_api import expect
from workbench import Workbench, code_server, eventually


def test_the_extension(program, browser, fresh_sumd, notes, tmp_path):
    program("npm")
    workspace = tmp_path / "workspace"
    (workspace / ".vscode").mkdir(parents=True)
    (workspace / ".vscode" / "settings.json").write_text(json.dumps({"sumd.path": "/the/workspace/may/not/choose"}))
    (file := workspace / "notes.md").write_bytes(notes.data)
    # sumd is where uv and pipx put it, and not on PATH.
    (fresh_sumd.home / ".local" / "bin").mkdir(parents=True)
    (fresh_sumd.home / ".local" / "bin" / "sumd").symlink_to(fresh_sumd.executable)
    folders = [folder for folder in os.get_exec_path() if not os.path.exists(f"{folder}/sumd")]  # noqa: PTH110
    env = fresh_sumd.env | {"PATH": os.pathsep.join(folders)}

    settings = {"sumd.model": "lead", "sumd.sentences": 1}
    with code_server(program("code-server"), tmp_path, env, settings) as address, watched(browser, tmp_path) as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        bench = Workbench(page, address, file)
        eventually(bench.text, words(notes.lines))
        assert fresh_sumd.pid() is None

        select_summarize_hover_and_lengthen(bench, notes)
        outlive_the_daemon(bench, notes, fresh_sumd)
        read_the_extract(bench, notes)
        bench.run("sumd: Clear summary")
        until_cleared(bench, notes)
        outline_and_query(bench, notes, fresh_sumd)
        insert_and_undo(bench, notes)
        expect(page.locator(".notification-toast", has_text="sumd")).to_have_count(0)
    assert file.read_bytes() == notes.data


@contextmanager
def watched(browser, folder):
    with browser.new_page() as page:
        try:
            yield page
        except Exception:
            page.screenshot(path=folder / "failure.png")
            print(f"The window was saved as {folder / 'failure.png'}")
            raise


def words(pieces):
    return " ".join(" ".join(pieces).split())


def until_chosen(bench, notes, length):
    expect(bench.status).to_have_text(f"{length} of 4 sentences")
    eventually(lambda: bench.text(dimmed=True), words(notes.selected[length:]))


def until_cleared(bench, notes):
    eventually(lambda: bench.text(dimmed=False), words(notes.lines))
    expect(bench.status).to_be_hidden()
    expect(bench.page.locator(".tab.dirty")).to_have_count(0)


def select_summarize_hover_and_lengthen(bench, notes):
    page = bench.page
    bench.go_to(7)
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Shift+End")
    bench.run("sumd: Summarize selection")
    until_chosen(bench, notes, 1)
    expect(page.locator('[id="status.problems"]')).to_have_text(re.compile(r"^\s*0\s+0\s*$"))

    bench.point_at("weather")
    expect(bench.hover).to_contain_text("Not chosen · rank 3 of 4")
    page.mouse.move(0, 0)

    page.keyboard.press("Alt+=")
    page.keyboard.press("Alt+=")
    until_chosen(bench, notes, 3)


def outlive_the_daemon(bench, notes, sumd):
    os.kill(sumd.pid(), signal.SIGKILL)
    bench.page.keyboard.press("Alt+-")
    until_chosen(bench, notes, 2)
    os.kill(sumd.pid(), signal.SIGKILL)
    bench.run("Show or Focus Hover")
    expect(bench.hover).to_contain_text("Chosen · rank 1 of 4")
    bench.page.keyboard.press("Escape")


def read_the_extract(bench, notes):
    bench.page.keyboard.press("Alt+.")
    expect(bench.cursor).not_to_have_text("Ln 7, Col 1")
    place = bench.cursor.inner_text()
    assert place.startswith("Ln 7,")
    bench.page.keyboard.press("Alt+,")
    bench.until_at(7, 1)

    bench.status.click()
    expect(bench.extract).to_have_text(list(notes.selected[:2]))
    bench.extract.last.click()
    expect(bench.cursor).to_have_text(place)

    bench.run("sumd: Copy summary")
    copied = "".join(f"{sentence}\n" for sentence in notes.selected[:2])
    eventually(lambda: bench.page.evaluate("navigator.clipboard.readText()"), copied)

    bench.run("sumd: Summarize document")
    expect(bench.status).to_have_text("1 of 8 sentences")
    bench.run("sumd: Fold or unfold the rest")
    eventually(bench.text, words([notes.lines[0], notes.lines[2]]))
    bench.run("sumd: Longer summary")
    bench.run("sumd: Longer summary")
    eventually(bench.text, words([notes.lines[0], notes.lines[2], notes.lines[6]]))


def outline_and_query(bench, notes, sumd):
    def chosen_by_the_shell(*options):
        return [s["text"] for s in sumd.json("-f", "md", "-m", "lead", *options, input=notes.data)["sentences"]]

    bench.run("sumd: Summarize by section")
    expect(bench.extract).to_have_text(chosen_by_the_shell("--by-section"))
    bench.run("sumd: Summarize for a question…")
    expect(bench.page.locator(".quick-input-message")).to_contain_text("A question or a topic")
    bench.page.keyboard.type("museum\n")
    expect(bench.extract).to_have_text(chosen_by_the_shell("-n", "1", "-q", "museum"))


def insert_and_undo(bench, notes):
    bench.run("sumd: Insert summary as TL;DR")
    eventually(lambda: bench.text(dimmed=False).startswith(f"{notes.lines[0]} > **TL;DR** > > - "), True)
    eventually(lambda: bench.text(dimmed=True), "")
    bench.page.keyboard.press("ControlOrMeta+z")
    until_cleared(bench, notes)
