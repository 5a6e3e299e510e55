"""Facts about a failed check, which stay true when a sentence of its feedback is reworded.

Each function returns a test of a Feedback.
"""

from mazekit.tutor.exercises import EXERCISES

#: For each reason that has been given, the name of the function in diagnosis.py that found it.
#: conftest.py fills it in.
FINDERS = {"": None}


def mistake(place):
    """The reason is that of the exercise's known mistake at this place, counted from 0."""
    return lambda feedback: feedback.diagnosis == list(EXERCISES[feedback.exercise].mistakes)[place]


def rule(place):
    """The results are right, but the exercise's rule at this place is broken."""

    def is_broken(feedback):
        exercise = EXERCISES[feedback.exercise]
        unmet = {title for title, met in feedback.requirements if met is False}
        return exercise.rules[place].title in unmet and unmet.isdisjoint(exercise.requirements)

    return is_broken


def reason(finder, *values):
    """This function of diagnosis.py found the reason, which quotes these values or this code."""

    def is_the_reason(feedback):
        has_values = all(value in feedback.diagnosis for value in values)
        return FINDERS[feedback.diagnosis] == finder and has_values

    return is_the_reason


def quotes(*values):
    """The message has these values, this code or this term."""
    return lambda feedback: all(value in feedback.message for value in values)


no_reason = reason(None)
