"""A process that cleans up after the grader, however the grader ends.

The grader holds the other end of its standard input, and writes there the id of each process
that it starts. Every system closes that pipe when the grader is gone, even if it was killed.
"""

import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

import psutil


class Scratch(NamedTuple):
    """A folder that will be removed, and a way to name a process that must not outlive it."""

    folder: Path
    watch: Callable[[int], object]


@contextmanager
def scratch_space() -> Iterator[Scratch]:
    folder = tempfile.mkdtemp(prefix="mazekit-")
    janitor = start(__name__, folder, stdin=subprocess.PIPE, bufsize=0)
    pipe = cast(BinaryIO, janitor.stdin)

    def watch(pid: int) -> None:
        with suppress(OSError):  # grading can continue without a janitor
            pipe.write(b"%d\n" % pid)

    try:
        yield Scratch(Path(folder), watch)
    finally:
        pipe.close()
        janitor.wait()


def start(module: str, argument: str, **options: Any) -> "subprocess.Popen[bytes]":
    """Run a module in a process of its own, which Ctrl+C does not reach."""
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, argument],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **options,
    )


def family(process: psutil.Process) -> list[psutil.Process]:
    """A process and all that it has started, or nothing if it has ended."""
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def kill_group(leader: int) -> None:
    """Where the system has groups, they also hold the children of a process that crashed."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def remove(folder: Path) -> None:
    """Remove a folder, along with whatever a notebook made read-only in it."""
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in folders + files):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(stat.S_IRWXU)
    shutil.rmtree(folder, ignore_errors=True)


def clean_up(folder: Path) -> None:
    workers = []
    for line in sys.stdin:
        with suppress(psutil.Error):
            workers.append(psutil.Process(int(line)))  # which knows if the id is ever used again
    left = [process for worker in workers for process in family(worker)]
    kill(left)
    psutil.wait_procs(left, timeout=2)  # Windows removes no folder that is in use
    remove(folder)


if __name__ == "__main__":
    clean_up(Path(sys.argv[1]))
