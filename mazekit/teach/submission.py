"""What a course site's download is divided into, and what the grader marks."""

from dataclasses import dataclass, field

from mazekit.base.files import free_name
from mazekit.teach.sites.downloads import File, Folder, walk
from mazekit.teach.sites.file_names import Upload

UNFINISHED = "unfinished-grading"  # the folder in which a run keeps its progress


@dataclass(eq=False)
class Submission:
    """One student's files, by the paths that the student gave them."""

    student: str
    files: dict[str, File] = field(default_factory=dict)
    uploads: list[Upload] = field(default_factory=list)  # if a site named them
    is_folder: bool = False
    late: bool = False
    batch: int = 0  # the number of the download that it came in
    contents: str = ""  # a fingerprint of its label and its files
    file_digests: list[str] = field(default_factory=list)  # one for each file's bytes

    def add(self, name: str, entry: Folder | File) -> None:
        for path, file in walk({name: entry}):
            self.files[free_name(path.strip("/"), self.files.__contains__)] = file
