"""Running a lesson for the build, as if every prediction had been made."""

import copy
import os
import tempfile

from nbclient import NotebookClient
from nbformat import NotebookNode

WIDGET = "application/vnd.jupyter.widget-view+json"


def execute(notebook: NotebookNode, *, record_timing: bool = False) -> None:
    """Run the notebook in an empty folder, and store the outputs in its cells."""
    metadata = copy.deepcopy(notebook.metadata)
    client = NotebookClient(
        notebook,
        timeout=120,
        record_timing=record_timing,
        store_widget_state=False,
        coalesce_streams=True,
    )
    with tempfile.TemporaryDirectory() as folder:
        client.execute(cwd=folder, env=os.environ | {"MAZEKIT_REVEAL": "1"})
    notebook.metadata = metadata  # the kernel adds its version, which differs between machines
