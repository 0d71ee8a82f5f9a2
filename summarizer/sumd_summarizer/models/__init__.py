"""Models by name or path: the shipped ones, the user's own, and any file."""

from functools import lru_cache
from pathlib import Path

from platformdirs import user_data_path

from sumd_summarizer import data
from sumd_summarizer.errors import SumdError
from sumd_summarizer.models.base import Model
from sumd_summarizer.models.files import read_model

SHIPPED = data.FOLDER / "models"
SUFFIX = ".npz"


def user_folder() -> Path:
    return user_data_path("sumd", appauthor=False) / "models"


def is_path(model: str) -> bool:
    """A path has a slash or a suffix; anything else is a name."""
    return Path(model).name != model or bool(Path(model).suffix)


def model_path(model: str) -> Path:
    """Where a model is, or would be, kept."""
    if is_path(model):
        return Path(model).expanduser()
    shipped = SHIPPED / f"{model}{SUFFIX}"
    return shipped if shipped.exists() else user_folder() / shipped.name


def available_models() -> list[str]:
    names = (path.stem for folder in (SHIPPED, user_folder()) for path in sorted(folder.glob(f"*{SUFFIX}")))
    return sorted(dict.fromkeys(names), key=lambda name: name != "default")


def load_model(model: str) -> Model:
    """The same object each time, until the file changes."""
    try:
        path = model_path(model)
        status = path.stat()
    except (OSError, ValueError, RuntimeError):
        known = "" if is_path(model) else f"; choose from {', '.join(available_models())}"
        raise SumdError(f"there is no model {model!r}{known}") from None
    if not path.is_file():
        raise SumdError(f"{path}: not a model file")
    return _load(path.absolute(), (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _load(path: Path, _version: tuple[int, ...]) -> Model:
    return read_model(path)
