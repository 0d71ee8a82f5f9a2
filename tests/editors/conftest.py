"""Real editors and a real browser, and a text whose extract is known: the `lead` model takes the first sentences."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from workbench import PATIENCE, launch_browser


class Notes:
    lines = (
        "# Launch notes 🚀",
        "",
        "An introduction that nobody selects. It has two sentences.",
        "",
        "## Plan",
        "",
        "The 👩‍🚀 crew lands the rocket on Friday. Café 🍰 owners feed the crew",
        "for free. The 🌧 weather may delay the rocket. Nobody minds a delay.",
        "",
        "## Afterwards",
        "",
        "The rocket goes to a museum. Children may climb on it.",
    )
    selected = (
        "The 👩‍🚀 crew lands the rocket on Friday.",
        "Café 🍰 owners feed the crew for free.",
        "The 🌧 weather may delay the rocket.",
        "Nobody minds a delay.",
    )
    data = "".join(f"{line}\r\n" for line in lines).encode()


@pytest.fixture(scope="session")
def notes():
    """Markdown with emoji and CRLF. Lines 7 and 8 hold the four `selected` sentences."""
    return Notes


@pytest.fixture(scope="session")
def program():
    def find(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="module")
def browser(program):
    expect.set_options(timeout=PATIENCE * 1000)
    executable = program("chromium")
    with sync_playwright() as playwright:
        yield launch_browser(playwright, executable)
