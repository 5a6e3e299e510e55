"""Finding each submission's owners on the roster. A doubt matches nobody."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazekit.teach.sites.file_names import LESSON_NAME, Site, Upload
from mazekit.teach.sites.roster import Person, Roster, has_digit
from mazekit.teach.submission import Submission

ID = re.compile(r"\d{5,}|\w*[a-z]\d+\w*")  # a shorter number could be anything
BETWEEN_NAMES = re.compile(r"[&+,;、，和]|[ _-]and[ _-]")


class Candidates(NamedTuple):
    """Whose a submission could be."""

    people: set[Person]
    by_id: bool = False  # an id in its name says so
    has_unknown_id: bool = False
    is_group: bool = False  # it belongs to all of these people
    may_be_others: bool = False  # it may also be the work of people whom its name does not show


def words(text: str) -> list[str]:
    """Its words, without the case and accents that file names tend to lose."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[a-z0-9]+|[^\W_a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters))


def run_together(text: str) -> str:
    return "".join(words(text))


def spellings(name: str) -> set[str]:
    """The name run together, starting from each of its words: Canvas puts the surname first."""
    parts = words(name)
    return {"".join(parts[n:] + parts[:n]) for n in range(len(parts))}


def id_key(id: str) -> str:
    """A spreadsheet may have dropped an id's leading zeros."""
    return id.casefold().lstrip("0")


class Matcher:
    def __init__(self, roster: Roster) -> None:
        self.site = roster.site
        self.by_site_id: dict[str, set[Person]] = defaultdict(set)
        self.by_id: dict[str, set[Person]] = defaultdict(set)
        self.by_name: dict[str, set[Person]] = defaultdict(set)
        self.by_group: dict[str, set[Person]] = defaultdict(set)
        for person in roster.people.values():
            for id in person.ids:
                self.by_id[id_key(id.partition("@")[0])].add(person)
                self.by_id[id_key(id)].add(person)
            if roster.site:
                self.by_site_id[person.ids[0]].add(person)
            for spelling in spellings(person.name):
                self.by_name[spelling].add(person)
            if group := run_together(person.group):
                self.by_group[group].add(person)

    def candidates(self, submission: Submission) -> Candidates:
        upload = submission.uploads[0] if submission.uploads else None
        label = upload.name if upload else LESSON_NAME.sub(" ", submission.student).strip()
        if members := self.by_group[run_together(label)]:
            return Candidates(members, by_id=True, is_group=True)
        if upload is None:
            found = self.listed_together(label)
            if found is None and submission.is_folder:
                found = self.by_short_ids(label)
            return found or self.by_name_and_id(label, site_id="")
        if upload.site is self.site:
            return self.by_the_sites_id(upload)
        if upload.site is Site.ANONYMOUS_CANVAS:
            return Candidates(set(), may_be_others=True)
        if upload.site is Site.MOODLE:
            # Moodle numbers people afresh in each assignment, so its id only separates namesakes.
            named = self.named(upload.name)
            confirmed = named & self.by_id[id_key(upload.id)]
            return Candidates(confirmed or named, may_be_others=not named)
        if upload.site is Site.BLACKBOARD:
            return self.by_user_name(upload)
        if upload.site is Site.BRIGHTSPACE:
            return self.by_brightspaces_fields(upload)
        return self.by_name_and_id(upload.name, upload.id)

    def by_user_name(self, upload: Upload) -> Candidates:
        """Blackboard's `Title_username` can be split at any `_`, so each way is tried."""
        parts = upload.prefix.rpartition("_attempt_")[0].split("_")
        people: set[Person] = set()
        for place in range(1, len(parts)):
            user_name = "_".join(parts[place:])
            # Where the download has several students, its title ends before their names differ.
            if upload.name.count("_") == len(parts) - 1 or user_name.endswith(upload.name):
                people |= self.by_id[id_key(user_name)]
        return Candidates(people, by_id=True) if people else self.by_name_and_id(upload.name, "")

    def by_brightspaces_fields(self, upload: Upload) -> Candidates:
        """Its number is on no roster. It has the student's name, and sometimes their user name."""
        fields = upload.name.split(" - ")
        named = {person for field in fields for person in self.named(field)}
        users = {person for field in fields for person in self.by_id[id_key(field)]}
        people = named & users if named & users else named | users
        return Candidates(people, by_id=bool(users), may_be_others=not people)

    def by_the_sites_id(self, upload: Upload) -> Candidates:
        """Under another name than its owner's, an id is that of a group, or of its uploader."""
        people, label = self.by_site_id[upload.id], run_together(upload.name)
        names = {spelling for person in people for spelling in spellings(person.name)}
        if people and (not label or not names or label.endswith(tuple(names))):
            return Candidates(people, by_id=True)
        if upload.site is Site.MOODLE:
            return Candidates(set(), may_be_others=True)
        if not people:  # a second account, or a namesake who is not on the roster
            return Candidates(self.named(upload.name), has_unknown_id=True)
        return Candidates(people, by_id=True, may_be_others=True)

    def listed_together(self, label: str) -> Candidates | None:
        """A group, if the label has several people's ids, or is a list of their names."""
        by_ids = [self.by_id[id_key(word)] for word in words(label) if ID.fullmatch(word)]
        by_names = [self.named(part) for part in BETWEEN_NAMES.split(label)]
        for members in (by_ids, by_names):
            people = {person for each in members for person in each}
            if len(people) > 1 and all(len(each) == 1 for each in members):
                return Candidates(people, by_id=True, is_group=True)
        return None

    def by_short_ids(self, label: str) -> Candidates | None:
        """A short number could be anything, so every other word must be its owner's name."""
        numbers = [word for word in words(label) if word.isdigit()]
        if not numbers or any(len(self.by_id[id_key(number)]) != 1 for number in numbers):
            return None
        people = {person for number in numbers for person in self.by_id[id_key(number)]}
        names = {word for person in people for word in words(person.name)}
        if not set(words(label)) <= names.union(numbers):
            return None
        return Candidates(people, by_id=True, is_group=len(people) > 1)

    def by_name_and_id(self, label: str, site_id: str) -> Candidates:
        """The people whom a file's or a folder's name may mean."""
        ids = [site_id] if site_id else [word for word in words(label) if ID.fullmatch(word)]
        named = self.named(label)
        numbered = set() if site_id else self.by_id[id_key(label)]  # the label is just an id
        if not numbered:
            numbered = {person for id in ids for person in self.by_id[id_key(id)]}

        if not numbered:  # only the name can tell
            return Candidates(named, has_unknown_id=bool(ids), may_be_others=not named)
        if named & numbered:  # the name and the id agree
            return Candidates(named & numbered, by_id=True)
        # Either only the id matches, or the name and the id conflict and both people are possible.
        return Candidates(named | numbered, by_id=True)

    def named(self, label: str) -> set[Person]:
        """The people whose name is the whole label, or else the label without its ids."""
        if people := self.by_name[run_together(label)]:
            return people
        without_ids = [word for word in words(label) if not has_digit(word)]
        return self.by_name["".join(without_ids)]


class Matches(NamedTuple):
    owners: dict[Person, list[Submission]]  # an empty list means that nothing was handed in
    doubts: dict[Person, str]  # everyone else, with the reason why they get no mark
    unmatched: list[Submission]


def match(
    submissions: list[Submission],
    roster: Roster,
    other_files: Sequence[str] = (),
    nobodys: Collection[str] = (),
) -> Matches:
    """Everyone's submissions, and those that are nobody's."""
    matcher = Matcher(roster)
    candidates = {each: matcher.candidates(each) for each in submissions}
    certain = certain_among(candidates)
    moved = [each for each in submissions if each not in certain and was_moved(each, certain)]
    if moved:
        remaining = [each for each in submissions if each not in moved]
        return match(remaining, roster, other_files, nobodys)
    unclear = [
        each.student
        for each in submissions
        if candidates[each].may_be_others and each.files and each.student not in nobodys
    ]
    owners, doubts = {}, {}
    for person in dict.fromkeys(roster.people.values()):
        claims = [each for each in submissions if person in candidates[each].people]
        own = uncontested([each for each in claims if each in certain], candidates)
        possible = [each.student for each in claims]
        possible += [name for name in other_files if mentions(name, person)]
        if own:
            owners[person] = own
        elif possible:
            doubts[person] = (
                f"it is not certain which work is theirs: {', '.join(possible)}. Put it in a "
                "folder named by their id, and use --update."
            )
        elif person.has_submitted:
            doubts[person] = "the site has their work, but this download has not."
        elif unclear:
            doubts[person] = (
                f"they may have a part in {', '.join(unclear)}. If that is a group's work, give "
                "the roster a column called Group. If it is from nobody on the roster, give it a "
                "total in adjustments.csv. Then use --update."
            )
        else:
            owners[person] = []
    owned = {each for own in owners.values() for each in own}
    return Matches(owners, doubts, [each for each in submissions if each not in owned])


def was_moved(submission: Submission, certain: set[Submission]) -> bool:
    """Did the very same files come again later, in a folder that says whose they are?"""
    files = set(submission.file_digests)
    for later in certain:
        if later.is_folder and later.batch > submission.batch:
            if files and files <= set(later.file_digests):
                return True
    return False


def certain_among(candidates: dict[Submission, Candidates]) -> set[Submission]:
    # Where the ids in the names are the roster's, one that it lacks may be a namesake's.
    ids_are_used = any(each.by_id and not each.is_group for each in candidates.values())
    return {
        submission
        for submission, each in candidates.items()
        if each.is_group or (len(each.people) == 1 and not (ids_are_used and each.has_unknown_id))
    }


def uncontested(
    own: list[Submission], candidates: dict[Submission, Candidates]
) -> list[Submission]:
    """Two submissions in one download may be from namesakes, unless both have the person's id.

    Then none counts, until a later download has work under that id.
    """
    batches = [each.batch for each in own]
    contested = [
        each for each in own if batches.count(each.batch) > 1 and not candidates[each].by_id
    ]
    if not contested:
        return own
    if any(candidates[each].by_id and each.batch > contested[-1].batch for each in own):
        return [each for each in own if each not in contested]
    return []


def mentions(file_name: str, person: Person) -> bool:
    """A short name in Latin letters must stand apart, as Li does not in outline.pdf."""
    signs = spellings(person.name) | {run_together(id) for id in person.ids if ID.fullmatch(id)}
    letters = [word for word in re.split(r"[\d ]+", " ".join(words(file_name))) if word]
    parts = {*letters, *(first + second for first, second in pairwise(letters))}
    for sign in signs:
        is_short = sign.isascii() and sign.isalpha() and len(sign) < 5
        if sign in (parts if is_short else run_together(file_name)):
            return True
    return False
