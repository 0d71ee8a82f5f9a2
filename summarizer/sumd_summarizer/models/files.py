"""A model on disk: one npz archive of plain arrays, with its card as JSON. Nothing in it is ever run."""

import json
import os
import zipfile
import zlib
from dataclasses import asdict
from pathlib import Path

import numpy as np

from sumd_summarizer.errors import SumdError
from sumd_summarizer.models.base import Card, Model
from sumd_summarizer.models.linear import LinearModel

FORMAT_VERSION = 1
KINDS: dict[str, type[Model]] = {"linear": LinearModel}
_LARGEST = 200_000_000  # Bytes, unpacked.


def write_model(model: Model, path: Path) -> None:
    """Replace the file in one step, so that a reader or an interruption never meets half a model."""
    kind = next(name for name, known in KINDS.items() if type(model) is known)
    header = json.dumps({"format_version": FORMAT_VERSION, "kind": kind, **asdict(model.card)})
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with unfinished.open("wb") as file:
            np.savez_compressed(
                file, allow_pickle=False, header=np.frombuffer(header.encode(), np.uint8), **model.arrays()
            )
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def read_model(path: Path) -> Model:
    try:
        with np.lib.npyio.NpzFile(path, allow_pickle=False) as stored, zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST:
                raise ValueError("too large")
            header = json.loads(stored["header"].tobytes())
            if (version := header.pop("format_version")) > FORMAT_VERSION:
                raise SumdError(f"{path}: the model is in format {version}, which needs a newer sumd")
            arrays = {name: stored[name] for name in stored if name != "header"}
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise ValueError("not numbers")
        kind = KINDS[header.pop("kind")]
        model = kind.from_arrays(Card(**header | {"features": tuple(header["features"])}), arrays)
        # Scoring a blank sentence shows at once whether the features exist and the arrays fit together.
        model.contributions(np.zeros((1, len(model.features)), np.float32), np.array([0]))
    except OSError as error:
        raise SumdError(f"{path}: cannot read the model: {error.strerror or error}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, AttributeError, MemoryError):
        raise SumdError(f"{path}: the model is damaged, or is not a sumd model") from None
    return model
