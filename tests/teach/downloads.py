"""Making downloads, and reading what the grader makes of them."""

import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from mazekit import cli


def notebook(*sources, output=""):
    cells = [
        {"cell_type": "code", "source": source, "outputs": [], "metadata": {}} for source in sources
    ]
    if output:
        cells[0]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": output}]
    return json.dumps({"cells": cells, "nbformat": 4, "metadata": {}})


def old_notebook(*sources):
    cells = [
        {"cell_type": "code", "input": source.splitlines(True), "outputs": []} for source in sources
    ]
    cells.insert(0, {"cell_type": "heading", "level": 1, "source": ["My work"]})
    return json.dumps({"worksheets": [{"cells": cells}], "nbformat": 3, "metadata": {}})


def as_bytes(content):
    content = notebook(*content) if isinstance(content, list) else content
    return content.encode() if isinstance(content, str) else content


def zipped(files, names_in=None):
    """With names_in, the names are in that encoding and the zip does not say so."""
    data, stand_ins = io.BytesIO(), {}
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for number, (name, content) in enumerate(files.items()):
            if names_in:
                raw = name.encode(names_in)
                name = str(number).rjust(len(raw), "~")
                stand_ins[name.encode()] = raw
            archive.writestr(name, as_bytes(content))
    result = data.getvalue()
    for stand_in, raw in stand_ins.items():
        result = result.replace(stand_in, raw)
    return result


def write_files(folder, files):
    """A list stands for a notebook of those cells."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def graded(download, out, *options):
    """The rows of grades.csv, by student."""
    assert cli.main(["grade", *map(str, (download, "--out", out, *options))]) == 0
    return {row["student"]: row for row in rows_of(out / "grades.csv")}
