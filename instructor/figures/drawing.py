"""Diagrams about pixels and buffers."""

from instructor.figures.sheet import SMALL, Sheet, walls
from mazekit import Board
from mazekit.ui.draw.palette import BLUE, GOLD, GREEN, ORANGE, PAPER, RED, mix
from mazekit.ui.draw.shapes import Rect
from mazekit.ui.draw.tiles import board_frame

WHOLE = "####### #...#.# #.#.#.# #.#...# #######"
HALF_DRAWN = "####### #...#.# ....... ....... ......."


def cells_and_pixels() -> Sheet:
    sheet = Sheet(7.2)
    frame = walls(".... ..#. ....")
    grid = sheet.grid(frame, (3, 1.9), 1.6)
    for col in range(5):
        sheet.text((3 + 1.6 * col, 1.5), str(20 * col), fontsize=SMALL)
    for row in range(4):
        sheet.text((2.5, 1.9 + 1.6 * row), str(20 * row), fontsize=SMALL)
    sheet.title((6.2, 0.6), "x, in pixels →")
    sheet.title((1, 4.3), "y ↓")
    sheet.text(grid.at((1, 2)), "(1, 2)", PAPER, fontsize=SMALL)
    sheet.dot((6.2, 3.5), 0.18, ORANGE)
    sheet.arrow([(12, 2.6), (7.1, 2.6), (6.35, 3.35)], ORANGE)
    sheet.note((12.3, 2.6), "The top left pixel of the cell in row 1 and column 2")
    formulas = "size = 20\nx = col * size = 40\ny = row * size = 20"
    sheet.text((12.3, 4.5), formulas, ha="left", family="monospace")
    return sheet


def two_buffers() -> Sheet:
    sheet = Sheet(10.2)
    size = 0.66
    titles = ["1. Drawing has begun", "2. Drawing is finished", "3. One command copies it"]
    sheet.title((2.3, 3), "Back buffer\n(hidden)", BLUE)
    sheet.title((2.3, 7.5), "Screen\n(visible)", GREEN)
    for index, title in enumerate(titles):
        x = 5.5 + 7.1 * index
        middle = x + 3.5 * size
        sheet.title((middle, 0.6), title)
        back = sheet.grid(walls(WHOLE if index else HALF_DRAWN), (x, 1.3), size)
        if index:
            sheet.dot(back.at((1, 2)), 0.24, ORANGE)
        screen = sheet.grid(walls(WHOLE), (x, 5.8), size)
        sheet.dot(screen.at((1, 2) if index == 2 else (1, 1)), 0.24, ORANGE)
        sheet.text((middle, 9.6), "the whole new frame" if index == 2 else "the whole old frame")
    sheet.arrow([(middle, 4.7), (middle, 5.7)], ORANGE, 4)
    return sheet


def tearing() -> Sheet:
    sheet = Sheet(6.6)
    old, new = ["..##...."] * 6, ["....##.."] * 6
    pictures = {
        "The old frame": old,
        "The new frame": new,
        "What the display shows": old[:3] + new[3:],
    }
    for index, (title, rows) in enumerate(pictures.items()):
        x = 0.6 + 6.9 * index
        sheet.title((x + 2.8, 0.6), title)
        sheet.grid(walls(" ".join(rows)), (x, 1.3), 0.7)
    sheet.line([(x - 0.3, 3.4), (x + 5.9, 3.4)], RED, 3, "--")
    sheet.note((20.6, 2.1), "from the old frame")
    sheet.note((20.6, 3.4), "the swap happens", RED)
    sheet.note((20.6, 4.7), "from the new frame")
    sheet.text(
        (13, 6.1), "A dark bar moves to the right. The display is refreshed from the top down."
    )
    return sheet


def hit_test() -> Sheet:
    sheet = Sheet(7.4)
    lit = {(0, 2): (Rect(mix(GOLD, PAPER, 0.4)),)}
    sheet.grid(board_frame(Board.from_text("ABC/CAB")).underlaid(lit), (3, 1.9), 1.25)
    for col in range(6):
        sheet.text((3 + 1.25 * col, 1.5), str(40 * col), fontsize=SMALL)
    for row in range(5):
        sheet.text((2.4, 1.9 + 1.25 * row), str(40 * row), fontsize=SMALL)
    sheet.title((6.1, 0.6), "x, in pixels →")
    sheet.title((1, 4.4), "y ↓")
    click = 3 + 1.25 * 150 / 40, 1.9 + 1.25 * 50 / 40
    sheet.dot(click, 0.16, RED)
    sheet.arrow([(12, 2.5), (8.8, 2.5), (click[0] + 0.15, click[1] - 0.15)], RED)
    sheet.note((12.3, 2.5), "A click at x = 150, y = 50, with tiles of 40 pixels")
    formulas = "row = floor( 50 / 40) - 1 = 0\ncol = floor(150 / 40) - 1 = 2"
    sheet.text((12.3, 4.2), formulas, ha="left", family="monospace")
    sheet.note((12.3, 5.9), "We subtract 1 because the border comes first.")
    return sheet


FIGURES = [cells_and_pixels, two_buffers, tearing, hit_test]
