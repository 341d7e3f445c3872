"""Runs the simulation, and prints its tables: python -m benchmarks.simulation"""

import argparse

from benchmarks.simulation import report
from benchmarks.simulation.learner import Assumptions
from benchmarks.simulation.trial import trial

VARIANTS = {
    "Fast forgetting": Assumptions(fragile_half_life=1, lasting_half_life=30),
    "Slow forgetting": Assumptions(fragile_half_life=9, lasting_half_life=270),
    "No spacing effect": Assumptions(spacing=False),
    "Twice the pace": Assumptions(pace=0.2),
    "A miss teaches as much as a success": Assumptions(miss_worth=1),
}
FEWEST_LEARNERS = 2
VARIANT_SHARE = 4
"""A variant takes one learner in this many, to keep the run short."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.simulation", description=__doc__)
    parser.add_argument("--learners", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.learners < FEWEST_LEARNERS:
        parser.error(f"an interval needs at least {FEWEST_LEARNERS} learners")
    trials = [trial(options.seed, number, Assumptions()) for number in range(options.learners)]
    print(f"A simulation of {options.learners} learners, with seed {options.seed}.")
    print("\nHow often memory's claims are true (%)\n", *report.claims_table(trials), sep="\n")
    print("\nDelayed unaided success (%)\n", *report.success_table(trials), sep="\n")
    print("\nReview, for each learner\n", *report.review_table(trials), sep="\n")
    few = max(options.learners // VARIANT_SHARE, FEWEST_LEARNERS)
    variants = {"As above": trials[:few]} | {
        name: [trial(options.seed, number, assumptions) for number in range(few)]
        for name, assumptions in VARIANTS.items()
    }
    title = f"\nSuccess after 30 days under other assumptions (%, {few} learners)\n"
    print(title, *report.sensitivity_table(variants), sep="\n")


if __name__ == "__main__":
    main()
