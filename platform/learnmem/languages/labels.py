"""The words that label a child's ability or "learning style"."""

import re

_PERSON = r"(?:learner|student|pupil|child|kid|thinker|reader|performer|achiever|boy|girl|person)s?"
_SENSE = r"(?:visual|auditory|aural|kin(?:a)?esthetic|tactile|verbal|hands-on)"
_DEGREE = r"(?:slow|fast|quick|weak|strong|poor|able|natural|low|high|average|bright|smart|clever)"


class Labels:
    label = re.compile(
        rf"""\b(?:
            (?:learning|cognitive)[\s-]styles? | (?:{_SENSE}|{_DEGREE}|maths?)(?:ly)?[\s-]{_PERSON}
            | learns?\s(?:best\s)?{_SENSE}(?:al)?ly | (?:left|right)[\s-]brained
            | (?:low|high|limited|innate|natural|poor|average)[\s-](?:ability|aptitude|intelligence)
            | (?:low|high|under|over)[\s-]?(?:achiev|attain)(?:er|ing) | (?:above|below)[\s-]average
            | (?:is|are|seems?|being)\s(?:not\s|very\s|so\s|just\s|quite\s)*
                (?:slow|bright|smart|clever|dim|careless|(?:bad|hopeless|no\sgood|good)\sat)
            | gifted | talented | genius | (?:un)?intelligent | IQ | stupid | dumb | lazy
            | dyslexi[ac] | dyscalculi[ac] | ADHD | autis(?:m|tic) | learning[\s-]disab\w+
        )\b""",
        re.IGNORECASE | re.VERBOSE,
    )
    """It is given text as it was written. The whole match is reported as the label."""
