"""What a saved notebook shows in place of a widget whose kernel has gone.

Jupyter would show only "model not found". So two outputs come before each widget: some advice with
a style sheet, and the widget's picture. Both stay hidden unless that error appears. An untrusted
notebook drops the style sheet and shows the widget's own picture, so there only the advice appears.

The two are separate because nbval ignores pictures, but compares HTML exactly.

Each `:has` is tied to one kind of element. Otherwise the browser would test it again after any
change anywhere on the page.
"""

from IPython.display import publish_display_data

from mazekit.ui.draw.images import DENSITY
from mazekit.ui.widgets.running_cell import running_cell

ADVICE = "This is only a picture. To bring it back, run the cells above, and then this one."

OUTPUT = ".jp-OutputArea-child"
#: With its style sheet, so that these rules leave an untrusted notebook on the same page alone.
ADVICE_BOX = "style + .mk-stand-in"
#: Only children count, or an Output widget around a board would match too.
ADVICE_OUTPUT = f"{OUTPUT}:has(> * > {ADVICE_BOX})"
PICTURE = '> * > img[width="1"]'
WIDGET = f"+ {OUTPUT} + {OUTPUT} > .jp-OutputArea-output.lm-Panel"  # two outputs after the advice
NOT_FOUND = f"{ADVICE_OUTPUT}:has({WIDGET}.jupyter-widgets)"  # JupyterLab shows an error
LITE = "head:has(> [data-jupyter-lite-root]) + body"  # it shows "Loading widget..." for ever
NOT_LOADED = f"{LITE} {ADVICE_OUTPUT}:has({WIDGET}):not(:has({WIDGET} > *))"
DEAD = f":is({NOT_FOUND}, {NOT_LOADED})"
UNNEEDED = f"{ADVICE_OUTPUT}:not({DEAD})"
STYLE = f"""
{ADVICE_BOX}, {UNNEEDED}, {UNNEEDED} + {OUTPUT}:has({PICTURE}), {DEAD} {WIDGET} {{
  display: none !important;
}}
{ADVICE_OUTPUT} .mk-stand-in {{ display: block !important; }}
{ADVICE_OUTPUT} + * {PICTURE} {{ width: auto; zoom: {1 / DENSITY}; }}
"""
HTML = f'<style>{STYLE}</style><div class="mk-stand-in"><p><i>{ADVICE}</i></p></div>'


def publish_stand_in(png: str | None) -> None:
    """Send the outputs that come before a widget. The HTML is the same in every kernel."""
    cell = running_cell()
    if cell.run_id:
        publish_display_data({"text/html": HTML})
    if png and cell.cell_id:  # this is a page, which may be saved and opened another day
        # The picture is one pixel wide, so that a host without the style sheet does not show it.
        publish_display_data({"image/png": png}, {"image/png": {"width": 1}})
