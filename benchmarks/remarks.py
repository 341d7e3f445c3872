"""Measures which of a learner's messages a summary would quote, on model-labelled sessions."""

from pathlib import Path

from memory.consolidation.rules.remarks import remarks_in


def main() -> None:
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()
    messages = [m for line in lines if not line.startswith("#") for m in line.split("|")]
    for label, matters in (("that matter", True), ("that do not", False)):
        own = [m.removeprefix("*") for m in messages if m.startswith("*") is matters]
        quoted = sum(bool(remarks_in(message, set(), is_sure=True)) for message in own)
        print(f"Quoted {quoted} of {len(own)} messages {label}")


if __name__ == "__main__":
    main()
