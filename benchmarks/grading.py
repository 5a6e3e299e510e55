"""Grading a generated class from a site's zip, with every mark verified."""

import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import psutil

from tests.teach.building import week
from tests.teach.downloads import write_files

JOBS = 2
PEER_NOTEBOOKS = 10


def cost(*arguments):
    """Seconds by the clock and of the processor, and the peak MB of it and of all its processes."""
    began, before = time.monotonic(), sum(psutil.Process().cpu_times()[2:4])
    own = together = 0
    command = [sys.executable, *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [p.memory_info().rss for p in [process, *process.children(recursive=True)]]
                own, together = max(own, sizes[0]), max(together, sum(sizes))
            time.sleep(0.05)
    assert process.returncode == 0, command
    processor = sum(psutil.Process().cpu_times()[2:4]) - before
    return time.monotonic() - began, processor, own / 2**20, together / 2**20


def kernel_seconds(folder):
    """The processor time in which nbclient, on which nbgrader is built, just runs one notebook."""
    handout = folder / "week" / "handout" / week.NAME
    return cost("-m", "jupyter", "execute", *[handout] * PEER_NOTEBOOKS)[1] / PEER_NOTEBOOKS


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with redirect_stdout(StringIO()):
            handout = week.set_week(folder)
        peer = kernel_seconds(folder)
        for size in (20, 200):
            students = week.make_class(size, handout)
            for title, site in (("Canvas", week.from_canvas), ("Moodle", week.from_moodle)):
                download, roster = site(students)
                write_files(folder, {"site.zip": download, "roster.csv": roster})
                out = folder / f"{title}-{size}"
                clock, processor, own, together = cost(
                    *("-m", "mazekit", "grade", folder / "site.zip", "--out", out),
                    *("--roster", folder / "roster.csv", "--jobs", JOBS, "--timeout", 2),
                    *("--exercises", folder / "week" / "exercises.py"),
                )
                wrong = list(week.wrong_marks(students, out))
                assert not wrong, wrong
                each = processor / size
                yield (
                    f"grade {size} from {title}: every mark right; {clock:.0f} s, of processor "
                    f"{each:.2f} s a student (jupyter execute {peer:.2f} s, {peer / each:.2f}x); "
                    f"peak {own:.0f} MB, or {together:.0f} MB with {JOBS} workers"
                )
