"""The lessons in one place: the course, endless drills, and an attempt at an exercise."""

from .attempts import Attempt
from .course import LESSONS
from .drills import drilling
from .exercises import Exercise, Lesson

__all__ = ["LESSONS", "Attempt", "Exercise", "Lesson", "drilling"]
