"""How Python's functions and methods, and a Maze's, pass values on. Any other gives no evidence."""

from mazekit.ui.stepper.evidence.value_roles import Part, Role, collection_of, tuple_of

COPYING = {"list", "tuple", "copy", "deepcopy", "array", "int", "dict", "iter"}
COLLECTING = {"set", "frozenset", "deque", "sorted", "reversed", "sample"}
CHOOSING = {"choice", "heappop", "min", "max", "next"}
ADDING = {"append", "appendleft", "add", "put", "put_nowait", "remove", "discard"}
TAKING = {"pop", "popleft", "get", "get_nowait"}


def result_of_function(name: str, arguments: list[Role]) -> Role | None:
    """The role of the result of a call such as `heappop(heap)` or `random.choice(cells)`."""
    match arguments:
        case [source] if name in COPYING:
            return source
        case [source, *_] if name in COLLECTING:
            return collection_of(source.part(Part.MEMBER))
        case [source] if name in CHOOSING:
            return source.part(Part.MEMBER)
        case [source] if name == "enumerate":
            return collection_of(tuple_of([source.part(Part.INDEX), source.part(Part.MEMBER)]))
        case [heap, item] if name == "heappush":
            heap.part(Part.MEMBER).merge(item)
    return None


def result_of_method(owner: Role, name: str, arguments: list[Role]) -> Role | None:
    """The role of the result of a call such as `queue.popleft()`."""
    match arguments:
        case [item] if name in ADDING:
            owner.part(Part.MEMBER).merge(item)
        case [cell] if name == "neighbours":
            owner.part(Part.CELL).merge(cell)
            return collection_of(owner.part(Part.CELL))
        case [_] if name == "find":
            return collection_of(owner.part(Part.CELL))
        case [_, item] if name == "insert":
            owner.part(Part.MEMBER).merge(item)
        case [items] if name in ("extend", "update"):
            owner.part(Part.MEMBER).merge(items.part(Part.MEMBER))
        case [key, *_] if name in ("get", "setdefault"):
            owner.part(Part.INDEX).merge(key)
            return owner.part(Part.VALUE)
        case _ if name in TAKING:
            return owner.part(Part.VALUE)
        case [] if name in ("copy", "keys"):
            return owner
        case [] if name == "values":
            return collection_of(owner.part(Part.VALUE))
        case [] if name == "items":
            return collection_of(tuple_of([owner.part(Part.INDEX), owner.part(Part.VALUE)]))
    return None
