"""Reading, comparing and ordering people's names."""

import re
import unicodedata

_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def normalize_name(name: str) -> str:
    """Returns the name without differences of case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def by_name(name: str) -> tuple[str, str]:
    """A sort key that ignores case and accents, so that Émile stands among the Es."""
    letters = unicodedata.normalize("NFD", normalize_name(name))
    return "".join(each for each in letters if not unicodedata.combining(each)), name


def given_first(name: str) -> str:
    """“King, Martin, Jr.” becomes “Martin King Jr.”"""
    parts = [" ".join(part.split()) for part in re.split("[,，]", name) if part.strip()]
    suffix = [parts.pop()] if len(parts) > 1 and _SUFFIX.fullmatch(parts[-1]) else []
    return " ".join([*reversed(parts), *suffix] if len(parts) <= 2 else name.split())
