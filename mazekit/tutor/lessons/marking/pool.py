"""Marking several pieces of work at a time, with a progress bar."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")


class Pool(Generic[Result]):
    """Its threads only wait for workers, which stop when `cancelled` is set."""

    def __init__(self, jobs: int, cancelled: threading.Event) -> None:
        self.jobs = jobs
        self.cancelled = cancelled
        self.results: dict[int, Result] = {}  # by the item's position

    def run(
        self, work: Callable[[Item], Result], items: Sequence[Item], title: str, unit: str
    ) -> list[Result]:
        with (
            ThreadPoolExecutor(self.jobs) as threads,
            tqdm(desc=title, total=len(items), unit=unit, disable=None) as bar,
        ):
            try:
                positions = {threads.submit(work, item): n for n, item in enumerate(items)}
                waiting = set(positions)
                while waiting:
                    done, waiting = wait(waiting, 0.2)  # on Windows, a longer wait ignores Ctrl+C
                    for future in done:
                        self.results[positions[future]] = future.result()
                        bar.update()
            finally:
                self.cancelled.set()
                threads.shutdown(cancel_futures=True)
        return self.finished()

    def finished(self) -> list[Result]:
        """The results so far, in the order of their items."""
        return [self.results[position] for position in sorted(self.results)]
