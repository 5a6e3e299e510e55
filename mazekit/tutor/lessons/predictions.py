"""Predictions: an experiment's result stays hidden until the student has made a guess."""

import os
import sys
from html import escape

from IPython.display import display

from mazekit.ui.draw.palette import BLUE, GREY

NO_GUESS = "Guess first. Replace None in the first line of this cell, and run the cell again."
BOX = "flex: 1; border-left: 4px solid {colour}; padding: 4px 12px; white-space: pre-wrap"


def reveal(guess: object, result: object, *pictures: object) -> None:
    """Show a guess beside the result, and then the pictures and the cell's plot.

    With no guess it shows none of them, unless MAZEKIT_REVEAL is set, as it is while the
    repository's notebooks are built and validated.
    """
    has_guessed = guess is not None and guess is not ...
    if has_guessed:
        show_boxes({"Your guess": guess, "The result": result}, BLUE)
    elif os.environ.get("MAZEKIT_REVEAL"):
        show_boxes({"The result": result}, BLUE)
    else:
        if pyplot := sys.modules.get("matplotlib.pyplot"):  # it is slow to import
            pyplot.close("all")  # or the notebook would show the plot as the cell ends
        show_boxes({"Not yet": NO_GUESS}, GREY)
        return
    for picture in pictures:
        display(picture)


def show_boxes(values: dict[str, object], colour: str) -> None:
    """Values side by side, each under its title."""
    style = BOX.format(colour=colour)
    boxes = "".join(
        f'<div style="{style}"><b>{title}</b><br>{escape(str(value))}</div>'
        for title, value in values.items()
    )
    html = f'<div class="tex2jax_ignore" style="display: flex; max-width: 820px">{boxes}</div>'
    text = "\n".join(f"{title}: {value}" for title, value in values.items())
    display({"text/plain": text, "text/html": html}, raw=True)
