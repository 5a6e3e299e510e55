import errno
import io
import os
import subprocess
import sys
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image

import mazekit
from mazekit import Maze, cli

MAP = b"#######\r\n#S #  #\r\n#     #\r\n#  # E#\r\n#######\r\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = cli.main(line.split())
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def test_maze_prints_what_generate_gives(run):
    maze = Maze.generate(7, 11, seed=3, algorithm="prim", exit="farthest")
    line = "maze 7 11 --seed 3 --algorithm prim --exit farthest"
    assert run(line) == (0, f"{maze}\n", "")
    assert run(f"{line} --solution")[1].count("*") == len(mazekit.shortest_path(maze)) - 2


def test_a_fresh_seed_is_reported(run):
    _, out, err = run("maze")
    assert run(f"maze --{err}")[1] == out


def test_a_handout_replaces_only_our_own_picture(run, tmp_path):
    assert run("maze --png a.png")[0] == run("maze 11 --solution --png a.png")[0] == 0
    assert Image.open(tmp_path / "a.png").size == (880, 880)
    Image.new("RGB", (3, 3)).save(tmp_path / "photo.png")
    assert run("maze --png photo.png")[0] == 2
    assert Image.open(tmp_path / "photo.png").size == (3, 3)


def test_solve_ends_with_the_number_of_steps(run, tmp_path):
    (tmp_path / "map.txt").write_bytes(MAP)
    assert run("solve map.txt") == run("solve -", MAP)
    assert run("solve map.txt")[1].endswith("\n6 steps\n")
    assert run("solve map.txt --start 2,3 --exit 2,5")[1].endswith("\n2 steps\n")
    assert run("solve -", b"S#E")[:2] == (1, "no path from (0, 0) to (0, 2)\n")


def test_verify_passes_and_can_fail(run, monkeypatch):
    status, out, err = run("verify 11 --seeds 20")
    assert (status, "20 of 20" in out, "depth" in out, "100%" in err) == (0, True, True, True)
    monkeypatch.setattr(
        cli.mazes, "generated", lambda _, s: Maze.generate(11, seed=s).with_loops(s % 2)
    )
    status, out, _ = run("verify --seeds 2")
    assert (status, "seed 1: it has a loop" in out) == (1, True)


@pytest.mark.parametrize(
    "line",
    ["", "fly", "maze 3", "maze x", "maze --seed -1", "solve none", "solve -", "solve - --start 1",
     "verify --seeds 0", "verify 9999", "grade none", "grade .", "lab --fresh 77 --copy-only"],
)  # fmt: skip
def test_bad_input_is_status_2(run, line):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert "mazekit" in err


@pytest.mark.parametrize("command", ["", "lab", "maze", "solve", "verify", "grade"])
def test_help(run, command):
    status, out, _ = run(f"{command} --help")
    assert (status, out.startswith("usage: mazekit")) == (0, True)


def test_version(run):
    assert run("--version")[1] == f"mazekit {mazekit.__version__}\n"


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, "-m", "mazekit", "maze", "601", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        message, status = process.stderr.read(), process.wait()
    if os.name == "nt":  # which reports it as it does a bad file name
        assert (message.count(b"\n"), status) == (1, 2)
    else:
        assert (message, status) == (b"", 0)


def run_apart(*arguments, **how):
    command = [sys.executable, "-m", "mazekit", *arguments]
    return subprocess.run(command, **{"stderr": subprocess.PIPE} | how)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_status_2():
    with open("/dev/full", "w") as full:
        done = run_apart("maze", "--seed", "1", stdout=full)
        assert (done.returncode, done.stderr.count(b"\n"), b"space" in done.stderr) == (2, 1, True)
        assert run_apart("solve", "-", input=b"S#E", stdout=full, stderr=full).returncode == 2


def test_a_console_that_lacks_a_character_gets_its_number(monkeypatch, tmp_path):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", console)
    monkeypatch.setattr("sys.stderr", console)
    (file := tmp_path / "迷宫é.txt").write_text("第三关\nS.E", encoding="utf-8")
    assert cli.main(["solve", str(file)]) == 0
    assert cli.main(["solve", f"{file}.gone"]) == 2
    assert rb"title: \u7b2c" in console.buffer.getvalue()
    assert rb"\u8ff7\u5bab\xe9" in console.buffer.getvalue()


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (OSError(errno.EINVAL, "Invalid argument"), "Invalid argument"),  # a closed pipe on Windows
        (PermissionError(errno.EACCES, "Permission denied", "work"), "work: Permission denied"),
    ],
)
def test_any_failure_of_the_system_is_status_2(run, monkeypatch, error, message):
    monkeypatch.setattr(cli.mazes, "generated", Mock(side_effect=error))
    status, _, err = run("maze")
    assert (status, message in err) == (2, True)


def test_a_closed_output_is_no_failure(monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    assert cli.main(["maze", "--seed", "1"]) == 0


def test_wall_settles_what_the_notes_suggest(run):
    status, _, err = run("solve -", b"1110\n0010\n0011")
    assert (status, "there is one with --wall '0'" in err) == (1, True)
    assert run("solve - --wall 0", b"1110\n0010\n0011")[1].endswith("\n5 steps\n")
    assert "in --wall\n" in run("solve -", b"wrw\nrrr")[2]


def test_a_worksheet_needs_less_ink(run, tmp_path):
    assert run("maze --seed 1 --png a.png")[0] == run("maze --seed 1 --png b.png --low-ink")[0] == 0
    usual, low = (np.mean(Image.open(tmp_path / name).convert("L")) for name in ("a.png", "b.png"))
    assert low > usual
