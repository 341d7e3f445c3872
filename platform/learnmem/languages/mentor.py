"""The phrases that matter in a chat with the coding mentor."""

import re


class Mentor:
    """The patterns are given text as it was written."""

    no_output = re.compile(r"(?i)\b(?:nothing|no (?:output|match\w*|results?)|empty|blank|skip)\b")
    """The learner says that a command printed nothing, or skips it."""
    confused = re.compile(
        r"(?i)\b(?:confus\w+|unclear|not sure|no idea|stuck|lost"
        r"|(?:don['’]?t|do not|can['’]?t) (?:\w+ )?(?:get|understand|see|know))\b"
    )
    """The learner says that they do not understand."""
    says_to_run = re.compile(r"\b(?:run|type|execute|try):? +`")
    """A model's reply tells the learner to run something in backticks."""
