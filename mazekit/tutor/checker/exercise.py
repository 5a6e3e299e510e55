"""What an exercise is: a right answer, cases to try, and the mistakes that it can name."""

import copy
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from mazekit.base.errors import MazekitError, refusal, require_int, require_type
from mazekit.base.pcg import PCG32
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.tutor.checker.values import MAX_ITEMS, NotData, rough_size
from mazekit.ui.draw.pictures import Picture
from mazekit.ui.running.as_code import as_code
from mazekit.ui.running.errors import explain

Case = tuple[Any, ...]
Function = Callable[..., Any]

RANDOM_CASES = 120
USUAL_STREAM, UNSEEN_STREAM = 1, 2


class ExerciseError(MazekitError):
    """The exercise is at fault, and not the answer."""


class Rule(NamedTuple):
    """A demand on how an answer works, which is tested once its results are right."""

    title: str  # in the list of requirements; several rules can share one
    case: Case
    broken: Callable[..., str | None]  # broken(answer, *case) says how it breaks the rule
    if_stopped: str = ""  # the bound that the task states, for an answer that takes too long


class Trial(NamedTuple):
    """What an answer returned for one case, and what is wrong with that, if anything."""

    case: Case
    result: Any = None
    fault: str | None = None
    error: BaseException | None = None
    printed: str = ""
    rule: Rule | None = None
    hidden: bool = False
    steps: float = 0


def seed_for(name: str) -> int:
    """A seed of a student's own. Letter case and extra spaces in the name do not matter."""
    tidy = " ".join(
        unicodedata.normalize("NFKC", require_type(name, "name", str)).casefold().split()
    )
    return zlib.crc32(tidy.encode(errors="replace"))


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """A task for check() and `mazekit grade`. The student's answer is called by the id.

    right        a function that returns a right result for a case
    cases        tuples of arguments, smallest first, or a function that makes them. Without
                 cases the answer is a value, and the one case is (the student's name,)
    random_case  random_case(rng) returns any case that the task allows
    requirements for each kind of case, a title, and either a list of such cases or a function
                 that says whether a case is of that kind
    mistakes     a message for each function that makes a known mistake
    fault        fault(result, *case) says what is wrong, if several results can be right
    diagnose     diagnose(answer, trials) looks for the cause of the first trial's failure
    rules        demands on how the answer works
    draw         draw(result, *case) returns a picture, as show() does
    board        board(*case) returns the stepper's `on`, if the arguments do not show it
    given        the variables that the starter code sets, before the student has written a line
    hidden       cases that the student's copy lacks

    An exercise whose answer is not simply called on a case overrides run, arguments and call.
    """

    id: str
    right: Function
    cases: Iterable[Any] | Callable[[], Iterable[Any]] | None = None
    _: KW_ONLY
    random_case: Callable[[PCG32], Any] | None = None
    requirements: Mapping[str, Any] = field(default_factory=dict)
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    fault: Callable[..., str | None] | None = None
    diagnose: Callable[[Function, list[Trial]], str] | None = None
    rules: Sequence[Rule] = ()
    draw: Callable[..., Picture] | None = None
    board: Callable[..., Any] | None = None
    points: int = 1
    given: Collection[str] = ()
    hidden: Sequence[Case] = ()

    def __post_init__(self) -> None:
        if not require_type(self.id, "id", str).isidentifier():
            raise refusal("id", "a name that a Python function could have", self.id)
        require_int(self.points, "points", 0, 1000)
        if not isinstance(self.mistakes, Mapping) or not all(map(callable, self.mistakes.values())):
            raise refusal("mistakes", "a dict from messages to functions", self.mistakes)
        for name in ("right", "random_case", "fault", "diagnose", "draw", "board"):
            value = getattr(self, name)
            if not callable(value) and (value is not None or name == "right"):
                raise refusal(name, "a function", value)
        if not (self.cases is None or callable(self.cases) or isinstance(self.cases, Iterable)):
            raise refusal("cases", "a list of tuples of arguments", self.cases)
        object.__setattr__(self, "requirements", checked_requirements(self.requirements))
        if self.cases is None and (self.requirements or self.random_case):
            object.__setattr__(self, "cases", ())
        if self.cases is None and self.hidden:
            raise MazekitError(f"exercise {self.id} has no cases, so its answer is a value")

    def __repr__(self) -> str:
        return f"<Exercise {self.id}>"

    @cached_property
    def chosen_cases(self) -> list[Case]:
        with blaming(self, "cases"):
            return as_cases(self.cases() if callable(self.cases) else self.cases)

    @cached_property
    def usual_cases(self) -> list[Case]:
        """What every check tries: the chosen cases, random ones, and those of the requirements."""
        found = self.chosen_cases + self.random_cases(PCG32(0, USUAL_STREAM))
        for kind in self.requirements.values():
            if not callable(kind):
                found += [case for case in kind if not is_among(case, found)]
        if not found and self.cases is not None:
            raise MazekitError(f"exercise {self.id} has no cases, so nothing could fail; add some")
        return found

    def is_of_kind(self, case: Case, title: str) -> bool:
        """Is this a case of the requirement that has this title?"""
        kind = self.requirements[title]
        if not callable(kind):
            return is_among(case, kind)
        with blaming(self, "requirements"):
            return bool(kind(*case))

    def random_cases(self, rng: PCG32) -> list[Case]:
        """Smallest first."""
        if self.random_case is None:
            return []
        with blaming(self, "random_case"):
            cases = as_cases(self.random_case(rng) for _ in range(RANDOM_CASES))
        return sorted(cases, key=rough_size)

    def hidden_cases(self, unseen: int | None = None) -> list[Case]:
        """The cases that the student's copy lacks. With a seed, fresh random ones are added."""
        fresh = [] if unseen is None else self.random_cases(PCG32(unseen, UNSEEN_STREAM))
        return [*self.hidden, *fresh]

    def all_cases(self) -> list[Case]:
        return self.usual_cases + self.hidden_cases()

    def require_results(self) -> None:
        """Refuse an exercise that any function with no `return` would pass."""
        with blaming(self, "right"):
            results = (self.run(self.right, case) for case in self.usual_cases)
            is_blind = bool(self.usual_cases) and all(result is None for result in results)
        if is_blind and not self.rules:
            raise ExerciseError(
                f"the `right` function of the exercise {self.id} returns None for every case, and "
                "only results are compared. If the task changes its argument, ask for a function "
                "that also returns that argument"
            )

    def with_hidden_cases(self, cases: Iterable[Any]) -> "Exercise":
        """This exercise, with more cases that are tried after the usual ones."""
        chosen = None if self.cases is None else self.chosen_cases
        return replace(self, cases=chosen, hidden=[*self.hidden, *as_cases(cases)])

    def run(self, function: Function, case: Case) -> Any:
        """What a function returns for a case."""
        return called(function, *case)

    def arguments(self, case: Case) -> str:
        """The code for the arguments with which a student can try a case."""
        return ", ".join(map(as_code, case))

    def call(self, name: str, case: Case) -> str:
        """The code that shows what the function of this name returns for a case."""
        return f"{name}({self.arguments(case)})"


@contextmanager
def blaming(exercise: Exercise, part: str) -> Iterator[None]:
    """An error in here is one in the exercise's own function of this name."""
    try:
        yield
    except ExerciseError:
        raise
    except Exception as error:
        raise ExerciseError(
            f"the `{part}` function of the exercise {exercise.id} failed, which is no fault of "
            f"the answer; its author must fix it. {explain(error)}"
        ) from error


def checked_requirements(requirements: object) -> dict[str, Any]:
    """Each title with its function, or with its list of cases."""
    wanted = "a dict from titles to lists of cases, or to functions"
    if not isinstance(requirements, Mapping):
        raise refusal("requirements", wanted, requirements)
    checked = {}
    for title, kind in requirements.items():
        is_valid = callable(kind) or (isinstance(kind, list) and len(kind) > 0)
        if not isinstance(title, str) or not is_valid:
            raise refusal("requirements", wanted, {title: kind})
        checked[title] = kind if callable(kind) else as_cases(kind)
    return checked


def is_among(case: Case, cases: list[Case]) -> bool:
    """By identity, because NumPy's arrays cannot be compared with `==`."""
    return any(case is other for other in cases)


def as_cases(cases: Iterable[Any] | None) -> list[Case]:
    """A case may be given as its one argument."""
    if cases is None:
        return []
    return [case if isinstance(case, tuple) else (case,) for case in cases]


def called(function: Function, *arguments: object) -> Any:
    """What a function returns, or all that it yields. It gets copies, so it may change them."""
    result = function(*[x if isinstance(x, Maze | Board) else copy.deepcopy(x) for x in arguments])
    if isinstance(result, Iterator):
        result = list(islice(result, MAX_ITEMS + 1))
        if len(result) > MAX_ITEMS:
            raise NotData(f"Your function was stopped after it had yielded {MAX_ITEMS:,} times.")
    return result
