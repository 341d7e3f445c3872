"""Run one load benchmark. It exits with 1 on an error or a missed target.

python -m benchmarks.load class
python -m benchmarks.load neighbours [--postgresql]
python -m benchmarks.load school [--projects 1000] [--seconds 120]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.load.classroom import answer_at_once, answer_beside_neighbours
from benchmarks.load.school import measure_a_school
from benchmarks.processes import site_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("class", "neighbours", "school"))
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--projects", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=120)
    given = parser.parse_args()
    is_school = given.postgresql or given.what == "school"
    with (
        tempfile.TemporaryDirectory() as folder,
        site_in(Path(folder), Path(folder), is_school=is_school) as site,
    ):
        if given.what == "school":
            held = measure_a_school(site, given.projects, given.seconds)
        else:
            held = (answer_at_once if given.what == "class" else answer_beside_neighbours)(site)
    sys.exit(not held)


if __name__ == "__main__":
    main()
