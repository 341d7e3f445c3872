"""Builds one pattern from several phrases."""

import re


def any_of(*phrases: str) -> re.Pattern[str]:
    """Returns a pattern that matches any of these regular expressions as whole words."""
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?!\w)")
