"""Recording a plain function, statement by statement, with sys.settrace.

Versions of Python report comprehensions and statements of several lines differently. Here each
is one step, so that a run has the same steps everywhere.
"""

import dis
import inspect
import sys
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, partial
from types import CodeType, FrameType, ModuleType, NoneType
from typing import Any, NamedTuple

from mazekit.base.errors import MazekitError, refusal
from mazekit.base.words import counted
from mazekit.ui.running.errors import explain, place_of
from mazekit.ui.running.limits import OutOfMemory, OutOfTime, guarded
from mazekit.ui.running.source import (
    Source,
    assigned_globals,
    global_names,
    is_students,
    source_of,
    statement_starts,
)
from mazekit.ui.stepper.record.effects import objects_changed_by
from mazekit.ui.stepper.record.history import Heap, History

CONSTANTS = (int, float, str, bytes, frozenset, range, Enum, NoneType)
MAX_STEPS = 50_000
MAX_WORK = 5_000_000  # calls and lines, including those that are not recorded
MAX_DEPTH = 400
MAX_ITEMS = 3_000_000
MAX_ITEMS_LOOKED_AT = 150_000_000
SECONDS = 20  # only for a run that the counts above cannot stop, such as one that sleeps
MEMORY = 300_000_000  # bytes


TRY_LESS = "Try a smaller case. If that is stopped too, look for a loop that never ends."
TOO_MANY_STEPS = f"No more are kept. {TRY_LESS}"
TOO_LARGE = "Its values are too large to follow. Try a smaller case."
TOO_DEEP = (
    f"The calls are {MAX_DEPTH} deep, and no more are kept. Try a smaller case. If that is stopped "
    "too, check that the calls reach a base case."
)
REPLACED = "A debugger, or a call of sys.settrace, took over. The rest of the run was not recorded."


class Kind(Enum):
    CALL = auto()
    LINE = auto()
    YIELD = auto()
    RETURN = auto()
    RAISE = auto()


@dataclass(eq=False)
class Call:
    """One call of a function. `start` and `end` are the numbers of steps."""

    code: CodeType
    source: Source | None
    parent: "Call | None"
    start: int
    end: int | None = None  # None if it never returned


class Event(NamedTuple):
    """One step of a trace. Its values are stored as history.py says."""

    kind: Kind
    line: int
    call: Call
    variables: dict[str, Any]
    value: Any  # what is returned or yielded, or the name of what is raised
    before: int | None  # the step before this one in the same call
    caller: "Event | None"
    depth: int
    printed: int  # how many characters had been printed

    def stack(self) -> Iterator["Event"]:
        """Where each open call stands, newest first."""
        event: Event | None = self
        while event:
            yield event
            event = event.caller


@dataclass(repr=False)
class Trace:
    """A recorded run, for step_through."""

    name: str
    keywords: tuple[str, ...] = ()  # those with which the function was called
    events: list[Event] = field(default_factory=list)
    yielded: list[tuple[int, Any]] = field(default_factory=list)  # with the step of each
    ending: str = ""  # why the run was cut short, if it was
    printed: str = ""
    changes: Mapping[int, Mapping[History, int]] = field(default_factory=dict)  # as in Heap
    classes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # as in Heap

    def assignments(self) -> Iterator[tuple[CodeType, str, Any, int]]:
        """Each new value of a variable: its function, its name, the stored value and the step."""
        for step, event in enumerate(self.events):
            old = {} if event.before is None else self.events[event.before].variables
            for name, kept in event.variables.items():
                if name not in old or old[name] is not kept:
                    yield event.call.code, name, kept, step

    def __repr__(self) -> str:
        steps = counted(max(len(self.events) - 1, 0), "step")
        return f"<A trace of {self.name}, {steps}: hand it to step_through>"


class Cut(BaseException):
    """Ends a run that is too long to keep. `except Exception` lets it pass."""


def trace(function: Callable[..., object], /, *args: object, **kwargs: object) -> Trace:
    """Call a function and record each line of it, and of its helpers, for step_through.

    A generator is run to its end. An error is not raised: the run shows it, as its last step.
    """
    code = code_of(function)
    tracer = Tracer(code)
    call = partial(function, *args, **kwargs)
    error, printed = guarded(partial(tracer.run, call), SECONDS, MEMORY)
    run = tracer.trace
    if not run.events:
        why = explain(error) if error else "Has it remembered the answer from an earlier call?"
        raise MazekitError(f"no line of {run.name} was run. {why}")
    if error and error is tracer.error:
        del run.events[tracer.error_step + 1 :]
    why = tracer.why_cut or (why_stopped(error) if error else "")
    run.ending = why and f"Stopped after {counted(len(run.events) - 1, 'step')}. {why}"
    run.printed, run.keywords = printed, tuple(kwargs)
    return run


def why_stopped(error: BaseException) -> str:
    """Recording is slow, so a run that reaches a limit may well be a correct one."""
    if isinstance(error, OutOfMemory):
        return (
            f"The run used too much memory to be recorded. {TRY_LESS}\n{place_of(error)}".rstrip()
        )
    if isinstance(error, OutOfTime):
        return f"The run took too long to be recorded. {TRY_LESS}\n{place_of(error)}".rstrip()
    return explain(error)


def code_of(function: Any) -> CodeType:
    """The code behind a function, a method, a partial or a callable object."""
    if not callable(function):
        raise refusal("what is traced", "a function, as in trace(f, x), not trace(f(x))", function)
    inner = inspect.unwrap(function.func if isinstance(function, partial) else function)
    for each in (inner, type(inner).__call__):
        if isinstance(code := getattr(each, "__code__", None), CodeType):
            if not code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
                return code
    raise refusal("what is traced", "a function written with def or lambda", function)


@cache
def is_own_class(kind: type) -> bool:
    module = sys.modules.get(kind.__module__)
    if kind.__module__ in sys.builtin_module_names or issubclass(kind, BaseException):
        return False
    return kind.__module__ == "__main__" or is_students(getattr(module, "__file__", "") or "")


@dataclass
class Activation:
    """What the tracer remembers about a call that has not ended."""

    call: Call
    starts: dict[int, int]
    caller: Event | None = None
    latest: int | None = None
    line: int | None = None
    values: dict[str, Any] = field(default_factory=dict)
    raising: bool = False


class Tracer:
    """Python calls `enter` whenever a frame starts or resumes, and `follow` from then on."""

    def __init__(self, root: CodeType) -> None:
        self._heap = Heap(is_own_class)
        self.trace = Trace(root.co_name, changes=self._heap.changes, classes=self._heap.classes)
        self.why_cut = ""
        self.error: BaseException | None = None
        self.error_step = 0
        self._root, self._events = root, self.trace.events
        self._sources: dict[int, tuple[Source | None, dict[int, int]]] = {}
        self._activations: dict[FrameType, Activation] = {}
        self._stack: list[Activation] = []
        self._yielded: object = None
        self._work = 0
        # What may have changed since the last step, by id. None means anything.
        self._suspects: dict[int, Any] | None = {}

    def run(self, work: Callable[[], object]) -> None:
        previous, self._output = sys.gettrace(), sys.stdout
        try:
            sys.settrace(self.enter)
            if isinstance(result := work(), Generator):
                for value in result:
                    self.trace.yielded.append((len(self._events) - 1, value))
                    self._stop_if(len(self.trace.yielded) > MAX_STEPS, TOO_MANY_STEPS)
            if sys.gettrace() != self.enter:
                self.why_cut = self.why_cut or REPLACED
        except Cut:
            pass
        finally:
            sys.settrace(previous)

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        self._count_work()
        code = frame.f_code
        if not self._is_traced(code):
            if code.co_name.startswith("<") and not self._is_part_of_the_statement(code):
                self._suspects = None
            return None
        is_new = frame not in self._activations
        if is_new:
            if id(code) not in self._sources:
                self._sources[id(code)] = source_of(code), statement_starts(code)
            if "vars" in code.co_names or "__dict__" in code.co_names:
                self._heap.has_hidden_effects = True  # a dict may be an object's own fields
            source, starts = self._sources[id(code)]
            parent = self._stack[-1].call if self._stack else None
            call = Call(code, source, parent, len(self._events))
            self._activations[frame] = Activation(call, starts)
        active = self._activations[frame]
        active.caller = self._standing()
        self._stack.append(active)
        if is_new:
            deep = len(self._stack) > MAX_DEPTH
            self._stop_if(deep, TOO_DEEP)
            self._add(Kind.CALL, frame, code.co_firstlineno)
        else:
            self._foresee(frame, active)  # a generator continues in the middle of a statement
        return self.follow

    def follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        self._count_work()
        active = self._activations[frame]
        number = frame.f_lineno or active.line or frame.f_code.co_firstlineno
        line = max(active.starts.get(number, number), frame.f_code.co_firstlineno)
        if self._suspects and len(self._suspects) > 1:
            self._foresee(frame, active)  # as in stack[-1][0] = stack.pop(), where the target moves
        if event == "line":
            active.raising = False
            if line != active.line:
                active.line = line
                self._add(Kind.LINE, frame, line)
            self._foresee(frame, active)
        elif event == "exception":
            active.raising = not isinstance(argument[1], StopIteration)
            # Loops and generators end by these two, in some versions visibly.
            silent = isinstance(argument[1], StopIteration | GeneratorExit)
            if not silent and argument[1] is not self.error:
                self.error, self.error_step = argument[1], len(self._events)
                self._add(Kind.RAISE, frame, line, argument[0].__name__)
        elif event == "return":
            self._leave(frame, active, argument)
            self._stack.pop()
            if frame.f_back in self._activations:  # the caller continues with its statement
                self._foresee(frame.f_back, self._stack[-1])
            else:
                self._suspects = None
        return self.follow

    def _foresee(self, frame: FrameType, active: Activation) -> None:
        """Note what the rest of the running statement can change."""
        line, has_defaultdict = active.line or 0, self._heap.has_defaultdict
        objects = objects_changed_by(frame, line, self._is_traced, has_defaultdict)
        if objects is None or self._suspects is None:
            self._suspects = None
        else:
            self._suspects.update(zip(map(id, objects), objects, strict=True))

    def _is_part_of_the_statement(self, code: CodeType) -> bool:
        """A lambda or a generator expression from another statement can change anything."""
        if not self._stack or not is_students(code.co_filename):
            return True
        active = self._stack[-1]
        is_same_file = code.co_filename == active.call.code.co_filename
        return is_same_file and active.starts.get(code.co_firstlineno) == active.line

    def _leave(self, frame: FrameType, active: Activation, value: object) -> None:
        instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
        line, last = active.line or frame.f_code.co_firstlineno, self._events[-1]
        if instruction.startswith("RETURN"):
            active.call.end = len(self._events)
            self._add(Kind.RETURN, frame, line, value)
            del self._activations[frame]
        elif instruction in ("YIELD_VALUE", "RESUME") and not active.raising:
            came_from_inside = last.kind is Kind.YIELD and last.depth > len(self._stack)
            if not (came_from_inside and value is self._yielded):  # yield from only passes it on
                self._yielded = value
                self._add(Kind.YIELD, frame, line, value)

    def _is_traced(self, code: CodeType) -> bool:
        """Lambdas, comprehensions and the bodies of classes run within their statement."""
        if code is self._root:
            return True
        if code.co_name.startswith("<") or not code.co_flags & inspect.CO_OPTIMIZED:
            return False
        if code.co_filename == self._root.co_filename:
            return True
        is_generated = code.co_filename == "<string>"  # such as a dataclass's __init__
        return is_students(code.co_filename) and not is_generated

    def _standing(self) -> Event | None:
        """Where the newest open call stands."""
        if not self._stack or (active := self._stack[-1]).latest is None:
            return None
        return self._events[active.latest]._replace(caller=active.caller, depth=len(self._stack))

    def _add(self, kind: Kind, frame: FrameType, line: int, value: object = None) -> None:
        step, active, heap = len(self._events), self._stack[-1], self._heap
        self._stop_if(step > MAX_STEPS, TOO_MANY_STEPS)
        self._stop_if(heap.size > MAX_ITEMS or heap.work > MAX_ITEMS_LOOKED_AT, TOO_LARGE)
        old = {} if active.latest is None else self._events[active.latest].variables
        values, variables = variables_of(frame), {}
        for name, each in values.items():
            is_same = name in old and each is active.values[name]
            variables[name] = old[name] if is_same else heap.keep(each)
        kept = heap.keep(value)
        if self._suspects is None or heap.has_hidden_effects:
            heap.doubt_everything(step)
        else:
            for suspect in self._suspects.values():
                heap.look_at(suspect, step)
        self._suspects = {}
        heap.check([*variables.values(), kept], step)
        where = active.latest, active.caller, len(self._stack), self._output.tell()
        self._events.append(Event(kind, line, active.call, variables, kept, *where))
        active.latest, active.values = step, values

    def _count_work(self) -> None:
        """A comprehension is a single step, but it too can be endless."""
        self._work += 1
        self._stop_if(self._work > MAX_WORK, f"One line runs for too long. {TRY_LESS}")

    def _stop_if(self, condition: bool, why: str) -> None:
        if condition:
            self.why_cut = why
            raise Cut


def arguments_of(events: list[Event], call: Call) -> dict[str, Any]:
    """As they are stored, on entering the call."""
    variables = events[call.start].variables
    return {name: variables[name] for name in argument_names(call.code) if name in variables}


def variables_of(frame: FrameType) -> dict[str, Any]:
    """A frame's own variables, and then the global data that its code names."""
    code, local = frame.f_code, frame.f_locals
    found = {name: local[name] for name in local_names(code) if name in local}
    for name in global_names(code):
        value = frame.f_globals.get(name, print)
        is_data = not callable(value) and not isinstance(value, ModuleType)
        is_constant = name.isupper() and isinstance(value, CONSTANTS)
        if is_data and (not is_constant or name in assigned_globals(code)):
            found[name] = value
    return found


@cache
def local_names(code: CodeType) -> list[str]:
    """The arguments in order, and then the rest by name, as versions list them differently."""
    arguments = argument_names(code)
    others = {*code.co_varnames, *code.co_cellvars, *code.co_freevars} - {*arguments}
    return [*arguments, *sorted(others)]


@cache
def argument_names(code: CodeType) -> list[str]:
    found = inspect.getargs(code)
    return [name for name in (*found.args, found.varargs, found.varkw) if name]
