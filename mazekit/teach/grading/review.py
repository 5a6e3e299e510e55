"""What an instructor may want to know about a class. Nothing here changes a mark."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mazekit.teach.grading.borrowed_code import is_worked_solution, kits_algorithms_in
from mazekit.teach.grading.final_marks import Standing
from mazekit.teach.sites.file_names import lesson_of
from mazekit.teach.sites.matching import spellings, words
from mazekit.tutor.lessons.marking.marks import Mark

PLACEHOLDER = re.compile(r"(your|my)?(full)?(name)?(here)?")
MOST_MISCONCEPTIONS = 3


class Concern(NamedTuple):
    text: str
    standings: list[Standing]


class Misconception(NamedTuple):
    text: str
    example: Mark
    standings: list[Standing]


def with_status(standings: list[Standing], id: str, status: str) -> list[Standing]:
    """Those whose answer has this status, the nearest to passing first."""
    found = [standing for standing in standings if standing.marks[id].feedback.status == status]
    return sorted(found, key=lambda standing: -closeness(standing.marks[id]))


def requirement_counts(standings: list[Standing], id: str) -> dict[str, Counter[bool | None]]:
    """For each requirement, how many of the students who tried met it, and how many did not."""
    counts: dict[str, Counter[bool | None]] = defaultdict(Counter)
    for standing in standings:
        for title, met in standing.marks[id].feedback.requirements:
            counts[title][met] += 1
    return counts


def closeness(mark: Mark) -> float:
    return mark.feedback.cases_right / max(1, mark.feedback.cases_tried)


def misconceptions(standings: list[Standing], id: str) -> list[Misconception]:
    """The commonest causes that the checker named, each with a picture if there is one."""
    groups = defaultdict(list)
    for standing in with_status(standings, id, "failed"):
        if diagnosis := standing.marks[id].feedback.diagnosis:
            groups[diagnosis].append(standing)
    found = [
        Misconception(
            text, max((each.marks[id] for each in group), key=lambda m: bool(m.image)), group
        )
        for text, group in groups.items()
    ]
    return sorted(found, key=lambda each: -len(each.standings))[:MOST_MISCONCEPTIONS]


def concerns(standings: list[Standing]) -> Iterator[Concern]:
    yield from identical_work(standings)
    for standing in standings:
        if files := [path for report in standing.reports for path in report.borrowing]:
            yield Concern(f"Uses the kit's reference answers, in {', '.join(files)}", [standing])
    yield from borrowed_answers(standings)
    yield from doubtful_names(standings)


def identical_work(standings: list[Standing]) -> Iterator[Concern]:
    """The members of a group share one submission, which is no cause for concern."""
    groups: dict[str, dict[object, Standing]] = defaultdict(dict)
    for standing in standings:
        for report in standing.reports:
            for digest in report.digests.values():
                groups[digest].setdefault(report, standing)
    for group in sorted(groups.values(), key=len):
        if len(students := list(dict.fromkeys(group.values()))) > 1:
            text = "Identical code in every cell (short answers may agree by chance)"
            yield Concern(text, students)


def borrowed_answers(standings: list[Standing]) -> Iterator[Concern]:
    groups = defaultdict(list)
    for standing in standings:
        for id, mark in standing.marks.items():
            if mark.feedback.passed and (names := kits_algorithms_in(id, mark.source)):
                groups[f"{id} calls the kit's own {' and '.join(names)}"].append(standing)
            elif mark.feedback.passed and is_worked_solution(id, mark.source):
                text = f"{id} is the bundled lesson's worked solution, or its outline filled in"
                groups[text].append(standing)
    return (Concern(text, group) for text, group in groups.items())


def doubtful_names(standings: list[Standing]) -> Iterator[Concern]:
    """A prediction is about a maze that the student's name seeds, so a shared name shares it."""
    owners = defaultdict(list)
    for standing in standings:
        for spelling in spellings(re.sub(r" \(.*\)$", "", standing.student)):
            owners[spelling].append(standing)
    placeholders: list[Standing] = []
    users: dict[str, list[Standing]] = defaultdict(list)
    for standing in standings:
        attempts = (m for m in standing.marks.values() if m.feedback.status != "not attempted")
        for name in {" ".join(words(m.name)) for m in attempts if m.name is not None}:
            is_placeholder = PLACEHOLDER.fullmatch(name.replace(" ", ""))
            (placeholders if is_placeholder else users[name]).append(standing)
    if placeholders:
        yield Concern("Made a prediction without typing a name", placeholders)
    for name, group in users.items():
        named = owners[name.replace(" ", "")]
        teammates = [each for each in group if named and each.reports == named[0].reports]
        if borrowers := [each for each in group if each not in named + teammates]:
            if named:
                yield Concern(f"Typed the name of {named[0].student}", borrowers)
            elif any(each.reports != group[0].reports for each in group):
                yield Concern(f"Typed the same name, {name}", group)


def copies_of_a_lesson(standing: Standing) -> list[str]:
    """Attempts at one lesson that might be several people's, as no site says whose they are."""
    if standing.uploads:
        return []
    paths = [path for report in standing.latest for path in report.digests]
    copies = Counter(map(lesson_of, paths))
    return [path for path in paths if copies[lesson_of(path)] > 1]
