"""The feedback of version 0.2.0 told students to import two_canvases from this module."""

from mazekit.exercises.helpers.recording_canvas import two_canvases

__all__ = ["two_canvases"]
