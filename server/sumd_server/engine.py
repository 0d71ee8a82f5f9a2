"""What every connection shares: the threads that run the library, and the cache of its work."""

import asyncio
import hashlib
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from cachetools import TTLCache

from sumd_summarizer.appraisal import Appraisal, appraise
from sumd_summarizer.models import load_model
from sumd_summarizer.options import Options

CACHE_BYTES = 48_000_000
CACHE_SECONDS = 15 * 60
LONG_CONTENT = 200_000

T = TypeVar("T")


@dataclass(frozen=True)
class Source:
    """Something to summarize: a text or a file's bytes, whole or only `within` two offsets."""

    content: str | bytes
    name: str | None = None
    editor_language: str | None = None
    within: tuple[int, int] | None = None

    def fingerprint(self) -> Hashable:
        data = self.content.encode(errors="surrogatepass") if isinstance(self.content, str) else self.content
        return hashlib.sha256(data).digest(), type(self.content), self.name, self.editor_language, self.within


class Engine:
    """Call it from the event loop only."""

    def __init__(self) -> None:
        self.cache: TTLCache[Hashable, Appraisal] = TTLCache(CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda a: a.nbytes)
        self.clients = 0
        self.jobs: set[object] = set()  # Waiting for a thread, or running in one.
        # Long texts queue apart, so that short ones never wait for them and few are in memory at once.
        self._short_lane = ThreadPoolExecutor(4)
        self._long_lane = ThreadPoolExecutor(2)

    async def run(self, work: Callable[[], T]) -> T:
        """Do quick work, such as choosing from an appraisal, off the event loop."""
        return await self._run_in(self._short_lane, work)

    async def appraise(
        self, source: Source, options: Options, on_progress: Callable[[float], object] | None = None
    ) -> Appraisal:
        """Cancelling this drops the work. `on_progress` gets the fraction done, on the event loop."""
        model, fingerprint = await self.run(lambda: (load_model(options.model), source.fingerprint()))
        key = (fingerprint, options.for_appraisal, model)
        if (cached := self.cache.get(key)) is not None:
            return cached

        loop = asyncio.get_running_loop()
        unwanted = threading.Event()

        def checkpoint(fraction: float) -> None:
            if unwanted.is_set():
                raise asyncio.CancelledError
            if on_progress:
                loop.call_soon_threadsafe(on_progress, fraction)

        def work() -> Appraisal:
            return appraise(
                source.content,
                options.for_appraisal,
                model,
                name=source.name,
                editor_language=source.editor_language,
                within=source.within,
                checkpoint=checkpoint,
            )

        try:
            lane = self._long_lane if len(source.content) > LONG_CONTENT else self._short_lane
            appraisal = await self._run_in(lane, work)
        finally:
            unwanted.set()
        if appraisal.nbytes <= self.cache.maxsize:
            self.cache[key] = appraisal
        return appraisal

    async def _run_in(self, lane: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        job = lane.submit(work)
        self.jobs.add(job)
        job.add_done_callback(self.jobs.discard)
        return await asyncio.wrap_future(job)
