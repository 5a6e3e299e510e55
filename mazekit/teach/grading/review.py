"""What an instructor may want to know about a class. Nothing here changes a mark."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mazekit.teach.grading.student import Mark, Report
from mazekit.teach.sites.file_names import lesson_of
from mazekit.teach.sites.matching import spellings, words

PLACEHOLDER = re.compile(r"(your|my)?(full)?(name)?(here)?")
MOST_MISCONCEPTIONS = 3


class Concern(NamedTuple):
    text: str
    reports: list[Report]


class Misconception(NamedTuple):
    text: str
    example: Mark
    reports: list[Report]


def with_status(reports: list[Report], id: str, status: str) -> list[Report]:
    """Those whose answer has this status, the nearest to passing first."""
    found = [report for report in reports if report.marks[id].feedback.status == status]
    return sorted(found, key=lambda report: -closeness(report.marks[id]))


def closeness(mark: Mark) -> float:
    return mark.feedback.cases_right / max(1, mark.feedback.cases_tried)


def misconceptions(reports: list[Report], id: str) -> list[Misconception]:
    """The commonest causes that the checker named, each with a picture if there is one."""
    groups = defaultdict(list)
    for report in with_status(reports, id, "failed"):
        if diagnosis := report.marks[id].feedback.diagnosis:
            groups[diagnosis].append(report)
    found = [
        Misconception(
            text, max((each.marks[id] for each in group), key=lambda m: bool(m.image)), group
        )
        for text, group in groups.items()
    ]
    return sorted(found, key=lambda each: -len(each.reports))[:MOST_MISCONCEPTIONS]


def concerns(reports: list[Report]) -> Iterator[Concern]:
    yield from identical_work(reports)
    for report in reports:
        if report.borrowing:
            files = ", ".join(report.borrowing)
            yield Concern(f"Uses the kit's reference answers, in {files}", [report])
    yield from doubtful_names(reports)


def identical_work(reports: list[Report]) -> Iterator[Concern]:
    groups = defaultdict(list)
    for report in reports:
        for digest in dict.fromkeys(report.digests.values()):
            groups[digest].append(report)
    for group in sorted(groups.values(), key=len):
        if len(group) > 1:
            yield Concern("Identical code in every cell (short answers may agree by chance)", group)


def doubtful_names(reports: list[Report]) -> Iterator[Concern]:
    """A prediction is about a maze that the student's name seeds, so a shared name shares it."""
    owners = defaultdict(list)
    for report in reports:
        for spelling in spellings(re.sub(r" \(.*\)$", "", report.student)):
            owners[spelling].append(report)
    placeholders: list[Report] = []
    users: dict[str, list[Report]] = defaultdict(list)
    for report in reports:
        attempts = (m for m in report.marks.values() if m.feedback.status != "not attempted")
        for name in {" ".join(words(m.name)) for m in attempts if m.name is not None}:
            is_placeholder = PLACEHOLDER.fullmatch(name.replace(" ", ""))
            (placeholders if is_placeholder else users[name]).append(report)
    if placeholders:
        yield Concern("Made a prediction without typing a name", placeholders)
    for name, group in users.items():
        named = owners[name.replace(" ", "")]
        if borrowers := [report for report in group if report not in named]:
            if named:
                yield Concern(f"Typed the name of {named[0].student}", borrowers)
            elif len(group) > 1:
                yield Concern(f"Typed the same name, {name}", group)


def copies_of_a_lesson(report: Report) -> list[str]:
    """Attempts at one lesson that might be several people's, as no site says whose they are."""
    if report.submission.uploads:
        return []
    lessons = {path: lesson_of(path) for path in report.digests}
    copies = Counter(lessons.values())
    return [path for path, lesson in lessons.items() if copies[lesson] > 1]
