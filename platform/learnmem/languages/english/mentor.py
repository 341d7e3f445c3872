"""English phrases in a chat with the coding mentor."""

import re

from learnmem.languages.mentor import Mentor

MENTOR = Mentor(
    no_output=re.compile(r"(?i)\b(?:nothing|no (?:output|match\w*|results?)|empty|blank|skip)\b"),
    confused=re.compile(
        r"(?i)\b(?:confus\w+|unclear|not sure|no idea|stuck|lost"
        r"|(?:don['’]?t|do not|can['’]?t) (?:\w+ )?(?:get|understand|see|know))\b"
    ),
    says_to_run=re.compile(r"\b(?:run|type|execute|try):? +`"),
)
