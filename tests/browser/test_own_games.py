"""The games that students build in lessons 7 and 8 can be won with real keys and clicks."""

from mazekit import Board, Maze, legal_moves, shortest_path
from tests.browser.boards import (
    KEYS,
    assert_no_page_errors,
    becomes,
    click_cell,
    eventually,
    focus,
    press_keys,
)
from tests.browser.solved import own_game
from tests.helpers import directions_along

GREEN, GOLD = (0x27, 0x94, 0x6A, 255), (0xF2, 0xB6, 0x32, 255)


def test_the_maze_game_gives_a_hint_is_won_and_continues(lab):
    with own_game(lab, 7, "start_level(1)") as nb:
        maze = Maze(13, 21, "".join(map("".join, nb.value("game['grid']"))), (1, 1), (11, 19))
        path = shortest_path(maze)
        focus(nb)
        press_keys(nb, "ArrowUp x h")
        eventually(lambda: nb.pixel(path[1][1] * 28 + 14, path[1][0] * 28 + 14), GOLD)
        press_keys(nb, " ".join(KEYS[direction] for direction in directions_along(maze, path)))
        steps = len(path) - 1
        nb.page.get_by_text(f"Steps: {steps}. Shortest path: {steps}.").wait_for()
        eventually(lambda: nb.pixel(5, 182), GREEN)
        press_keys(nb, "n")
        nb.page.get_by_text("Maze 2. Steps: 0.").wait_for()
        assert_no_page_errors(nb)


def test_the_tile_game_is_cleared_on_the_students_own_judge(lab):
    with own_game(lab, 8, "start_clock(screen, game_time)") as nb:
        nb.run("judge, asked = can_link, []")
        nb.run("def can_link(*pair):\n    asked.append(pair)\n    return judge(*pair)")
        for tiles_left in range(58, -1, -2):
            board = Board(6, 10, nb.value("game['board'].cells"))
            for cell in legal_moves(board)[0]:
                click_cell(nb, cell, (6, 10), ring=1)
            becomes(nb, "len(game['board'].tiles)", tiles_left)
        assert nb.value("len(asked)") >= 30
        assert nb.value("game_time() == game_time()")
        nb.page.get_by_role("button", name="New game").click()
        becomes(nb, "len(game['board'].tiles)", 60)
        assert_no_page_errors(nb)
