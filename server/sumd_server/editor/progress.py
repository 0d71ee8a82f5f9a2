"""Tells an editor how far the work on a long text has come, and lets its user stop it."""

import asyncio
import uuid
from typing import Self

from lsprotocol import types

from sumd_server.session import Session


class ProgressBar:
    """It appears with the first report, so an answer from the cache shows none."""

    def __init__(self, session: Session, token: types.ProgressToken | None, *, may_create: bool) -> None:
        self._progress = session.work_done_progress
        self._task = asyncio.current_task()
        self._token = token
        self._may_create = may_create and token is None
        self._percentage: int | None = None
        self._finished = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._finished = True
        if self._token is not None and self._percentage is not None:
            self._progress.end(self._token, types.WorkDoneProgressEnd())

    def report(self, fraction: float) -> None:
        if self._finished:
            return
        percentage = int(fraction * 20) * 5
        if self._may_create:
            self._may_create = False
            token = str(uuid.uuid4())
            self._progress.create(token, lambda _: self._begin(token, percentage))
        elif self._token is not None and self._percentage is None:
            self._begin(self._token, percentage)
        elif self._token is not None and percentage != self._percentage:
            self._percentage = percentage
            self._progress.report(self._token, types.WorkDoneProgressReport(percentage=percentage))

    def _begin(self, token: types.ProgressToken, percentage: int) -> None:
        if self._finished:
            del self._progress.tokens[token]
            return
        self._token, self._percentage = token, percentage
        self._progress.begin(token, types.WorkDoneProgressBegin("Summarizing", cancellable=True, percentage=percentage))
        self._progress.tokens[token].add_done_callback(lambda _: self._task and self._task.cancel())
