"""The pages on which a draft is written. Each edits one part, and saves the whole."""

from teaching.pages.editor import overview, parts, publishing, steps

__all__ = ["overview", "parts", "publishing", "steps"]
