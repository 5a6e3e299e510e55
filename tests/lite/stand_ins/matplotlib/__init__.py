"""In place of matplotlib: it accepts every call, and draws nothing."""

import sys
from unittest.mock import MagicMock

pyplot = sys.modules["matplotlib.pyplot"] = MagicMock()
rc = MagicMock()
sys.modules["matplotlib.figure"] = MagicMock(Figure=type("Figure", (), {}))
sys.modules["matplotlib_inline.backend_inline"] = MagicMock()
sys.modules.setdefault("cycler", MagicMock())
