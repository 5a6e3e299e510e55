"""The class list: who is on it, and which course site it comes from."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.teach.sites.file_names import Site
from mazekit.teach.sites.spreadsheets import Row, read_table

ID_TITLE = re.compile(
    r"(.* )?(id|identifier|login|user ?name|e-?mail( address)?)|(student ?|net|s|orgdefined)id"
    r"|(student|id) (number|no\.?)|学号|用户名"
)
NAME_TITLE = re.compile(r"((full|student|first|last|given|family) ?|sur)?name|student|姓名")
GROUP_TITLE = re.compile(r"(group|team)( name)?|小组")
END_OF_LINE = "end-of-line indicator"  # Brightspace's last column
NO_GROUP = ("", "-", "default group")
SUMMARY_ROW = re.compile(r"(totals?|sum|average|mean|median|合计|总计|平均分?):?", re.IGNORECASE)
ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class Person(NamedTuple):
    name: str
    ids: tuple[str, ...]  # on a site's own list, the first is the one in its file names
    late: bool = False
    group: str = ""
    has_submitted: bool = False  # according to the site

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

    @property
    def is_a_sites_export(self) -> bool:
        """Blackboard's and Brightspace's lists have no `site`, as they are read like any other."""
        is_blackboards = {"username", "last access"} <= set(self.titles)
        return bool(self.site) or END_OF_LINE in self.titles or is_blackboards


def read_roster(file: Path, encoding: str | None = None) -> Roster:
    """Canvas's gradebook export, Moodle's grading worksheet, or a list of ids and names."""
    notes: list[str] = []
    try:
        rows, delimiter = read_table(file, encoding, notes)
        return replace(roster_from(rows, delimiter), notes=notes)
    except MazekitError as error:
        raise MazekitError(f"{file}: {error}") from None


def roster_from(rows: list[Row], delimiter: str) -> Roster:
    rows, titles = from_the_header(split_if_typed(rows))
    site = site_of(titles, rows)
    people = people_in(rows, titles, site)
    refuse_doubtful_ids(list(people.values()))
    return Roster(rows, delimiter, titles, people, site, [])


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


def is_points_possible(row: Row) -> bool:
    """Is it the row in which Canvas gives each assignment's maximum?"""
    return "Points Possible" in map(str.strip, row)


def site_of(titles: list[str], rows: list[Row]) -> Site | None:
    if "id" in titles and ("sis login id" in titles or any(map(is_points_possible, rows))):
        return Site.CANVAS
    return Site.MOODLE if {"identifier", "grade"} <= set(titles) else None


def people_in(rows: list[Row], titles: list[str], site: Site | None) -> dict[int, Person]:
    body = {n: [" ".join(cell.split()) for cell in row] for n, row in enumerate(rows)}
    if titles:
        body = {n: row for n, row in body.items() if rows[n] != rows[0]}
    id_columns, name_columns = columns(list(body.values()), titles)
    if site:
        id_columns.sort(key=lambda column: titles[column] not in ("id", "identifier"))
        # With blind marking, Moodle has no column of names.
        name_columns = [n for n in name_columns if NAME_TITLE.fullmatch(titles[n])]
    group_columns = [n for n, title in enumerate(titles) if GROUP_TITLE.fullmatch(title)]
    id_columns = [n for n in id_columns if n not in group_columns] or id_columns
    people = {}
    for number, row in body.items():
        if site and not row[id_columns[0]]:  # such as Canvas's row of possible points
            continue
        status = row[titles.index("status")] if "status" in titles else ""
        group = row[group_columns[0]] if group_columns else ""
        person = Person(
            name=" ".join(row[column] for column in name_columns).strip(),
            ids=ids_in([row[column] for column in id_columns], site),
            late=bool(re.search(r"\blate\b", status)),
            group="" if group.lower() in NO_GROUP else group,
            has_submitted=site is Site.MOODLE and status.startswith("Submitted"),
        )
        if is_a_real_person(person):
            people[number] = person
    if not people:
        raise MazekitError("this lists nobody; give each student a row with an id and a name")
    return people


def ids_in(cells: list[str], site: Site | None) -> tuple[str, ...]:
    """Without the .0 that a spreadsheet adds, or the # that Brightspace adds."""
    ids = [cell.removesuffix(".0").removeprefix("#") for cell in cells if cell]
    if site is Site.MOODLE:
        ids[0] = ids[0].split()[-1]  # Participant 11
    return tuple(ids)


def is_a_real_person(person: Person) -> bool:
    """A row of dashes is not, and nor is a row of totals."""
    labels = [label for label in (*person.ids, person.name) if label]
    has_text = any(character.isalnum() for character in "".join(labels))
    return has_text and not SUMMARY_ROW.fullmatch(labels[0])


def columns(body: list[Row], titles: list[str]) -> tuple[list[int], list[int]]:
    """Those of the ids and of the names: by their titles, or else by where the digits are."""
    used = [n for n, cells in enumerate(zip(*body, strict=True)) if any(cells)]
    ids = [n for n, title in enumerate(titles) if ID_TITLE.fullmatch(title)]
    names = [n for n, title in enumerate(titles) if NAME_TITLE.fullmatch(title)]
    others = [n for n in used if n not in ids + names]
    if not ids:
        ids = [n for n in others if look_like_ids([row[n] for row in body])]
    if not ids and not names:
        return used[:1], used[1:2] or used[:1]
    if not names:
        most = 1 if titles else 2  # with no header, a first and a last name
        groups = [n for n, title in enumerate(titles) if GROUP_TITLE.fullmatch(title)]
        names = [n for n in others if n not in ids + groups][:most]
    return ids, names


def look_like_ids(cells: list[str]) -> bool:
    """Most of them have digits and differ from the others, and none has a space."""
    different_numbers = {cell for cell in cells if has_digit(cell)}
    return 2 * len(different_numbers) > len(cells) and not any(" " in cell for cell in cells)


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
