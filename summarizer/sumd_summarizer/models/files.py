"""A model on disk: one npz archive of plain arrays, with its card as JSON. Nothing in it is ever run."""

import json
import os
import zipfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from sumd_summarizer.arrays import Numbers
from sumd_summarizer.errors import SumdError
from sumd_summarizer.features import REGISTRY
from sumd_summarizer.models.base import Card, Model
from sumd_summarizer.models.bayes import BayesModel
from sumd_summarizer.models.boosted import BoostedModel
from sumd_summarizer.models.c45 import C45Model
from sumd_summarizer.models.linear import LinearModel

FORMAT_VERSION = 1
KINDS: dict[str, type[Model]] = {"linear": LinearModel, "bayes": BayesModel, "c45": C45Model, "boosted": BoostedModel}
_LARGEST = 200_000_000  # Bytes, unpacked.
_LARGEST_NUMBER = 1e30  # So that no sum of them overflows.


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
        with zipfile.ZipFile(path) as archive, np.load(path, allow_pickle=False) as stored:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST:
                raise ValueError("too large")
            header = json.loads(stored["header"].tobytes())
            if (version := header.pop("format_version")) > FORMAT_VERSION:
                raise SumdError(f"{path}: the model is in format {version}, which needs a newer sumd")
            arrays = {name: stored[name] for name in stored if name != "header"}
        if not all(map(_is_plain, arrays.values())):
            raise ValueError("not numbers")
        kind, card = header.pop("kind"), _card(header)
        known = REGISTRY.keys() | KINDS.get(kind, Model).own_features
        if unknown := [kind] * (kind not in KINDS) + [name for name in card.features if name not in known]:
            raise SumdError(f"{path}: the model uses {unknown[0][:50]!r}, so it is damaged or needs a newer sumd")
        with np.errstate(all="raise", under="ignore"):
            model = KINDS[kind].from_arrays(card, arrays)
            # Scoring a blank sentence shows at once whether the arrays fit together.
            model.contributions(np.zeros((1, len(model.features)), np.float32), np.array([0]))
    except SumdError:
        raise
    except OSError as error:
        raise SumdError(f"{path}: cannot read the model: {error.strerror or error}") from None
    except Exception:  # Between them, zipfile, its codecs, numpy and json raise a dozen kinds for a damaged file.
        raise SumdError(f"{path}: the model is damaged, or is not a sumd model") from None
    return model


def _is_plain(array: Numbers) -> bool:
    return array.dtype.kind in "biuf" and float(np.abs(array).max(initial=0)) < _LARGEST_NUMBER


def _card(header: dict[str, Any]) -> Card:
    card = replace(Card(**header), features=tuple(header["features"]))
    counts_are_whole = all(type(count) is int for count in card.corpora.values())
    if not (isinstance(card.learner, str) and counts_are_whole and 0 < len(card.features) == len(set(card.features))):
        raise ValueError("not a card")
    return card
