"""The result for one exercise, and the form in which it is stored as JSON.

The keys are a stored format (docs/formats.md). They are written out here, so that renaming a
field cannot change them.
"""

from typing import Any, NamedTuple

from mazekit.tutor.checker.feedback import Feedback

RANKS = ("not attempted", "failed", "passed")


class Mark(NamedTuple):
    feedback: Feedback
    image: str = ""  # a PNG in base 64
    source: str = ""  # the student's code
    name: str | None = None  # as typed for a prediction
    is_borrowed: bool = False  # it passes by calling the kit's reference answer

    @property
    def rank(self) -> tuple[int, bool, int]:
        return RANKS.index(self.feedback.status), not self.is_borrowed, self.feedback.cases_right


def mark_as_json(mark: Mark) -> dict[str, Any]:
    feedback = mark.feedback
    return {
        "feedback": {
            "exercise": feedback.exercise,
            "status": feedback.status,
            "message": feedback.message,
            "diagnosis": feedback.diagnosis,
            "code": feedback.code,
            "printed": feedback.printed,
            "step_code": feedback.step_code,
            "cases_right": feedback.cases_right,
            "cases_tried": feedback.cases_tried,
            "on_hidden_case": feedback.on_hidden_case,
            "requirements": feedback.requirements,
        },
        "image": mark.image,
        "source": mark.source,
        "name": mark.name,
        "is_borrowed": mark.is_borrowed,
    }


def mark_from_json(data: dict[str, Any]) -> Mark:
    stored = data["feedback"]
    requirements = stored.get("requirements", [])  # version 1 of the format has none
    feedback = Feedback(
        exercise=stored["exercise"],
        status=stored["status"],
        message=stored["message"],
        diagnosis=stored["diagnosis"],
        code=stored["code"],
        printed=stored["printed"],
        step_code=stored["step_code"],
        cases_right=stored["cases_right"],
        cases_tried=stored["cases_tried"],
        on_hidden_case=stored["on_hidden_case"],
        requirements=tuple((title, met) for title, met in requirements),
    )
    return Mark(
        feedback,
        image=data["image"],
        source=data["source"],
        name=data["name"],
        is_borrowed=data.get("is_borrowed", False),
    )
