"""The settings that an editor sends."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from sumd_server.settings import SETTINGS
from sumd_server.wire import Json, located_model
from sumd_summarizer.errors import OptionError
from sumd_summarizer.options import Options

NAMES = (*SETTINGS, "diagnostics", "hover")


@dataclass(frozen=True)
class Preferences:
    options: Json = field(default_factory=dict)
    diagnostics: bool = True
    always_hover: bool = False

    @classmethod
    def parse(cls, settings: Json, folder: Path) -> Self:
        """A model's path is relative to `folder`."""
        for name in settings:
            if name not in NAMES:
                raise OptionError(f"unknown setting {name!r}; choose from {', '.join(NAMES)}")
        options = {name: value for name, value in settings.items() if value not in (None, "")}
        diagnostics, hover = options.pop("diagnostics", True), options.pop("hover", "summary")
        if not isinstance(diagnostics, bool):
            raise OptionError(f"diagnostics must be true or false, not {diagnostics!r}")
        if hover not in ("summary", "always"):
            raise OptionError(f'hover must be "summary" or "always", not {hover!r}')
        model = Options.parse(options).model
        if "model" in options:
            options["model"] = located_model(model, folder)
        return cls(options, diagnostics, hover == "always")


def ours(settings: object) -> Json | None:
    """Some editors send every server's settings, each under its name, and some send just ours."""
    match settings:
        case {"sumd": dict(section)}:
            return section
        case dict() if not all(isinstance(value, dict) for value in settings.values()):
            return settings
    return None
