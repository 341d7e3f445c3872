"""Concepts as lines of text, to read or to paste into a chat with an assistant."""

import re
from datetime import datetime

from memory.concepts.student.remote import Json

LEVELS = {
    "unknown": "Not seen yet",
    "not_yet": "Not yet",
    "with_help": "With help",
    "getting_there": "Getting there",
    "on_own": "On your own",
    "secure": "Secure",
}


def safe(line: str) -> str:
    """Blanks control characters, so that stored text cannot steer the terminal or fake a line."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", line)


def info(model: Json) -> list[str]:
    estimates = [each["mastery"] for each in model["concepts"] if each["mastery"] is not None]
    mean = f"{sum(estimates) / len(estimates):.1f}% (your own reports)" if estimates else "none yet"
    return [
        f"Profile:      {model['profile'] or 'none yet'}",
        f"Created:      {_day(model['created_at'])}",
        f"Last updated: {_day(model['updated_at'])}",
        f"Concepts:     {len(model['concepts'])}",
        f"Sessions:     {model['sessions']}",
        f"Mean mastery: {mean}",
    ]


def table(model: Json) -> list[str]:
    if not model["concepts"]:
        return ['No concepts yet. Try: learnmem student add "Closures" 30 low']
    rows = [
        (c["name"], _mastery(c), c["confidence"] or "", _evidence(c), _day(c["last_reviewed"]))
        for c in sorted(model["concepts"], key=lambda each: -(each["mastery"] or 0))
    ]
    rows.insert(0, ("Concept", "You say", "Confidence", "Evidence", "Last reviewed"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def show(model: Json) -> list[str]:
    [concept] = model["concepts"]
    beliefs = [each for each in model["misconceptions"] if not each["resolved"]]
    parts = {
        "Struggles": concept["struggles"],
        "Breakthroughs": concept["breakthroughs"],
        "Open misconceptions": [f"{each['belief']} → {each['correction']}" for each in beliefs],
        "Related concepts": [_related(each) for each in concept["related"]],
    }
    because = f". {concept['because']}" if concept["level"] != "unknown" else ""
    lines = [
        f"Concept: {concept['name']}",
        f"  Mastery:           {_mastery(concept)} (your own report)",
        f"  Confidence:        {concept['confidence'] or 'none yet'}",
        f"  Evidence:          {_evidence(concept)}{because}",
        f"  First encountered: {_day(concept['first_encountered'])}",
        f"  Last reviewed:     {_day(concept['last_reviewed'])}",
    ]
    for title, entries in parts.items():
        lines += [f"  {title}:", *(f"    - {each}" for each in entries)] if entries else []
    return lines


def related(model: Json) -> list[str]:
    [concept] = model["concepts"]
    if not concept["related"]:
        return [f"{concept['name']} has no related concepts. Add one with `link`."]
    weak = ", ".join(each["name"] for each in concept["related"] if each["is_weak"])
    return [
        f"{concept['name']} builds on:",
        *(f"  - {_related(each)}" for each in concept["related"]),
        *[f"A weak prerequisite may be the real gap. Look first at: {weak}."] * bool(weak),
    ]


def misconceptions(held: list[Json], resolved: bool | None) -> list[str]:
    lines, concept = [], None
    for each in sorted(held, key=lambda each: each["concept"].casefold()):
        if resolved not in (None, each["resolved"]):
            continue
        lines += [f"{each['concept']}:"] * (concept != each["concept"])
        concept, index = each["concept"], "" if each["index"] is None else f"[{each['index']}] "
        standing = "Resolved" if each["resolved"] else f"{index}Open"
        lines += [
            f"  {standing}, noted {_day(each['identified_at'])}",
            f"    Belief:     {each['belief']}",
            f"    Correction: {each['correction']}",
        ]
    return lines or ["No misconceptions."]


def _related(concept: Json) -> str:
    if not concept["goal"]:
        return f"{concept['name']} (not tracked yet)"
    standing = f"you say {_mastery(concept)}; evidence: {_level(concept).lower()}"
    return f"{concept['name']} ({standing}){' LOW' * concept['is_weak']}"


def _mastery(concept: Json) -> str:
    return "none yet" if concept["mastery"] is None else f"{concept['mastery']}%"


def _evidence(concept: Json) -> str:
    reported = concept["reported_level"]
    old = _since(concept["last_reported_at"]) if concept["is_report_stale"] else ""
    also = f" (reported: {LEVELS[reported].lower()}{old})" if reported != "unknown" else ""
    return _level(concept) + also


def _level(concept: Json) -> str:
    old = _since(concept["last_seen_at"]) if concept["is_stale"] else ""
    return LEVELS[concept["level"]] + old


def _since(moment: str) -> str:
    return f" as of {_day(moment)}, due a check"


def _day(moment: str | None) -> str:
    return datetime.fromisoformat(moment).astimezone().date().isoformat() if moment else "never"
