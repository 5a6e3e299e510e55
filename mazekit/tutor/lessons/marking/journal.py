"""The file in which a worker tells the supervisor what it is doing, as a line of JSON each time.

stage, seconds      what is running now, and how long it may take in all
problem             a sentence for the student
mark                the result so far for one exercise
passed_at_the_end   an exercise that failed at its check, but passed after the later cells had run
unmarked            why an exercise could not be marked, through no fault of the student
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mazekit.tutor.lessons.marking.marks import Mark, mark_from_json

Journal = list[dict[str, Any]]

START, END = "start", "end"
START_SECONDS = 60


class JournalWriter:
    def __init__(self, file: Path, skip: Mapping[str, str]) -> None:
        self.file = file.open("a", encoding="utf-8", buffering=1)
        self.skip = skip  # the stages in which earlier tries ended, and how
        self.current = {"stage": START, "seconds": START_SECONDS}
        self.latest: dict[str, object] = {}

    def note(self, **entry: object) -> None:
        if entry != self.latest:
            self.file.write(json.dumps(entry) + "\n")
        self.latest = entry

    @contextmanager
    def stage(self, name: str, seconds: float) -> Iterator[bool]:
        """Announce a stage. Returns False if it must be left out."""
        if name in self.skip:
            self.note(problem=f"{name} {self.skip[name]}, so it was left out.")
            yield False
            return
        outer, self.current = self.current, {"stage": name, "seconds": seconds}
        self.note(**self.current)
        try:
            yield True
        finally:
            self.current = outer
            self.note(**outer)


class JournalReader:
    """Follows a journal as it grows."""

    def __init__(self, file: Path) -> None:
        self.file, self.offset = file, 0
        self.entries: Journal = []
        self.stage, self.seconds = START, START_SECONDS

    def catch_up(self) -> None:
        with self.file.open("rb") as file:
            file.seek(self.offset)
            *lines, _ = file.read().split(b"\n")  # the last may be half written
        self.offset += sum(len(line) + 1 for line in lines)
        for entry in map(json.loads, lines):
            if "stage" in entry:
                self.stage, self.seconds = entry["stage"], entry.get("seconds", START_SECONDS)
            else:
                self.entries.append(entry)


def marks_in(journal: Journal) -> dict[str, Mark]:
    """The last mark for each exercise."""
    marks = {}
    for entry in journal:
        if "mark" in entry:
            mark = mark_from_json(entry["mark"])
            marks[mark.feedback.exercise] = mark
    return marks


def remarks_in(journal: Journal, kind: str) -> list[str]:
    """The texts of the entries of one kind, such as "problem", each of them once."""
    return list(dict.fromkeys(entry[kind] for entry in journal if kind in entry))
