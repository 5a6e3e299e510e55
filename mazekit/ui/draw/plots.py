"""The look of the lessons' matplotlib plots."""

from typing import TYPE_CHECKING, Literal

from IPython.core.getipython import get_ipython

from mazekit.ui.draw.palette import GREY, INK, SAND, SERIES, WHITE

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SIDES: tuple[Literal["left", "center"], ...] = ("left", "center")


def plot_style() -> None:
    """Give later plots the boards' palette, and a text form that nbval can compare."""
    import matplotlib as mpl  # it takes over half a second to load, so only plots pay for it
    from cycler import cycler
    from matplotlib.figure import Figure

    if (shell := get_ipython()) and shell.display_formatter:
        from matplotlib import pyplot
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        pyplot.close(pyplot.figure())  # the first figure starts the backend, which resets formats
        set_matplotlib_formats("retina")
        plain_text = shell.display_formatter.formatters["text/plain"]
        plain_text.for_type(Figure, lambda figure, out, _: out.text(describe(figure)))
    mpl.rc("figure", figsize=(7.2, 3.3), dpi=96, facecolor=WHITE)
    mpl.rc("figure.constrained_layout", use=True)
    mpl.rc("axes", prop_cycle=cycler(color=SERIES), edgecolor=GREY, labelcolor=INK, facecolor=WHITE)
    mpl.rc(
        "axes", grid=True, axisbelow=True, titlelocation="left", titleweight="bold", titlesize=11
    )
    mpl.rc("axes.spines", top=False, right=False)
    mpl.rc("xtick", color=INK)
    mpl.rc("ytick", color=INK)
    mpl.rc("text", color=INK)
    mpl.rc("grid", color=SAND, linewidth=0.6)
    mpl.rc("legend", frameon=False)


def describe(figure: "Figure") -> str:
    """A figure's titles, which state its findings. Its usual repr varies with the version."""
    titles = [axes.get_title(side) for axes in figure.axes for side in SIDES]
    return f"<Plot: {'; '.join(filter(None, [figure.get_suptitle(), *titles]))}>"
