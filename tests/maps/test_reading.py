import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mazekit import Board, Maze, MazekitError, shortest_path

OURS = "#######\n#S.#..#\n#.....#\n#..#.E#\n#######"
MAZE = Maze.from_text(OURS)


def spelled(symbols):
    return OURS.translate(str.maketrans("#.SE", symbols))


def separated(text, separator):
    return "\n".join(separator.join(line) for line in text.splitlines())


FORMATS = {
    "ours": OURS,
    "printed": spelled("# SE"),
    "printed with a solution": spelled("# SE").replace("#     #", "# ++X #"),
    "cs50": spelled("# AB"),
    "cs50 in blocks": spelled("█ AB"),
    "pacman": spelled("% P.").replace("%     %", "% oG1 %"),
    "movingai": "type octile\nheight 5\nwidth 7\nmap\n"
    + spelled("@.SG").replace("@.....@", "T.....W"),
    "digits": spelled("1000"),
    "commas": separated(spelled("10SF"), ","),
    "semicolons": separated(spelled("10SE"), ";"),
    "tabs": separated(spelled("1000"), "\t"),
    "exponents": separated(spelled("1000"), "E+00,").replace("\n", ".0\n"),
    "spaces": separated(spelled("1000"), " "),
    "list": str([[int(digit) for digit in line] for line in spelled("1000").split()]),
}
SAVED = {
    "clean": lambda text: (text + "\n").encode(),
    "no final newline": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: f"\n\n{text}\n \n\n".encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "title": lambda text: f"My first maze\n{text}".encode(),
    "indented": lambda text: f"\n{textwrap.indent(text, '    ')}\n    ".encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("format", FORMATS)
def test_every_format_however_it_is_saved(format, saved, tmp_path):
    (file := tmp_path / "map").write_bytes(SAVED[saved](FORMATS[format]))
    maze = Maze.load(file)
    assert maze == MAZE
    assert len(shortest_path(maze)) - 1 == 6
    assert any("My first maze" in note for note in maze.notes) == (saved == "title")


def test_lower_case_ends():
    assert Maze.from_text(OURS.lower()) == MAZE


def test_assumed_ends_are_noted_and_given_ends_are_not():
    assert len(Maze.from_text(spelled("#...")).notes) == 2
    maze = Maze.from_text(spelled("#..."), start=(2, 2), exit=(1, 4))
    assert (maze.start, maze.exit, maze.notes) == ((2, 2), (1, 4), ())


def test_a_trimmed_row_ends_in_open_cells():
    assert Maze.from_text("##B##\n#\nA ###").to_text() == "##E##\n#....\nS.###"


def test_margins_in_doubt_are_refused_or_kept_but_never_dropped():
    text = "  A# \n   #B\n  ###"
    with pytest.raises(MazekitError, match="might be cells"):
        Maze.from_text(text)
    assert Maze.from_text(text, format="cs50").cols == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#####\n#S.S#\n#..E#", "line 2, column 4: 'S' marks a second start"),
        ("#####\n#S?E#\n#####", "line 2, column 3: unknown character '\\?'"),
        ("##x##\n#S.E#\n#####", "line 1, column 3: unknown character 'x'"),
        ("#####\n#S.E\n#####", "line 2, column 5: this row has 4 cells"),
        ("#####\n#S7E#\n#...#", "line 2, column 3: portal 7 has no partner"),
        ("%%%%%\n%P..%\n%%%%%", "line 2, column 4: '.' marks a second exit"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "the header gives height 3"),
        ("o---o---o\n|       |\no---o---o", "Micromouse"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0', "pyamaze"),
        ("1,0\n\n0,0", "line 2, column 1: this line inside the grid is blank"),
        (" \n\n", "empty"),
        ("+--+--+\n|     |\n+--+--+", "line-drawn"),
        (" _ _ _\n|_  | |\n|_ _ _|", "line-drawn"),
        ("┌───┐\n│   │\n└───┘", "line-drawn"),
        ("P1\n2 2\n0 0\n0 1", "a picture"),
        ("4 5\n#####\n#S.E#\n#####", "the header gives size 4 x 5, but it is 3 x 5"),
        ("[[0, 0],\n [0, 1]]\nstart = (0, 0)", "line 3, column 1: 's' is in no row"),
        ("[[0, 0, ..., 0],\n [0, 1, ..., 0]]", "a cell takes one character; got '...'"),
        ("######\n#SX  #\n#  XE#\n######", "line 2, column 3: unknown character 'X'.*wall="),
        ("about 0,1,0\n0,0,0\n0,0,0", "line 1, column 1: a cell takes one character"),
        ("wrw\nrrr", "wall="),
        ("S11E", "the digits may be portals"),
    ],
)
def test_errors_give_the_place_and_the_cause(text, message):
    with pytest.raises(MazekitError, match=message):
        Maze.from_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "3\t4\t\t\nS\t#\t.\t.\n.\t#\t.\t#\n.\t.\t.\tE",
        "4x3\nS#..\n.#.#\n...E",
        "int m[3][4] = {\n  2, 1, 0, 0,\n  0, 1, 0, 1,\n  0, 0, 0, 3,\n};",
        "int[][] m = new int[][] { {2,1,0,0}, /* (top) */\n {0,1,0,1}, {0,0,0,3} };",
        "m = np.array([\n  [2, 1, 0, 0],  # from (0, 0)\n  [0, 1, 0, 1],\n  [0, 0, 0, 3],\n])",
        'm = [list("S#  "), list(" # #"), list("   E")]',
        "[2, 1, 0, 0]\n[0, 1, 0, 1]\n[0, 0, 0, 3]",
        "S，1，0，0\n0，1，0，1\n0，0，0，E",
        "S:#:.:.\n.:#:.:#\n.:.:.:E",
        "S#..\n.#.#\n...X",
    ],
)
def test_other_layouts(text):
    assert Maze.from_text(text).to_text() == "S#..\n.#.#\n...E"


def test_an_unusual_wall_is_known_by_the_border_and_told():
    maze = Maze.from_text(spelled("B SG"))
    assert maze == Maze.from_text(spelled("B 23")) == MAZE
    assert "wall is 'B', floor is ' ', start is 'S', exit is 'G'" in maze.notes[0]


def test_a_dot_is_not_floor_beside_pac_man():
    assert Maze.from_text("P % \n % .").to_text() == "S.#.\n.#.E"


def test_true_is_one():
    assert Maze.from_text("[[False  True]\n [False False]]").to_text() == "S#\n.E"


def test_a_row_of_letters_is_no_title():
    assert Maze.from_text("WWWWW\nS.W..\n....E").to_text() == "#####\nS.#..\n....E"


def test_a_swap_is_suggested_only_if_it_gives_a_path_that_is_missing():
    def is_suggested(text):
        return any("there is one with wall='0'" in note for note in Maze.from_text(text).notes)

    assert is_suggested("1110\n0010\n0011")
    assert not is_suggested("0001\n1101\n1100")
    assert not is_suggested("0100\n1001\n0010")
    assert not is_suggested("11111\n10101\n11111")  # the way round the outside is no path


def test_wall_with_other_arguments():
    assert Maze.from_text("S01\n11E", format="table", wall="0").to_text() == "S#.\n..E"
    assert Maze.from_text("SX#\n..E", wall="#X").to_text() == "S##\n..E"
    with pytest.raises(MazekitError, match="line 1, column 4: this row has 3 cells"):
        Maze.from_text("0 0\n..##.\n#....", wall="#")
    with pytest.raises(MazekitError, match="there is no 'x'"):
        Maze.from_text("SX.\n..E", wall="x")
    with pytest.raises(MazekitError, match="the start is inside a wall; move it, or pass wall="):
        Maze.from_text("110\n011", start=(0, 0))


@pytest.mark.parametrize("encoding", ["gbk", "cp437", "utf-8"])
def test_blocks_in_old_encodings(encoding, tmp_path):
    (file := tmp_path / "map").write_bytes(f"Labyrinthe é\n{spelled('█ AB')}".encode(encoding))
    maze = Maze.load(file)
    assert (maze, maze.notes[0].endswith("Labyrinthe é")) == (MAZE, True)


@pytest.mark.parametrize("ending", ["png", "jpg", "gif", "bmp", "webp", "pdf"])
def test_a_picture_is_refused_by_name(ending, tmp_path):
    Image.new("RGB", (9, 9)).save(file := tmp_path / f"maze.{ending}")
    with pytest.raises(MazekitError, match="this is a picture"):
        Maze.load(file)


@pytest.mark.parametrize(
    ("text", "rows", "warning"),
    [
        ("1 0 1\n2 0 2", "101 202", 'blank="0"'),
        ("[[1, 0, 1]]", "101", 'blank="0"'),
        ("Level one\nAB\nBA", "AB BA", "skipped as a title"),
        (",A,B\n,B,A", "AB BA", 'blank=""'),
        ("2 2\n1 1\n3 3", "22 11 33", "may be a row or the size"),
    ],
)
def test_a_board_warns_of_what_was_assumed(text, rows, warning):
    with pytest.warns(UserWarning, match=warning) as warned:
        assert Board.from_text(text).to_text().split() == rows.split()
    assert warned[0].filename == __file__


def test_long_numbers_take_the_kinds_that_are_free():
    assert Board.from_text("12 A 9 10\n10 9 A 12").to_text() == "CA9B\nB9AC"
    assert Board.from_text("[[10], [10]]").to_text() == "A\nA"
    with pytest.raises(MazekitError, match="over 36 kinds"):
        Board.from_text(" ".join(map(str, range(1, 38))))


@pytest.mark.parametrize("text", ["ABCD\nEF\nEF", "A,,B\nA,B", "1 -1\n-1 1"])
def test_a_board_is_not_mended_on_a_guess(text):
    with pytest.raises(MazekitError, match="line"):
        Board.from_text(text)


def test_files_that_are_no_maps(tmp_path):
    (tmp_path / "binary").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(16 * 2**20 + 1)
    for name, cause in [("binary", "binary"), ("huge", "16 MB"), ("none", "read"), ("", "read")]:
        with pytest.raises(MazekitError, match=cause):
            Maze.load(tmp_path / name)


def test_an_unreachable_exit_is_an_answer():
    assert shortest_path(Maze.from_text("S#E")) is None


@settings(max_examples=600)
@given(st.text('#.SE \n\n\t,;[]{}=0123%PAB@X+v!\r"') | st.text(), st.none() | st.text("#0S ]"))
def test_any_text_gives_a_maze_or_our_error(text, wall):
    try:
        maze = Maze.from_text(text, wall=wall)
    except MazekitError:
        return
    assert Maze.from_text(maze.to_text(), format="mazekit") == maze


@settings(max_examples=300)
@given(data=st.binary(max_size=40))
def test_any_file_gives_a_maze_or_our_error(data, tmp_path_factory):
    (file := tmp_path_factory.getbasetemp() / "fuzzed map").write_bytes(data)
    try:
        assert Maze.load(file).rows > 0
    except MazekitError as error:
        assert "fuzzed map" in str(error)


@pytest.mark.parametrize("text", ["S++E", "SXX\n  X\n  E", "E \n+ \n+S"])
def test_a_solution_drawn_in_a_hall_is_no_wall(text):
    assert Maze.from_text(text) == Maze.from_text(text, format="printed")


def test_a_wall_that_touches_both_ends_is_still_a_wall():
    assert Maze.from_text("SXE\n X \n X \n   X").find("#") == [(0, 1), (1, 1), (2, 1), (3, 3)]


def test_cells_that_are_printed_twice_are_told():
    doubled = "██████████\n██  ██  ██\n██      ██\n██████████"
    assert "stands twice" in Maze.from_text(doubled).notes[-1]
    assert MAZE.notes == ()


@pytest.mark.parametrize(
    "text",
    [
        "4 6\n1 1\n2 4\n######\n#..#.#\n#....#\n######",
        "######\n#S~#~#\n#~~~E#\n######",
        "######\n#k.#.#\n#...z#\n######",
        "# # # # # #\n# S   #   #\n#       E #\n# # # # # #",
    ],
)
def test_an_unusual_way_to_write_a_maze_is_read_with_a_note(text):
    maze = Maze.from_text(text)
    assert maze.to_text() == "######\n#S.#.#\n#...E#\n######"
    assert maze.notes


@pytest.mark.parametrize(
    "text",
    ["1 " * 8_000_000, "[" + "1," * 8_000_000 + "]", "[" + '"10",' * 3_000_000 + "]"],
    ids=["a line", "a list", "a list of strings"],
)
def test_a_huge_row_is_refused_before_it_is_cut_into_cells(text):
    with pytest.raises(MazekitError, match="far larger than the largest grid"):
        Maze.from_text(text)


@pytest.mark.parametrize(
    ("title", "floor", "encoding"),
    [("我的迷宫", ".", "gbk"), ("Мой лабиринт", ".", "cp1251"), ("Mi laberinto", "·", "cp1252")],
)
def test_a_guessed_encoding_is_named(title, floor, encoding, tmp_path):
    (file := tmp_path / "map").write_bytes(f"{title}\n{spelled(f'#{floor}SE')}".encode(encoding))
    maze = Maze.load(file)
    assert (maze, maze.notes[0].endswith(title)) == (MAZE, True)
    assert "pass encoding=" in maze.notes[-1]


def test_an_encoding_can_be_given(tmp_path):
    (file := tmp_path / "map").write_bytes(f"미로 하나\n{OURS}".encode("cp949"))
    assert Maze.load(file, encoding="cp949").notes == ("Line 1 was skipped as a title: 미로 하나",)
    for encoding, cause in [("utf-8", "not in utf-8"), ("korean1", "name of an encoding")]:
        with pytest.raises(MazekitError, match=cause):
            Maze.load(file, encoding=encoding)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("#######\n# b   #\n# ### #\n#######", {}, "line 2, column 3: unknown character 'b'"),
        ("#######\n#S  k #\n# ### #\n#######", {}, "line 2, column 5: unknown character 'k'"),
        ("oo#oo\n@###o\noo##%", {"wall": "o"}, "'@' may mark the start or the exit; pass start="),
        ("#####\n#S..#\n#.#E#\n#####\nFind the shortest way.", {}, "line 5, "),
        ("xx.xx\nO...x\nxx..o", {"wall": "x"}, "'O' may mark the start or the exit"),
        ("XXXXX\nXS GX\nXXXXX\nGood luck to all students", {}, "line 4, "),
    ],
)
def test_a_symbol_that_cannot_be_accounted_for_is_refused_where_it_stands(text, options, words):
    with pytest.raises(MazekitError, match=words):
        Maze.from_text(text, **options)


def test_the_advice_on_unknown_end_marks_works():
    maze = Maze.from_text("oo#oo\n@###o\noo##%", wall="o", start=(1, 0), exit=(2, 4))
    assert maze.to_text() == "##.##\nS...#\n##..E"
