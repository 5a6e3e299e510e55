"""The values that a trace's variables and their fields held, each with its role."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from mazekit.ui.stepper.evidence.flow import Flow
from mazekit.ui.stepper.evidence.value_roles import Role
from mazekit.ui.stepper.record.history import History
from mazekit.ui.stepper.record.tracing import Trace

SAMPLES = 40  # so many values of each variable are examined


class Sighting(NamedTuple):
    name: str  # such as `queue` or `self.grid`
    kept: Any  # as history.py stores it
    role: Role
    step: int


def sightings_in(trace: Trace, flow: Flow) -> list[Sighting]:
    """The first values of each variable, in the order of their appearance."""
    counts: Counter[object] = Counter()
    sightings: list[Sighting] = []
    for code, name, kept, step in trace.assignments():
        counts[code, name] += 1
        if counts[code, name] <= SAMPLES:
            variable = Sighting(name, kept, flow.variable(code, name), step)
            sightings += with_fields(variable, flow, len(trace.events))
    return sightings


def with_fields(variable: Sighting, flow: Flow, step: int, depth: int = 2) -> Iterator[Sighting]:
    """A variable, and its fields at a step if it is an object. A node's parent is left out."""
    yield variable
    owner = variable.kept
    if depth and is_object(owner):
        for field, kept in owner.pairs(step):
            if not (is_object(kept) and type(kept.thing) is type(owner.thing)):
                inner = Sighting(
                    f"{variable.name}.{field}", kept, flow.fields[field], variable.step
                )
                yield from with_fields(inner, flow, step, depth - 1)


def is_object(kept: Any) -> bool:
    return isinstance(kept, History) and kept.kind is object
