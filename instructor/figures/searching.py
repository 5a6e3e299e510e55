"""Diagrams about breadth-first search and A*."""

from instructor.figures.sheet import SMALL, Sheet, walls
from mazekit import Maze
from mazekit.maze.breadth_first import distances
from mazekit.ui.draw.palette import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PURPLE, TEAL, mix
from mazekit.ui.draw.shapes import Rect

LAYER_COLOURS = [mix(colour, PAPER, 0.55) for colour in (BLUE, GREEN, GOLD, PURPLE, TEAL)]


def layers() -> Sheet:
    sheet = Sheet(8.4)
    text = "....# .#..# ..S.. .##.. .....".split()
    maze = Maze(5, 5, "".join(text).replace("S", "."), (2, 2), (4, 4))
    distance = distances(maze.start, maze.neighbours)
    ground = walls(" ".join(text).replace("S", "."))
    for index, newest in enumerate([1, 2, 3, 4]):
        x = 0.6 + 6.6 * index
        found = {cell: steps for cell, steps in distance.items() if steps <= newest}
        looks = {cell: (Rect(LAYER_COLOURS[steps]),) for cell, steps in found.items()}
        grid = sheet.grid(ground.replaced(looks), (x, 1.3))
        sheet.title((x + 2.5, 0.6), f"Layer {newest} is found")
        for cell, steps in found.items():
            sheet.text(grid.at(cell), str(steps), fontweight="bold" if steps == newest else None)
    sheet.text(
        (13, 7.35),
        "The start is layer 0. A cell in layer 3 touches a cell in layer 2, so a path of 3 steps "
        "reaches it.\nIf a shorter path existed, the cell would already be in an earlier layer.",
    )
    return sheet


def queue_of_cells() -> Sheet:
    sheet = Sheet(4.6)
    sheet.title((13, 0.6), "The queue while the search works on layer 2")
    for index, steps in enumerate([2, 2, 2, 3, 3]):
        sheet.box((7 + 3 * index, 2.3), 3, 1.5, f"a cell in\nlayer {steps}", LAYER_COLOURS[steps])
    sheet.arrow([(5.5, 2.3), (3.9, 2.3)])
    sheet.text((2.2, 2.3), "popleft()", family="monospace")
    sheet.arrow([(22.1, 2.3), (20.5, 2.3)])
    sheet.text((23.7, 2.3), "append()", family="monospace")
    sheet.text((5.5, 3.8), "front: the oldest cell leaves first")
    sheet.text((20.5, 3.8), "back: new cells join here")
    return sheet


def two_distances() -> Sheet:
    sheet = Sheet(7.4)
    start, here, goal = (3, 0), (1, 2), (3, 8)
    frame = walls("......... .....#... .#...#... .#...#... .........")
    frame = frame.replaced({here: (Rect(LAYER_COLOURS[2]),)})
    grid = sheet.grid(frame, (1.2, 1.8), numbered=True)
    sheet.title((5.7, 0.6), "A* looks at the cell (1, 2)")
    sheet.line([grid.at(cell) for cell in (start, (1, 0), here)], BLUE)
    sheet.line([grid.at(cell) for cell in (here, (1, 8), goal)], ORANGE, 4, "--")
    for cell, letter, colour in ((start, "S", BLUE), (goal, "E", GREEN)):
        sheet.dot(grid.at(cell), 0.4, colour)
        sheet.text(grid.at(cell), letter, PAPER, fontweight="bold", fontsize=SMALL)
    sheet.dot(grid.at(here), 0.2, INK)
    sheet.line([(11.5, 2.3), (13, 2.3)], BLUE)
    sheet.note((13.4, 2.3), "distance = 4\nthe real steps from the start to this cell")
    sheet.line([(11.5, 4.2), (13, 4.2)], ORANGE, 4, "--")
    sheet.note((13.4, 4.2), "estimate = 6 + 2 = 8\nthe steps to the exit if there were no walls")
    sheet.text((13.4, 6.1), "priority = distance + estimate = 12", ha="left", fontweight="bold")
    return sheet


FIGURES = [layers, queue_of_cells, two_distances]
