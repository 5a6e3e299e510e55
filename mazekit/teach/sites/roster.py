"""The class list: reading it, and writing it out again with the marks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name
from mazekit.teach.sites.file_names import Site
from mazekit.teach.sites.spreadsheets import Row, as_csv, read_table, without_formula

ID_TITLE = re.compile(
    r"(.* )?(id|identifier|login|user ?name|e-?mail( address)?)|(student ?|net|s)id"
    r"|(student|id) (number|no\.?)|学号|用户名"
)
NAME_TITLE = re.compile(r"((full|student|first|last|given|family) ?|sur)?name|student|姓名")
ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class Person(NamedTuple):
    name: str
    ids: tuple[str, ...]  # on a site's own list, the first is the one in its file names
    late: bool = False

    def __str__(self) -> str:
        if self.name and self.ids and self.name != self.ids[0]:
            return f"{self.name} ({self.ids[0]})"
        return self.name or self.ids[0]


@dataclass
class Roster:
    rows: list[Row]
    delimiter: str
    titles: list[str]  # in lower case; none if the list has no header
    people: dict[int, Person]  # by row
    site: Site | None
    notes: list[str]  # what had to be assumed to read it

    def gradebook(self, totals: Mapping[Person, int], possible: int) -> bytes:
        """The roster with the marks added. A person with no total gets an empty cell."""
        rows: list[list[object]] = [[without_formula(cell) for cell in row] for row in self.rows]
        if self.site is Site.MOODLE:
            column = self.titles.index("grade")
        else:
            column = len(rows[0])
            rows = [[*row, ""] for row in rows]
            if self.titles:
                rows[0][column] = free_name("mazekit", self.titles.__contains__)
        for number, row in enumerate(self.rows):
            if (person := self.people.get(number)) and person in totals:
                rows[number][column] = self.as_mark(totals[person], possible)
            elif self.site is Site.CANVAS and "Points Possible" in map(str.strip, row):
                rows[number][column] = possible
        return as_csv(rows, self.delimiter)

    @property
    def maximum(self) -> float | None:
        """What Moodle marks the assignment out of."""
        if self.site is Site.MOODLE and "maximum grade" in self.titles:
            cell = self.rows[min(self.people)][self.titles.index("maximum grade")]
            if re.fullmatch(r"\d+([.,]\d+)?", cell.strip()):
                return float(cell.replace(",", "."))
        return None

    def as_mark(self, total: int, possible: int) -> float:
        if self.maximum in (None, possible) or not possible:
            return total
        return round(total * self.maximum / possible, 2)


def read_roster(file: Path, encoding: str | None = None) -> Roster:
    """Canvas's gradebook export, Moodle's grading worksheet, or a list of ids and names."""
    notes: list[str] = []
    try:
        rows, delimiter = read_table(file, encoding, notes)
        rows, titles = from_the_header(split_if_typed(rows))
        site = site_of(titles)
        people = people_in(rows, titles, site)
        refuse_doubtful_ids(list(people.values()))
    except MazekitError as error:
        raise MazekitError(f"{file}: {error}") from None
    return Roster(rows, delimiter, titles, people, site, notes)


def split_if_typed(rows: list[Row]) -> list[Row]:
    """A typed list may have only a space after each id."""
    if all(len(row) == 1 for row in rows) and all(has_digit(row[0].split()[0]) for row in rows[1:]):
        return [[*row[0].split(maxsplit=1), ""][:2] for row in rows]
    return rows


def has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)


def from_the_header(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """The rows without any headings above them, and the columns' titles."""
    filled = [sum(1 for cell in row if cell.strip()) for row in rows]
    is_wide = sum(cells > 1 for cells in filled) * 2 > len(rows)
    for number, row in enumerate(rows[:10]):
        titles = [" ".join(cell.lower().replace("_", " ").split()) for cell in row]
        if (is_wide and filled[number] == 1) or any(title[:1].isdigit() for title in titles[:2]):
            continue
        if any(ID_TITLE.fullmatch(title) or NAME_TITLE.fullmatch(title) for title in titles):
            return rows[number:], titles
    while is_wide and filled.pop(0) == 1:
        rows = rows[1:]
    numbered = [has_digit("".join(row)) for row in rows]
    if len(rows) > 1 and not numbered[0] and all(numbered[1:]):  # titles in another language
        return rows, [cell.lower() for cell in rows[0]]
    return rows, []


def site_of(titles: list[str]) -> Site | None:
    if {"student", "id", "sis login id"} <= set(titles):
        return Site.CANVAS
    return Site.MOODLE if {"identifier", "grade"} <= set(titles) else None


def people_in(rows: list[Row], titles: list[str], site: Site | None) -> dict[int, Person]:
    body = {n: [" ".join(cell.split()) for cell in row] for n, row in enumerate(rows)}
    if titles:
        body = {n: row for n, row in body.items() if rows[n] != rows[0]}
    id_columns, name_columns = columns(list(body.values()), titles)
    if site:
        id_columns.sort(key=lambda column: titles[column] not in ("id", "identifier"))
    people = {}
    for number, row in body.items():
        ids = [row[column].removesuffix(".0") for column in id_columns if row[column]]
        name = " ".join(row[column] for column in name_columns).strip()
        status = row[titles.index("status")] if "status" in titles else ""
        if site and not row[id_columns[0]]:  # such as Canvas's row of possible points
            continue
        if site is Site.MOODLE:
            ids[0] = ids[0].split()[-1]  # Participant 11
        if ids or name:
            people[number] = Person(name, tuple(ids), late=bool(re.search(r"\blate\b", status)))
    if not people:
        raise MazekitError("this lists nobody; give each student a row with an id and a name")
    return people


def columns(body: list[Row], titles: list[str]) -> tuple[list[int], list[int]]:
    """Those of the ids and of the names: by their titles, or else by where the digits are."""
    used = [n for n, cells in enumerate(zip(*body, strict=True)) if any(cells)]
    ids = [n for n, title in enumerate(titles) if ID_TITLE.fullmatch(title)]
    names = [n for n, title in enumerate(titles) if NAME_TITLE.fullmatch(title)]
    others = [n for n in used if n not in ids + names]
    if not ids:
        ids = [
            n for n in others if len({row[n] for row in body if has_digit(row[n])}) * 2 > len(body)
        ]
        ids = [n for n in ids if not any(" " in row[n] for row in body)]
    if not ids and not names:
        return used[:1], used[1:2] or used[:1]
    return ids, names or [n for n in others if n not in ids][: 1 if titles else 2]


def refuse_doubtful_ids(people: list[Person]) -> None:
    owners: dict[str, Person] = {}
    for person in (person for person in people if person.ids):
        id = person.ids[0]
        if ROUNDED_BY_EXCEL.fullmatch(id):
            raise MazekitError(f"a spreadsheet has rounded an id to {id}; export the list again")
        if (other := owners.setdefault(id, person)) != person:
            raise MazekitError(
                f"{other} and {person} have the same id; give each their own row and id"
            )
