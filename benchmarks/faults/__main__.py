"""Run the faults on one set-up. It exits with 1 at the first invariant that is broken.

python -m benchmarks.faults [--school] [--kills 50] [--seed 1]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.faults.invariants import broken_invariants
from benchmarks.faults.scenarios import Faults, Model
from benchmarks.processes import site_in
from teaching.gates.stand_in import stand_in


@contextmanager
def small_disk() -> Iterator[tuple[Path, bool]]:
    """A folder, and whether it is a disk of its own that may be filled. Mounting takes root."""
    with tempfile.TemporaryDirectory() as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", folder]
        is_mounted = subprocess.run(mount, capture_output=True).returncode == 0  # noqa: S603
        try:
            yield Path(folder), is_mounted
        finally:
            if is_mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)  # noqa: S603, S607


def run(faults: Faults, kills: int, *, may_fill: bool) -> None:
    scenarios = [faults.lapse_a_lease, faults.fail_a_job_always, faults.hang_the_model]
    if faults.site.broker_url:
        scenarios += [faults.flush_redis, faults.restart_redis, faults.restart_postgresql]
    if may_fill:
        scenarios.append(faults.fill_the_disk)
    else:
        print("NOT RUN: fill_the_disk, since a tmpfs cannot be mounted")
    for scenario in [*scenarios, *[faults.kill] * kills]:
        began = time.monotonic()
        scenario()
        if broken := list(broken_invariants(faults.site, faults.client, faults.learners)):
            raise AssertionError(f"After {scenario.__name__}: {broken[:10]}")
        print(f"held: {scenario.__name__} ({time.monotonic() - began:.0f} s)", flush=True)
    print(
        f"Acknowledged and kept: {sum(len(each.saved) for each in faults.learners)}.",
        f"Forgotten: {sum(len(each.forgotten) for each in faults.learners)}.",
        f"Requests sent again: {sum(each.retries for each in faults.learners)}.",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--school", action="store_true", help="on PostgreSQL and Redis")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    given, model = parser.parse_args(), Model()
    with (
        stand_in(model.reply) as provider,
        small_disk() as (folder, may_fill),
        tempfile.TemporaryDirectory() as logs,
        site_in(folder, Path(logs), is_school=given.school, EMBEDDINGS="off") as site,
    ):
        site.configure(ANTHROPIC_API_KEY="stand-in", ANTHROPIC_BASE_URL=provider.url)
        try:
            run(Faults(site, model, given.seed), given.kills, may_fill=may_fill)
        except Exception:
            for log in Path(logs).iterdir():
                print(f"== {log.name}\n{log.read_text()[-3000:]}", file=sys.stderr)
            raise


if __name__ == "__main__":
    main()
