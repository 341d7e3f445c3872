"""What the services for measures return."""

from learnmem.schemas import Shape
from memory.measures.rules import Point, Trend


class Series(Shape):
    trend: Trend
    points: list[Point]
    """Oldest first."""
