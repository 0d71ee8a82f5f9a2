"""The user's config.toml. It is read for each request, so a change applies at once."""

import os
import tomllib
from pathlib import Path

from platformdirs import user_config_path

from sumd_server.wire import located_model
from sumd_summarizer.errors import OptionError
from sumd_summarizer.options import Options

SETTINGS = ("sentences", "words", "ratio", "chars", "model", "language", "keywords")


def config_path() -> Path:
    return user_config_path("sumd", appauthor=False) / "config.toml"


def read_config() -> dict[str, object]:
    path = config_path()
    if not os.access(path, os.F_OK):  # Also when the home folder is closed to us.
        return {}
    try:
        return _checked(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.parent)
    except OSError as error:
        raise OptionError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise OptionError(f"{path}: must be saved as UTF-8") from None
    except ValueError as error:
        raise OptionError(f"{path}: {error}") from None


def _checked(settings: dict[str, object], folder: Path) -> dict[str, object]:
    for name in settings:
        if name not in SETTINGS:
            raise OptionError(f"unknown setting {name!r}; choose from {', '.join(SETTINGS)}")
    return settings | {"model": located_model(Options.parse(settings).model, folder)}
