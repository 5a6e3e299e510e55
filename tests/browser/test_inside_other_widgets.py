"""Boards and steppers inside ipywidgets' interact and Output."""

from tests.browser.boards import becomes, eventually, focus, press_button, press_keys, says

INTERACT = """
from ipywidgets import interact
from mazekit import Maze, play
boards = []

@interact(seed=(1, 9))
def board(seed=1):
    boards.append(play(Maze.generate(7, seed=seed)))
    return boards[-1]
"""
OUTPUT = """
from ipywidgets import Output
from mazekit import carve_steps, step_through
output = Output()
with output:
    print("Above the stepper")
    display(step_through(carve_steps(5, seed=1)))
output
"""


def test_a_board_plays_in_interact_and_closes_when_the_slider_moves(lab):
    with lab.notebook([INTERACT]) as nb:
        nb.wait_for_pixels()
        for count in (2, 3):
            nb.page.locator(".noUi-handle").press("ArrowRight")
            becomes(nb, "[each.comm is None for each in boards]", [True] * (count - 1) + [False])
        eventually(lambda: nb.value("boards[-1].is_on_page()"), True)
        focus(nb)
        press_keys(nb, "h")
        becomes(nb, "boards[-1].game.hints", 1)
        assert nb.page.locator(".jp-OutputArea :is(img, .mk-stand-in):visible").count() == 0


def test_a_stepper_steps_in_an_output_and_hides_nothing_there(lab):
    with lab.notebook([OUTPUT]) as nb:
        press_button(nb, "Next")
        says(nb, "Start at (1, 1)")
        assert nb.page.locator(".jp-OutputArea").get_by_text("Above the stepper").is_visible()


def test_the_advice_of_an_untrusted_notebook_stays_beside_a_trusted_one(lab):
    with lab.notebook(["from mazekit import *\nplay(Maze.generate(7, seed=1))"]) as nb:
        nb.wait_for_pixels()
        nb.page.evaluate("""async () => {
            const content = jupyterapp.shell.currentWidget.model.toJSON();
            content.cells[0].metadata = {};
            content.cells[0].source += " # from somebody else";
            const file = {type: "notebook", format: "json", content};
            await jupyterapp.serviceManager.contents.save("untrusted.ipynb", file);
            await jupyterapp.commands.execute(
                "docmanager:open", {path: "untrusted.ipynb", options: {mode: "split-right"}});
        }""")
        eventually(nb.page.get_by_text("This is only a picture").filter(visible=True).count, 1)
