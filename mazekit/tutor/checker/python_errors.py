"""Explaining the errors that beginners meet in any exercise.

An explanation rests only on the exception and on the frame that raised it. It states what is
certain, and puts a likely cause as a question or an example.
"""

import ast
import builtins
import re
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from types import FrameType

from mazekit.base.cells import is_cell
from mazekit.tutor.checker.values import short
from mazekit.ui.running.errors import CodeLine
from mazekit.ui.running.source import is_students, nodes_in, text_of

NONE_HAS_SOURCES = (
    "A value is None here. It may be a variable that still has its starting value, or the "
    "result of `get` for a missing key, or the result of a function that has no `return`. If "
    "None is possible, test for it first with `is None`."
)
#: A pattern for the error's type and message, and what that means. The first match is used.
MEANINGS = {
    r"TypeError: .*unhashable type: 'list'": (
        "A list cannot be an item of a set or a key of a dictionary, because it can change. "
        "Use a tuple, such as `(row, col)`, for one cell. If the list holds several cells, "
        "loop over it and take one cell at a time."
    ),
    r"TypeError: .*unhashable type: '(set|dict)'": (
        "A set or a dictionary cannot be an item of a set or a key of a dictionary. Store single "
        "cells there instead."
    ),
    r"TypeError: .*NoneType|AttributeError: 'NoneType'": NONE_HAS_SOURCES,
    r"TypeError: .*'(function|method|builtin_function_or_method)'": (
        "This line uses a function where it needs the function's result. To call a function, write "
        "round brackets after its name, such as `now()` or `maze.neighbours(cell)`."
    ),
    r"TypeError: (unsupported operand.*'tuple'|can only concatenate tuple)": (
        "Python cannot calculate with a whole tuple. Calculate each part separately: the row of a "
        "cell is `cell[0]`, and its column is `cell[1]`."
    ),
    r"TypeError: (unsupported operand.*'list'|can only concatenate list)": (
        "This line calculates with a whole list. `items[0]` is one item of a list, `len(items)` is "
        "its length, and `items.append(item)` adds an item."
    ),
    r"TypeError: '[<>]=?' not supported between": (
        "This line compares two values of different types. Compare a number with a number, such "
        "as `len(items)` or `cell[0]`."
    ),
    r"TypeError: \w+ indices must be integers.*tuple": (
        "An index must be one number, but this one is a tuple. For a list of lists, write "
        "`grid[row][col]`."
    ),
    r"TypeError: (\w+ indices must be integers.*float|'float' object cannot be interpreted)": (
        "A whole number is needed here, but the value is a float. The operator `/` always produces "
        "a float. Use `//` to divide whole numbers."
    ),
    r"TypeError: \w+ indices must be integers": (
        "An index must be a whole number. A loop such as `for row in grid` produces the items "
        "themselves. For their indexes, write `for row in range(len(grid))`."
    ),
    r"TypeError: '\w+' object cannot be interpreted as an integer": (
        "A whole number is needed here. For example, `range(len(items))` needs a length, and "
        "`items.pop(0)` needs an index. To remove an item by its value, use "
        "`items.remove(item)`."
    ),
    r"TypeError: '(str|tuple)' object does not support item assignment": (
        "A string or a tuple cannot be changed. Convert it with `list(...)`, or create a new one."
    ),
    r"TypeError: 'set' object (is not subscriptable|does not support item)": (
        "A set has no indexes or keys. Use `add` and `in` with a set. To store a value for each "
        "key, use a dictionary, such as `{cell: 0}`."
    ),
    r"TypeError: cannot unpack non-iterable|ValueError: (not enough|too many) values to unpack": (
        "This line splits one value into several variables, but the value does not have that "
        "number of parts. Check what you stored in the collection that it comes from."
    ),
    r"TypeError: '(int|float|bool)' object is not subscriptable": (
        "This line uses square brackets on a single number. Only a collection, such as a list or a "
        "cell, has items."
    ),
    r"TypeError: (.*'int' .*is not .*iterable|object of type 'int')": (
        "This line needs a collection, but it has a single number. To repeat something n times, "
        "write `range(n)`. To add one number to a list, write `items.append(number)`."
    ),
    r"TypeError: '\w+' object is not callable": (
        "Round brackets call a function, but this value is not a function. To read the value, "
        "write no brackets. To set it, use `=`. To get one of its items, use square brackets. "
        "Also check that no variable has a function's name."
    ),
    r"TypeError: .*(append|add)\(\) takes exactly one argument": (
        "This method takes one value. A cell is one tuple, so it needs its own brackets, as in "
        "`cells.append((row, col))`."
    ),
    r"TypeError: [A-Z]\w+\.\w+\(\) missing \d+ required": (
        "The call lacks an argument. Compare it with the example in the lesson. Call a method on a "
        "value, as in `rng.below(6)`, and not on its class."
    ),
    r"TypeError: .*(missing \d+ required|takes \d+ positional|takes from \d+|takes no arguments)": (
        "The call does not have the number of arguments that the function takes. Compare it "
        "with the function's `def` line, or with the example in the lesson."
    ),
    r"IndexError: pop from (an )?empty|KeyError: 'pop from an empty": (
        "This line removes an item from an empty collection. Does your loop test that it is "
        "not empty? Does one round remove two items? `stack[-1]` reads the top item without "
        "removing it."
    ),
    r"IndexError: .*out of range": (
        "This index does not exist. The last index of a list is its length minus 1, and an "
        "empty list has no index at all. Before you use an index that can be outside the "
        "list, test it."
    ),
    r"KeyError: ": (
        "That value is not in the dictionary or set. Store it before you read it or remove it, or "
        "test for it first with `in`."
    ),
    r"ValueError: (list|deque).remove": (
        "That value is not in the list, so it cannot be removed. Test for it first with `in`."
    ),
    r"ValueError: (min|max)\(\) (arg|iterable argument) is (an )?empty": (
        "An empty collection has no smallest or largest item. Handle the empty case first."
    ),
    r"RuntimeError: .*(changed size|mutated) during iteration": (
        "A collection is changed while a `for` loop goes through it. Use a `while` loop, or loop "
        "over a copy, such as `list(items)`."
    ),
    r"TypeError: sequence item \d+: expected str": (
        '`"".join(items)` needs a list of strings. For a grid, join each row separately.'
    ),
    r"ZeroDivisionError": "This line divides by 0. Check the value after `/`, `//` or `%`.",
    r"RecursionError": (
        "The calls never stop. Each recursive call must receive a smaller or a new problem. If "
        "your function marks places, it must mark a place before it makes the calls, and skip "
        "the places that are already marked. Also check that the base case includes the "
        "smallest input, such as an empty list."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\).*got \(-?\d+, -?\d+\)$": (
        "That cell is outside the grid. Test that its row and column are inside before you use it."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\).*got None$": (
        "This call needs a cell, but it received None. Test the value with `is None` first."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\).*got \(\d+, \(-?\d+, -?\d+\)\)$": (
        "This call needs one cell, but it received a pair of a number and a cell. Split the pair "
        "first, as in `priority, cell = pair`."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\).*got -?\d+$": (
        "This call needs a cell, such as `(1, 2)`, but it received a single number. Check what "
        "you stored in your queue or stack: `deque([cell])` contains one cell, but "
        "`deque(cell)` contains its two numbers."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\).*got <(built-in|bound)": (
        "This call needs a cell, but it received a method. Write round brackets to call the "
        "method, as in `stack.pop()`."
    ),
    r"MazekitError: (cell|a|b) must be \(row, col\)": (
        "This call needs the position of one cell, such as `(1, 2)`, but it received another "
        "kind of value."
    ),
}
MODULES = {
    "math": "import math",
    "heapq": "import heapq",
    "deque": "from collections import deque",
    "np": "import numpy as np",
}
#: Methods that a beginner remembers from another kind of collection.
OTHER_METHODS = {
    ("list", "add"): "To add an item to a list, use `append`.",
    ("list", "push"): "To push an item on a list, use `append`.",
    ("list", "popleft"): "Only a deque has `popleft`. Create the queue with `deque([...])`.",
    ("deque", "add"): "To add an item to a deque, use `append`.",
    ("set", "append"): "To add an item to a set, use `add`.",
    ("dict", "add"): "`{}` creates a dictionary. For an empty set, write `set()`.",
    ("dict", "append"): "To store a value in a dictionary, write `table[key] = value`.",
    ("tuple", "append"): "A tuple cannot be changed. Create a list, with square brackets.",
}


def meaning_of(error: BaseException) -> str:
    """What an error means and what to do about it, or '' if we have nothing certain to add."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, NameError) and frames and is_students(frames[-1].f_code.co_filename):
        return unknown_name(error, frames[-1])
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return unknown_attribute(error.obj, error.name)
    text = f"{type(error).__name__}: {error}"
    return next((MEANINGS[pattern] for pattern in MEANINGS if re.match(pattern, text)), "")


def values_on_the_line(line: CodeLine) -> str:
    """The local variables that a line uses, with their values."""
    variables = line.frame.f_locals
    values = []
    for word in dict.fromkeys(re.findall(r"(?<![\w.])\w+", line.text.partition("#")[0])):
        if word in variables and not callable(variables[word]):
            values.append(f"`{word}` is {short(variables[word])}")
    return f"At that moment, {'; '.join(values)}." if values else ""


def unknown_name(error: NameError, frame: FrameType) -> str:
    found = re.search(r"'(\w+)'", str(error))
    name = found[1] if found else ""
    if isinstance(error, UnboundLocalError):
        return unassigned_variable(name, frame)
    if re.fullmatch(r"GAP_\d+", name):
        return f"`{name}` is a gap in the outline. Replace it with your own code."
    if name in MODULES:
        return f"`{name}` has not been imported. Write `{MODULES[name]}` above your function."
    if similar := most_similar(name, [*frame.f_locals, *frame.f_globals, *dir(builtins)]):
        return (
            f"Nothing is called `{name}` here. If it is a new variable, give it a value before "
            f"this line. If you meant `{similar}`, correct the spelling."
        )
    return (
        f"`{name}` has not been defined. If it is a variable, give it a value before this line. If "
        "a cell above defines or imports it, run that cell. A notebook cannot use a function from "
        "another lesson, so copy that function into this one."
    )


def unassigned_variable(name: str, frame: FrameType) -> str:
    if is_assigned_in_outer_function(name, frame):
        return (
            f"The inner function assigns to `{name}`, so Python makes it a new variable of that "
            f"function. To change the outer one, write `nonlocal {name}` as the inner function's "
            "first line. Or return the value instead."
        )
    return (
        f"`{name}` is used before this call has given it a value. No line that assigns to it "
        "has run yet. Should one have run, or does it need a starting value? Python does not look "
        "outside the function for a name that the function assigns to."
    )


def is_assigned_in_outer_function(name: str, frame: FrameType) -> bool:
    first_line = frame.f_code.co_firstlineno
    for outer in nodes_in(text_of(frame.f_code)):
        if isinstance(outer, ast.FunctionDef) and outer.lineno < first_line <= (
            outer.end_lineno or 0
        ):
            own_statements = [each for each in outer.body if not isinstance(each, ast.FunctionDef)]
            for node in (node for each in own_statements for node in ast.walk(each)):
                if (
                    isinstance(node, ast.Name)
                    and node.id == name
                    and isinstance(node.ctx, ast.Store)
                ):
                    return True
    return False


def unknown_attribute(owner: object, name: str) -> str:
    kind = type(owner).__name__
    if advice := OTHER_METHODS.get((kind, name)):
        return f"This value is a {kind}. {advice}"
    public = [each for each in dir(owner) if not each.startswith("_")]
    if similar := most_similar(name, public):
        return f"This {kind} has nothing called `{name}`. Did you mean `{similar}`?"
    if is_cell(owner):
        return (
            "A tuple has only numbered parts. A cell's row is `cell[0]`, and its column is "
            "`cell[1]`."
        )
    return f"This value is {short(owner)}. Its type is {kind}, which has nothing called `{name}`."


def most_similar(name: str, names: Iterable[str]) -> str | None:
    """Python's own suggestions are not available to a program before version 3.12."""
    others = [each for each in names if each != name]
    matches = get_close_matches(name.lower(), [each.lower() for each in others], n=1, cutoff=0.75)
    if not matches:
        return None
    # Names such as `board` and `Board` match equally well until their capitals are compared.
    spellings = [each for each in others if each.lower() == matches[0]]
    return get_close_matches(name, spellings, n=1, cutoff=0)[0]
