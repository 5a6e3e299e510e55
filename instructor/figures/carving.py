"""Diagrams about rooms, recursion and stacks."""

from itertools import product

from instructor.figures.sheet import LIGHT_BLUE, SMALL, Sheet, walls
from mazekit.base.cells import through
from mazekit.ui.draw.palette import BLUE, GOLD, GREEN, ORANGE, PAPER, PURPLE, RED, mix
from mazekit.ui.draw.shapes import Rect

LIGHT_GOLD = mix(GOLD, PAPER, 0.45)
ROOMS = list(product((1, 3), (1, 3, 5)))


def rooms_and_walls() -> Sheet:
    sheet = Sheet(7.6)
    sheet.title((4.7, 0.6), "Six rooms, with walls between them")
    separate = walls("####### #.#.#.# ####### #.#.#.# #######")
    left = sheet.grid(separate, (1.2, 1.8), numbered=True)
    sheet.title((13.9, 0.6), "Five of the walls are opened")
    joined = walls("####### #.#...# #.#.#.# #...#.# #######")
    opened = dict.fromkeys([(2, 1), (3, 2), (2, 3), (1, 4), (2, 5)], (Rect(LIGHT_GOLD),))
    right = sheet.grid(joined.replaced(opened), (10.4, 1.8), numbered=True)
    for grid, room in product((left, right), ROOMS):
        sheet.text(grid.at(room), "R", BLUE, fontweight="bold")
    sheet.arrow([(8.5, 4.3), (9.6, 4.3)])
    labels = {
        (1, 5): "R is a room: its row and\nits column are both odd",
        (2, 5): "an opened wall joins\ntwo rooms",
        (4, 6): "the outer wall stays closed",
    }
    for (cell, text), y in zip(labels.items(), (2.5, 4.3, 6.3), strict=True):
        sheet.note((19, y), text)
        x, cell_y = right.at(cell)
        sheet.arrow([(18.8, y), (x + 0.35, cell_y)], ORANGE)
    return sheet


def recursive_calls() -> Sheet:
    sheet = Sheet(5.4)
    results = ["3 * 2 = 6", "2 * 1 = 2", "1 * 1 = 1", "1 (base case)"]
    for index, result in enumerate(results):
        x = 3.1 + 6.6 * index
        sheet.box((x, 2.5), 4.2, 1.9, f"factorial({3 - index})\n{result}")
        if index < 3:
            sheet.arrow([(x + 2.1, 2.1), (x + 4.5, 2.1)], BLUE)
            sheet.text((x + 3.3, 1.6), "calls", BLUE)
            sheet.arrow([(x + 4.5, 2.9), (x + 2.1, 2.9)], ORANGE)
            sheet.text((x + 3.3, 3.4), f"returns {(2, 1, 1)[index]}", ORANGE, fontsize=SMALL)
    sheet.title((13, 0.6), "First the calls go to the right. Each one waits for the next.", BLUE)
    sheet.title((13, 4.6), "Then the results come back to the left.", ORANGE)
    return sheet


def one_leap() -> Sheet:
    sheet = Sheet(7.4)
    sheet.title((4.7, 0.6), "Before: the carver is in (1, 1)")
    left = sheet.grid(walls("####### #.##### ####### ####### #######"), (1.2, 1.8), numbered=True)
    sheet.dot(left.at((1, 1)), 0.3, ORANGE)
    sheet.outline(left.at((1, 3)), 1, 1, GOLD)
    sheet.arrow([left.at((1, 1)), left.at((1, 3))], ORANGE, 3)
    sheet.title((13.9, 0.6), "After a leap to the right")
    after = walls("####### #...### ####### ####### #######").replaced({(1, 2): (Rect(LIGHT_GOLD),)})
    right = sheet.grid(after, (10.4, 1.8), numbered=True)
    sheet.dot(right.at((1, 3)), 0.3, ORANGE)
    sheet.arrow([(8.5, 4.3), (9.6, 4.3)])
    sheet.note((19, 3.3), "the new room (1, 3)\nis a whole leap away")
    sheet.arrow([(18.8, 3.3), (14.5, 3.3)], ORANGE)
    sheet.note((19, 5.3), "the opened wall (1, 2)\nis half a leap away")
    sheet.arrow([(18.8, 5.3), (12.9, 5.3), (12.9, 3.6)], ORANGE)
    return sheet


def two_stacks() -> Sheet:
    sheet = Sheet(8)
    stack = [(1, 1), (1, 3), (3, 3), (3, 5)]
    sheet.title((4.7, 0.6), "The carver is in (3, 5)")
    way = dict.fromkeys(through(tuple(stack)), (Rect(LIGHT_BLUE),))
    frame = walls("####### #...### ###.### #.....# #######").replaced(way)
    grid = sheet.grid(frame, (1.2, 1.8), numbered=True)
    sheet.arrow([grid.at(room) for room in stack], BLUE, 3)
    sheet.text((4.7, 7.35), "(3, 1) is finished, so it was popped", fontsize=SMALL)
    sheet.title((13.2, 0.6), "Recursion: the call stack")
    sheet.title((22, 0.6), "A loop: an explicit stack")
    for height, (row, col) in enumerate(stack):
        y, fill = 6.2 - 1.2 * height, LIGHT_GOLD if height == 3 else LIGHT_BLUE
        sheet.box((13.2, y), 6.6, 1.1, f"carve_from(grid, {row}, {col}, rng)", fill)
        sheet.box((22, y), 3.4, 1.1, f"({row}, {col})", fill)
    for y, word in ((2.6, "top"), (6.2, "bottom")):
        sheet.text((18.4, y), word)
    sheet.text((13.2, 7.35), "a call pushes, and a return pops", fontsize=SMALL)
    sheet.text((22, 7.35), "append() pushes, and pop() pops", fontsize=SMALL)
    return sheet


def erased_loop() -> Sheet:
    sheet = Sheet(8.2)
    size = 0.78
    before = walls("######### #.####### #.####### #.####### " + "######### " * 3)
    after = walls("######### #.####### #.####### #.......# #######.# #######.# #########")
    walk = [(5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (3, 3), (3, 5)]
    titles = ["1. A random walk meets itself", "2. The loop is erased", "3. What is left is carved"]
    notes = ["The red part is a loop.", "The walk continues to the maze.", "The maze has grown."]
    grids = []
    for index, frame in enumerate([before, before, after]):
        x = 0.8 + 8.7 * index
        grids.append(sheet.grid(frame, (x, 1.4), size))
        sheet.title((x + 4.5 * size, 0.6), titles[index])
        sheet.text((x + 4.5 * size, 7.5), notes[index])
    walker = mix(PURPLE, PAPER, 0.35)
    first, second, _ = grids
    sheet.line([first.at(room) for room in walk[:3]], walker)
    sheet.arrow([first.at(room) for room in walk[2:]], mix(RED, PAPER, 0.25), 4)
    sheet.arrow([second.at(room) for room in [*walk[:3], (3, 1)]], walker, 4)
    for grid in (first, second):
        sheet.dot(grid.at(walk[0]), 0.25, walker)
        sheet.text(grid.at((5, 5)), "start", PAPER, fontsize=SMALL)
        sheet.text(grid.at((1.7, 1)), "maze", GREEN, fontsize=SMALL, rotation=90)
    return sheet


FIGURES = [rooms_and_walls, recursive_calls, one_leap, two_stacks, erased_loop]
