"""Diagrams about links and deals."""

from instructor.figures.sheet import Grid, Sheet
from mazekit import Board, find_link
from mazekit.base.cells import Cell, through
from mazekit.tutor.exercises.lesson_05_link_judge import in_line
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import with_line
from mazekit.ui.draw.palette import BLUE, GOLD, GREEN, GREY, ORANGE, PAPER, SAND, WHITE, mix
from mazekit.ui.draw.shapes import Rect, card
from mazekit.ui.draw.tiles import board_frame

SEGMENT_COLOURS = [mix(colour, PAPER, 0.55) for colour in (GREEN, GOLD, BLUE)]
UNNAMED_TILE = (Rect(SAND), card(GREY, 0.05, 0.13), card(WHITE, 0.09, 0.1))


def linked(board: Board, a: Cell, b: Cell) -> Frame:
    """The board with the best line between two of its tiles."""
    return with_line(board_frame(board), through(find_link(board, a, b).corners))


def turns() -> Sheet:
    sheet = Sheet(7.4)
    examples = [
        ("A.A/BCB", (0, 2), "0 turns: 1 segment"),
        ("A../BBA", (1, 2), "1 turn: 2 segments"),
        ("ABA/CBC", (0, 2), "2 turns: 3 segments"),
    ]
    for index, (text, b, title) in enumerate(examples):
        x = 1.4 + 8.6 * index
        sheet.title((x + 3, 0.6), title)
        sheet.grid(linked(Board.from_text(text), (0, 0), b), (x, 1.7), 1.2, numbered=True)
    sheet.text((13, 6.95), "The paler cells around each board are its border. A line may use them.")
    return sheet


def segment_layers() -> Sheet:
    sheet = Sheet(9)
    board, a, b = Board.from_text("BBBBB/BA..B/B.B.B/BBB.A/BBBBB"), (1, 1), (3, 4)
    segments, layer = {a: 0}, {a}
    for count in (1, 2, 3):
        layer = {end for cell in layer for end in in_line(board, cell, b)} - segments.keys()
        segments |= dict.fromkeys(layer, count)
        blanks = {cell: n for cell, n in segments.items() if cell in board.blanks}
        looks = {cell: (Rect(SEGMENT_COLOURS[n - 1]),) for cell, n in blanks.items()}
        x = 1.1 + 8.5 * (count - 1)
        grid = sheet.grid(board_frame(board).replaced(looks), (x, 1.2), 0.96)
        sheet.title((x + 3.36, 0.6), f"Layer {count}")
        for cell, n in blanks.items():
            sheet.text(grid.at(cell), str(n), fontweight="bold")
        if b in segments:
            sheet.outline(grid.at(b), grid.size, grid.size, ORANGE)
        notes = ["one segment from the left A", "one more segment", "the other A is reached"]
        sheet.text((x + 3.36, 8.45), notes[count - 1])
    return sheet


def draw_route(sheet: Sheet, grid: Grid, corners: list[Cell], colour: str) -> None:
    """An arrow that begins at the edge of its tile."""
    first, *others = [grid.at(cell) for cell in corners]
    sheet.arrow([(first[0] + 0.45 * grid.size, first[1]), *others], colour, 4)


def two_arrivals() -> Sheet:
    sheet = Sheet(8.2)
    frame = board_frame(Board.from_text(".BA/B../A.."))
    arrivals = [
        (
            "The first arrival at (1, 2)",
            [(2, 0), (2, 1), (1, 1), (1, 2)],
            GREY,
            "It is moving right,\nand has used 2 turns.\n\nGoing up to the A\nwould be turn 3.",
        ),
        (
            "The second arrival at (1, 2)",
            [(2, 0), (2, 2), (1, 2)],
            ORANGE,
            "It is moving up,\nand has used 1 turn.\n\nIt can continue straight\nto the A.",
        ),
    ]
    for index, (title, corners, colour, note) in enumerate(arrivals):
        x = 1 + 13 * index
        sheet.title((x + 3, 0.6), title)
        grid = sheet.grid(frame, (x, 1.7), 1.2, numbered=True)
        sheet.outline(grid.at((1, 2)), grid.size, grid.size, GOLD)
        draw_route(sheet, grid, corners, colour)
        sheet.note((x + 6.4, 4.7), note)
    return sheet


def building_a_deal() -> Sheet:
    sheet = Sheet(6.6)
    pairs = {"A": ((0, 0), (0, 2)), "B": ((0, 1), (1, 2)), "C": ((1, 0), (1, 1))}
    deal = Board.from_text("ABA/CCB")
    board = deal
    for index, (kind, (a, b)) in enumerate(pairs.items()):
        x = 0.5 + 6.6 * index
        unnamed = [cell for cell in board.tiles if cell not in (a, b)]
        sheet.grid(linked(board, a, b).replaced(dict.fromkeys(unnamed, UNNAMED_TILE)), (x, 1.3))
        sheet.title((x + 2.5, 0.6), "Remove a pair")
        sheet.text((x + 2.5, 5.9), f"and give it the kind {kind}")
        sheet.arrow([(x + 5.3, 3.3), (x + 6.3, 3.3)])
        board = board.without(a, b)
    sheet.grid(board_frame(deal), (20.3, 1.3))
    sheet.title((22.8, 0.6), "Put them all back")
    sheet.text((22.8, 5.9), "A, B, C is a solution")
    return sheet


FIGURES = [turns, segment_layers, two_arrivals, building_a_deal]
