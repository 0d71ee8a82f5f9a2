"""Puts measured tables into the pages under docs/."""

import re
from pathlib import Path


def put_table(page: Path, name: str, table: str) -> None:
    """It replaces what is between two comments with its name."""
    between = f"(?s)(?<=<!-- {name} -->\n).*(?=<!-- end of {name} -->)"
    page.write_text(re.sub(between, table, page.read_text("utf-8")), "utf-8")
