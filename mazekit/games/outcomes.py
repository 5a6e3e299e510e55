"""What an input to a game can do, and the sentence that tells it."""

from enum import Enum, unique
from typing import NamedTuple

DEAD_BOARD = "No move was left, so the tiles were shuffled."


@unique
class Outcome(Enum):
    """Code asks which member it is. Only people read its sentence."""

    OVER = "The game is over."
    PAUSED = "Paused."
    RESUMED = "Playing."
    IGNORED = "Ignored: the game is paused."

    MOVED = "To {cell}."
    WALL = "A wall."
    ONE_WAY = "That door only leads {direction}."
    TRAP = "A trap at {cell}! Back to the start."
    PORTAL = "Through the portal to {cell}."
    ESCAPED = "Out in {steps}!"
    PATH_SHOWN = "The exit is {steps} away."
    NO_PATH = "There is no way out from here."

    SELECTED = "Selected {kind} at {cell}."
    DESELECTED = "Nothing is selected."
    LINKED = "Linked {a} and {b} for {points} points."
    LINKED_AND_SHUFFLED = f"{LINKED} {DEAD_BOARD}"
    DIFFERENT_KINDS = "{a} and {b} are different kinds."
    TOO_MANY_TURNS = "That link would need {turns} turns; the limit is 2."
    BLOCKED = "There is no way through between those two."
    PAIR_SHOWN = "Try {a} and {b}."
    SHUFFLED = "Shuffled."
    UNDONE = "Undone."
    NOTHING_TO_UNDO = "There is nothing to undo."

    def response(self, **details: object) -> "Response":
        """This outcome, with the details filled into its sentence."""
        return Response(self, self.value.format(**details))


class Response(NamedTuple):
    outcome: Outcome
    sentence: str
