"""Finding each submission's owner on the roster. A doubt matches nobody."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

from mazekit.teach.sites.file_names import LESSON_NAME, Site
from mazekit.teach.sites.roster import Person, Roster, has_digit
from mazekit.teach.sites.submissions import Submission

ID = re.compile(r"\d{5,}|\w*[a-z]\d+\w*")  # a shorter number could be anything


class Candidates(NamedTuple):
    """Whose a submission could be."""

    people: set[Person]
    by_id: bool = False  # an id in its name says so
    has_unknown_id: bool = False


def words(text: str) -> list[str]:
    """Its words, without the case and accents that file names tend to lose."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[a-z0-9]+|[^\W_a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters))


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
        for person in roster.people.values():
            for id in person.ids:
                self.by_id[id_key(id.partition("@")[0])].add(person)
                self.by_id[id_key(id)].add(person)
            if roster.site:
                self.by_site_id[person.ids[0]].add(person)
            for spelling in spellings(person.name):
                self.by_name[spelling].add(person)

    def candidates(self, submission: Submission) -> Candidates:
        if not submission.uploads:
            label = LESSON_NAME.sub(" ", submission.student).strip()
            return self.by_name_and_id(label, site_id="")
        upload = submission.uploads[0]
        if upload.site is self.site:
            return Candidates(self.by_site_id[upload.id], by_id=True)
        if upload.site is Site.ANONYMOUS_CANVAS:
            return Candidates(set())
        if upload.site is Site.MOODLE:
            # Moodle numbers people afresh in each assignment, so its id only separates namesakes.
            named = self.named(upload.name)
            confirmed = named & self.by_id[id_key(upload.id)]
            return Candidates(confirmed or named)
        return self.by_name_and_id(upload.name, upload.id)

    def by_name_and_id(self, label: str, site_id: str) -> Candidates:
        """The people whom a file's or a folder's name may mean."""
        ids = [site_id] if site_id else [word for word in words(label) if ID.fullmatch(word)]
        named = self.named(label)
        numbered = set() if site_id else self.by_id[id_key(label)]  # the label is just an id
        if not numbered:
            numbered = {person for id in ids for person in self.by_id[id_key(id)]}

        if not numbered:  # only the name can tell
            return Candidates(named, has_unknown_id=bool(ids))
        if named & numbered:  # the name and the id agree
            return Candidates(named & numbered, by_id=True)
        # Either only the id matches, or the name and the id conflict and both people are possible.
        return Candidates(named | numbered, by_id=True)

    def named(self, label: str) -> set[Person]:
        """The people whose name is the whole label, or else the label without its ids."""
        if people := self.by_name["".join(words(label))]:
            return people
        without_ids = [word for word in words(label) if not has_digit(word)]
        return self.by_name["".join(without_ids)]


def match(
    submissions: list[Submission], roster: Roster, notes: list[str]
) -> tuple[dict[Person, Submission], list[Submission]]:
    """Everyone's submission, empty if they handed in none; and those that are nobody's.

    A person whose work is in doubt is in neither, and so gets no mark at all.
    """
    matcher = Matcher(roster)
    candidates = {each: matcher.candidates(each) for each in submissions}
    # Where the ids in the names are the roster's, one that it lacks may be a namesake's.
    ids_are_used = any(each.by_id for each in candidates.values())
    certain = {
        submission
        for submission, each in candidates.items()
        if len(each.people) == 1 and not (ids_are_used and each.has_unknown_id)
    }
    claims = defaultdict(list)
    for submission in submissions:
        for person in candidates[submission].people:
            claims[person].append(submission)
    matched, owned = {}, set()
    for person in dict.fromkeys(roster.people.values()):
        own = [each for each in claims[person] if each in certain]
        is_only_uncertain = claims[person] and not own
        is_contested = len(own) > 1 and not all(is_loose_file(s, candidates[s]) for s in own)
        if is_only_uncertain or is_contested:
            choices = ", ".join(each.student for each in claims[person])
            notes.append(
                f"{person} has no mark in the gradebook, as it is not certain which work is "
                f"theirs: {choices}. Put it in a folder named by their id, or enter the mark."
            )
        else:
            matched[person] = joined(person, own)
            owned.update(own)
    unmatched = [each for each in submissions if each not in owned]
    notes += [
        f"{each.student} matches nobody on the roster for certain, so these are graded but are "
        f"not in the gradebook: {', '.join(each.files) or 'no files'}."
        for each in unmatched
    ]
    return matched, unmatched


def is_loose_file(submission: Submission, candidates: Candidates) -> bool:
    """Is it a single file named by an id? One student can hand in several of those."""
    return candidates.by_id and not submission.uploads and not submission.is_folder


def joined(person: Person, submissions: list[Submission]) -> Submission:
    late = person.late or any(each.late for each in submissions)
    whole = Submission(str(person), late=late)
    for each in submissions:
        whole.uploads += each.uploads
        for path, file in each.files.items():
            whole.add(path, file)
    return whole
