"""The lines in which the code of two runs differs."""

import ast
from difflib import SequenceMatcher

from mazekit.ui.running.source import Source, definition_in
from mazekit.ui.stepper.run import Listing, Run

ALIKE = 0.25  # two functions that share fewer of their lines are not versions of one function


def note_differences(one: Run, other: Run) -> None:
    """Give each run the lines of its own code that the other run's code does not have."""
    lines, other_lines = statements_of(one.sources), statements_of(other.sources)
    matcher = SequenceMatcher(None, [*lines.values()], [*other_lines.values()], autojunk=False)
    if not ALIKE <= matcher.ratio() < 1:
        return
    blocks = matcher.get_matching_blocks()
    one.differences = listing_of(lines, {b.a + i for b in blocks for i in range(b.size)})
    other.differences = listing_of(other_lines, {b.b + i for b in blocks for i in range(b.size)})


def statements_of(sources: list[Source]) -> dict[tuple[int, int], str]:
    """Each line of code, by the number of its function and its own number."""
    lines = {}
    for function, source in enumerate(sources):
        for number, line in list(enumerate(source.lines, source.first))[body_start(source) :]:
            if line.strip() and not line.lstrip().startswith("#"):
                lines[function, number] = line.rstrip()
    return lines


def body_start(source: Source) -> int:
    """How many lines come before a function's first statement. A docstring is no statement."""
    definition = definition_in("\n".join(source.lines), 1) if source.is_python else None
    if not isinstance(definition, ast.FunctionDef):
        return len(source.lines)
    statements = definition.body[1:] if ast.get_docstring(definition) else definition.body
    return statements[0].lineno - 1 if statements else len(source.lines)


def listing_of(lines: dict[tuple[int, int], str], shared: set[int]) -> Listing:
    items = []
    for position, ((_, number), line) in enumerate(lines.items()):
        if position not in shared:
            items.append(f"{number}: {line.strip()}")
    heading = "lines that differ" if items else "no lines of its own"
    return Listing(heading, "", len(items), tuple(items))
