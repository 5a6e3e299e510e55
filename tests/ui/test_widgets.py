"""What can be told without a browser. tests/browser has the rest."""

import sys
from base64 import b64decode
from types import SimpleNamespace

import ipywidgets
import pytest
from ipycanvas import hold_canvas

from mazekit import Board, Maze, MazekitError, Screen, edit_maze, flicker_meter, play, step_through
from mazekit.ui.widgets import running_cell


def square(canvas, frame=0):
    canvas.fill_style = "red"
    canvas.fill_rect(frame, 0, 5, 5)


@pytest.mark.parametrize(
    "make",
    [
        lambda: play(Maze.generate(201, seed=1)),
        lambda: play(Maze.from_text("S.\n.E")),
        lambda: play(Board.deal(seed=1)),
        lambda: step_through([]),
        edit_maze,
        lambda: Screen(20, 10, square),
        lambda: flicker_meter(20, 10, square),
    ],
)
def test_every_widget_has_a_picture_and_a_stable_text(make):
    (first, _), (second, _) = make()._repr_mimebundle_(), make()._repr_mimebundle_()
    assert b64decode(first["image/png"]).startswith(b"\x89PNG")
    assert first["text/plain"] == second["text/plain"]


def test_a_screens_still_picture_is_what_it_draws():
    image = Screen(20, 10, square)._still().image
    assert (image.getpixel((4, 4)), image.getpixel((30, 4))) == ((255, 0, 0), (255, 255, 255))


def test_closing_a_board_closes_all_that_it_opened():
    _instances = getattr(ipywidgets.widgets.widget, "_instances", None)
    if _instances is None:  # ipywidgets 7
        _instances = ipywidgets.Widget.widgets
    before = set(_instances)
    play(Board.deal(seed=1)).close()
    assert set(_instances) <= before


def test_a_still_picture_names_what_it_leaves_out():
    def curve(canvas):
        canvas.quadratic_curve_to(1, 2, 3, 4)

    assert "Left out here: quadraticCurveTo" in repr(Screen(20, 10, curve)._still())


def rows(canvas, frame):
    """Four messages, of which only the last leaves a whole picture."""
    canvas.clear_rect(0, 0, 20, 10)
    for y in (0, 3, 6):
        canvas.fill_rect(5 * frame, y, 5, 2)


def rows_off_screen(canvas, frame):
    rows(canvas.offscreen, frame)
    canvas.draw_image(canvas.offscreen, 0, 0)


def rows_held(canvas, frame):
    with hold_canvas():
        rows(canvas, frame)


@pytest.mark.parametrize(
    ("draw", "partial", "messages"), [(rows, 3, 4), (rows_off_screen, 0, 7), (rows_held, 0, 1)]
)
def test_the_meters_text_counts_the_partial_pictures_that_are_possible(draw, partial, messages):
    meter = flicker_meter(20, 10, draw)
    assert f"not measured: a partial picture after {partial} of {messages} message" in repr(meter)
    assert meter.canvas.messages_sent == 0
    draw(meter.canvas, 0)
    before = meter.canvas.messages_sent
    draw(meter.canvas, 1)
    assert meter.canvas.messages_sent - before == messages


def test_an_editor_leaves_alone_a_file_that_is_no_map(tmp_path):
    (file := tmp_path / "essay.txt").write_text("My essay, which is not a maze.")
    with pytest.raises(MazekitError, match=r"essay\.txt"):
        edit_maze(Maze.from_text("S.E"), file=file)
    assert list(tmp_path.iterdir()) == [file]


def test_a_screens_picture_draws_letters_that_pillows_own_font_lacks():
    def picture_of(letter):
        return Screen(30, 30, lambda canvas: canvas.fill_text(letter, 5, 20))._still().image

    assert picture_of("Ж") != picture_of("Щ")


def test_colabs_cell_id_is_used(monkeypatch):
    request = {"msg_id": "1", "metadata": {"colab": {"cell_id": "abc"}}}
    monkeypatch.setattr(
        running_cell, "get_ipython", lambda: SimpleNamespace(get_parent=lambda: request)
    )
    assert running_cell.running_cell().cell_id == "abc"


def test_a_widget_whose_picture_fails_is_still_displayed():
    def draw(canvas):
        canvas.stroke_lines([])
        raise RuntimeError

    forms, _ = Screen(9, 9, draw)._repr_mimebundle_()
    assert sorted(forms) == ["application/vnd.jupyter.widget-view+json", "text/plain"]
    assert (
        "image/png" in Screen(9, 9, lambda canvas: canvas.stroke_lines([]))._repr_mimebundle_()[0]
    )


def test_on_colab_a_board_that_ends_a_cell_names_the_custom_widget_manager(monkeypatch):
    """Colab's own hook adds this only to what display() sends, and not to a cell's result."""
    manager = SimpleNamespace(_installed_url="https://colab.example/manager.js")
    output = SimpleNamespace(enable_custom_widget_manager=lambda: None, _widgets=manager)
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    _, metadata = play(Maze.from_text("S.E"))._repr_mimebundle_()
    assert metadata["application/vnd.jupyter.widget-view+json"] == {
        "colab": {"custom_widget_manager": {"url": manager._installed_url}}
    }
