"""Normalized forms of a standard's code and statement, for matching and search."""

import re
import unicodedata

_PUBLISHER = ("ccss", "math", "content", "practice", "ela", "literacy", "ngss")
_WITHOUT_CCSS = (("math", "content"), ("math", "practice"), ("ela", "literacy"))


def code_key(code: str) -> str:
    """`CCSS.Math.Content.6.RP.A.3a` and `6.rp.a.3.a` have the same key."""
    parts = re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", code).casefold())
    if parts[:1] in (["ccss"], ["ngss"]) or tuple(parts[:2]) in _WITHOUT_CCSS:
        while len(parts) > 1 and parts[0] in _PUBLISHER:
            parts.pop(0)
    return ".".join(parts)[:200]


def short_key(code: str) -> str:
    """Returns the key without its cluster: Common Core maths is often cited as in `6.RP.3`."""
    pattern = r"^(?:hs)?(k|\d|[a-z])\.([a-z]{1,3})\.(?:[a-h]\.)?(?=\d)"
    return re.sub(pattern, r"\1.\2.", code_key(code))


def searchable(text: str) -> str:
    """Returns the text without case, accents or simple markup."""
    letters = unicodedata.normalize("NFKD", re.sub(r"</?[a-z]+>", "", text).casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
