"""The marking queue, and marking work by its rubric."""
