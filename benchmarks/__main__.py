"""Every figure in docs/performance.md, with its peers in the same run: python -m benchmarks"""

import os
import platform
import sys
from pkgutil import resolve_name

#: Each is loaded only when its turn comes, so that its libraries do not weigh on the others.
PARTS = {
    "mazes": "algorithms.mazes",
    "growth": "growth.measure",
    "moves": "algorithms.moves",
    "imports": "algorithms.imports",
    "checking": "checking.measure",
    "tracing": "tracing.measure",
    "saving": "saving.measure",
    "waits": "waits.measure",
    "lessons": "lessons.measure",
    "grading": "grading.measure",
    "browser": "browser.measure",
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or PARTS:
    for line in resolve_name(f"benchmarks.{PARTS[name]}")():
        print(line, flush=True)
