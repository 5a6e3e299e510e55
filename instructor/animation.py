"""Records the README's pictures in a real JupyterLab: python -m instructor.animation"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from mazekit import Board, Maze, MazeGame, shortest_path, solve_board
from mazekit.ui.draw.images import gif
from tests.browser.boards import KEYS, click_cell, focus, press_keys, shared_notebook, show
from tests.browser.lab import Notebook, lab_server
from tests.browser.solved import own_game
from tests.helpers import directions_along

DOCS = Path(__file__).parents[1] / "docs"

MILLISECONDS = 130
SEARCH = """
def paint(maze, cell, painted):
    painted.add(cell)
    for neighbour in maze.neighbours(cell):
        if neighbour not in painted:
            paint(maze, neighbour, painted)
"""
ROUTES = """\
def count_routes(maze, cell, on_route):
    if cell == maze.exit:
        return 1
    on_route.add(cell)  # choose
    total = 0
    for ahead in maze.neighbours(cell):
        if ahead not in on_route:
            total += count_routes(maze, ahead, on_route)  # explore
    on_route.remove(cell)  # undo
    return total
"""


def photograph(nb: Notebook) -> Image.Image:
    nb.run("pass")  # the kernel has now answered the last input
    nb.page.wait_for_timeout(60)
    image = nb.page.locator(".mk-widget").first.screenshot()
    return Image.open(BytesIO(image)).convert("RGB")


def scenes(nb: Notebook) -> Iterator[Image.Image]:
    show(nb, "play(MazeGame.level('beginner'))")
    focus(nb)
    maze = MazeGame.level("beginner").maze
    for number, direction in enumerate(directions_along(maze, shortest_path(maze))):
        press_keys(nb, KEYS[direction])
        if number % 2:
            yield photograph(nb)
    yield from [photograph(nb)] * 8

    show(nb, "play(Board.deal(6, 8, 6, seed=1))")
    for pair in solve_board(Board.deal(6, 8, 6, seed=1)).moves[:6]:
        for cell in pair:
            click_cell(nb, cell, (6, 8), ring=1)
            yield from [photograph(nb)] * 2

    show(nb, "step_through(trace(paint, Maze.generate(9, 13, seed=5), (1, 1), set()))")
    focus(nb)
    for _ in range(36):
        press_keys(nb, "ArrowRight " * 7)
        yield photograph(nb)


def own_game_scenes(nb: Notebook) -> Iterator[Image.Image]:
    maze = Maze(13, 21, "".join(map("".join, nb.value("game['grid']"))), (1, 1), (11, 19))
    focus(nb)
    for number, direction in enumerate(directions_along(maze, shortest_path(maze))):
        if number % 12 == 0:
            press_keys(nb, "h")
        yield photograph(nb)
        press_keys(nb, KEYS[direction])
    yield from [photograph(nb)] * 12


def stepper_scene(nb: Notebook) -> Image.Image:
    run = "trace(count_routes, Maze.from_text('S...\\n.#..\\n...E'), (0, 0), set())"
    show(nb, f"step_through({run}, at=224)")
    return photograph(nb)


if __name__ == "__main__":
    viewport = {"width": 1270, "height": 900}
    with lab_server() as lab:
        with shared_notebook(lab, SEARCH, viewport=viewport) as notebook:
            (DOCS / "playing.gif").write_bytes(gif(scenes(notebook), MILLISECONDS))
        with shared_notebook(lab, ROUTES, device_scale_factor=1.5) as notebook:
            stepper_scene(notebook).save(DOCS / "stepper.png")
        with own_game(
            lab, 7, "start_level(1)", viewport={"width": 1010, "height": 1400}
        ) as notebook:
            (DOCS / "own-game.gif").write_bytes(gif(own_game_scenes(notebook), MILLISECONDS))
