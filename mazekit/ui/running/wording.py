"""Values in a few characters, and the same on every run: no addresses, and sets in order."""

from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from mazekit.base.errors import without_addresses
from mazekit.base.steps import Found, Step
from mazekit.link.model import Board
from mazekit.maze.model import Maze

BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not followed, such as a function or a library's object."""

    text: str
    identity: int


@dataclass(frozen=True)
class Instance:
    """An object of one of the user's own classes, as it was at some step."""

    name: str
    identity: int
    fields: dict[str, Any] = field(hash=False)


def fields_of(step: Any) -> tuple[Any, ...]:
    return tuple(getattr(step, name) for name in step.__match_args__)


def in_words(value: Any, room: int = 60) -> str:
    """Much like repr, in about so many characters."""
    match value:
        case Opaque(text):
            return text
        case Board() if len(value.cells) <= 12:
            return value.to_text().replace("\n", "/")
        case Maze() | Board():
            return f"<{type(value).__name__} {value.rows} x {value.cols}>"
        case Instance(name, _, fields):
            keys = sorted(fields, key=lambda key: isinstance(fields[key], Instance | None))
            parts = (f"{key}={in_words(fields[key], room // 2)}" for key in keys)  # parent last
            return f"{name}({joined(parts, len(fields), room - len(name))})"
        case Found(path):
            return f"Found({in_words(path, room - 7)})"
        case _ if isinstance(value, Step):
            return type(value).__name__ + in_words(fields_of(value), room).replace(",)", ")")
        case list() | tuple() | set() | frozenset() | dict() | deque() | bytearray():
            return collection_in_words(value, room)
        case int() if value.bit_length() > 1000:  # Python will not print thousands of digits
            return "a huge number"
    text = " ".join(repr(value).splitlines())
    if " object at 0x" in text and not isinstance(value, str):
        return f"<{type(value).__name__}>"
    if not isinstance(value, str):
        text = without_addresses(text)
    return text if len(text) <= max(room, 24) else text[: max(room, 24) - 3] + "..."


def collection_in_words(items: Any, room: int) -> str:
    if room <= 0 and items:  # a list can contain itself
        return "..."
    inner = room * 2 // 3
    if isinstance(items, dict):
        parts = (f"{in_words(key, inner)}: {in_words(each, inner)}" for key, each in items.items())
    else:
        parts = (in_words(item, inner) for item in in_order(items))
    text = joined(parts, len(items), room)
    if isinstance(items, set | frozenset) and not items:
        return "set()"
    if isinstance(items, tuple):
        name = type(items).__name__ if hasattr(items, "_fields") else ""
        return f"{name}({text},)" if len(items) == 1 else f"{name}({text})"
    if type(items) in BRACKETS:
        return text.join(BRACKETS[type(items)])
    return f"{type(items).__name__}([{text}])"


def in_order(items: Collection[Any]) -> Collection[Any]:
    """A set sorted, and anything else as it is."""
    if not isinstance(items, set | frozenset):
        return items
    with suppress(TypeError):
        if not any(isinstance(item, frozenset) for item in items):  # their < is no order
            return sorted(items)
    return sorted(items, key=in_words)


def joined(parts: Iterable[str], count: int, room: int) -> str:
    """As many parts as there is room for, and how many are left. A pair stays whole."""
    shown: list[str] = []
    for part in islice(parts, 40):
        room -= len(part) + 2
        if room < 0 and shown and count > 2:
            break
        shown.append(part)
    if len(shown) < count:
        shown.append(f"... {count - len(shown)} more")
    return ", ".join(shown)
