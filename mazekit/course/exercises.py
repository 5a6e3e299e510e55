"""Where version 0.2.0 kept the exercises."""

from mazekit.exercises import EXERCISES, LESSONS

__all__ = ["EXERCISES", "LESSONS"]
