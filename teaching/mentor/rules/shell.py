"""Checks that a shell command only reads, inside the current folder. In doubt, it is refused."""

import re
import shlex
from itertools import pairwise, takewhile

LONGEST = 300
_FORBIDDEN_FLAGS: dict[str, tuple[str, tuple[str, ...]]] = {
    **dict.fromkeys(("ls", "cat", "head", "nl", "pwd", "stat", "cut"), ("", ())),
    "wc": ("", ("--files0-from",)),
    "tail": ("fF", ("--follow",)),
    "grep": ("f", ("--file",)),
    "rg": ("fz", ("--pre", "--file", "--search-zip", "--hostname-bin")),
    "tree": ("oR", ()),
    "git": (
        "O",
        (
            "--output",
            "--open-files-in-pager",
            "--ext-diff",
            "--textconv",
            "--no-index",
            "--contents",
            "--help",
            "--show-signature",
        ),
    ),
}
"""By program: the letters and the long options that write, run something, or never end."""
_HARMLESS = ("--files", "--files-with-matches", "--files-without-match", "--text")
_GIT_READS = ("log", "show", "diff", "status", "blame", "grep", "ls-files", "shortlog")
_FIND_READS = re.compile(
    r"-(?:i?name|i?path|type|maxdepth|mindepth|not|o|a|prune|print|size|mtime|empty)"
)
_SED_PRINTS = re.compile(r"[0-9]+(?:,[0-9]+)?p")
_QUOTED = re.compile(r"""'[^']*'|"[^"$`\\!]*\"""")
_ELSEWHERE = re.compile(r"^(?:-[\w-]+=|-\w+)?(?:/|~)|(?:^|[/=:])\.\.(?:/|$)")
_SECRET = re.compile(
    r"(?:^|[/:=])(?:\.env[^/]*|\.netrc|\.npmrc|\.ssh|\.aws|id_[a-z0-9]+|(?:\.git-)?credentials[^/]*|[^/]*\.(?:pem|key|env))(?:/|$)"
)


def fault_in_command(command: str) -> str | None:
    """Returns why the command is refused, or None. Programs may be joined only by pipes."""
    if not 0 < len(command.strip()) <= LONGEST or not command.isprintable():
        return f"It must be one line of at most {LONGEST} characters."
    if found := re.search(r"""\\['"]|[‘’‚‛“”„&]""", command):
        return f"It holds {found[0]}, which some shell acts on even inside quotes."
    bare = _QUOTED.sub(lambda found: "q" * len(found[0]), command)
    if found := re.search(r"""[;&<>$`\\(){}!#'"]|\|\|""", bare):
        return f"It holds {found[0]}, which a shell acts on."
    if re.search(r"(?:^|\s)(?:-\S*|[^\s/]*)[*?\[]", bare):
        return (
            "Quote the pattern, or start it with ./, since a file's name could pass for an option."
        )
    if re.search(r"(?:^|[\s/])\.[^\s/]*[*?\[]", bare):
        return "A pattern that starts with a dot could reach secrets, or the folder above."
    ends = [-1, *(found.start() for found in re.finditer(r"\|", bare)), len(command)]
    parts = (shlex.split(command[a + 1 : b]) for a, b in pairwise(ends))
    return next(filter(None, map(_fault_in_part, parts)), None)


def _fault_in_part(words: list[str]) -> str | None:
    program, *rest = words or [""]
    paths = _without_the_pattern(rest) if program == "grep" else rest
    if any(_ELSEWHERE.search(word) for word in paths):
        return "It reaches outside the current folder."
    if any(_SECRET.search(word) for word in paths):
        return "It names a file that may hold secrets."
    options = [word for word in rest if word.startswith("-")]
    if program == "find":
        is_fine = all(_FIND_READS.fullmatch(each) or each[1:].isdigit() for each in options)
    elif program == "sed":
        is_fine = options == rest[:1] == ["-n"] and bool(_SED_PRINTS.fullmatch("".join(rest[1:2])))
    elif program in _FORBIDDEN_FLAGS:
        is_fine = not any(_is_forbidden(each, *_FORBIDDEN_FLAGS[program]) for each in options)
        is_fine &= program != "git" or "".join(rest[:1]) in _GIT_READS
    else:
        return f"“{program}” is not one of the programs that are known only to read."
    return None if is_fine else f"With these arguments, {program} may do more than read."


def _without_the_pattern(words: list[str]) -> list[str]:
    """Drops grep's search pattern: the first word after simple flags, if no option follows."""
    flags = len(list(takewhile(re.compile("-[rnilwFE]+").fullmatch, words)))
    is_plain = not any(word.startswith("-") for word in words[flags:])
    return words[:flags] + words[flags + 1 :] if is_plain else words


def _is_forbidden(option: str, letters: str, long: tuple[str, ...]) -> bool:
    """Allows for abbreviated long options, and for short options that are run together."""
    if not option.startswith("--"):
        return any(letter in option for letter in letters)
    name = option.partition("=")[0]
    return name not in ("--", *_HARMLESS) and any(each.startswith(name) for each in long)
