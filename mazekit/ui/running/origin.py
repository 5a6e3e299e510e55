"""Which code is the student's own, and which belongs to Python, to mazekit or to a library."""

import os
import textwrap
from functools import cache
from pathlib import Path

MAZEKIT = Path(__file__).parents[2]
STANDARD_LIBRARY = Path(textwrap.__file__).parent
# Each folder ends in a separator, so that mazekit-lessons is not taken for a part of mazekit.
LIBRARY_PATHS = (f"{MAZEKIT}{os.sep}", f"{STANDARD_LIBRARY}{os.sep}", "<frozen")


@cache
def is_students(filename: str) -> bool:
    """Did the student write the code in this file, or in this notebook cell?"""
    is_installed = "site-packages" in filename or "dist-packages" in filename
    return not is_installed and not filename.startswith(LIBRARY_PATHS)
