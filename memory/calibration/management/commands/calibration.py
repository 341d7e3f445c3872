"""`learnmem calibration`: checks the levels and the estimate against this server's own records."""

from collections import Counter
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem.operations.services import upgrades
from learnmem.projects.models import Project
from learnmem.workspaces.models import Workspace
from memory.calibration.schemas import Calibration, LevelReport
from memory.calibration.sentences import FINDINGS
from memory.calibration.services import counts_of, report_of
from memory.judgments.rules.calibration import ENOUGH_IN_ALL, Counts
from memory.judgments.sentences import LEVELS

LABELS = {
    "auc": "AUC of the estimate (0.5 is chance)",
    "mean_estimate": "Mean estimate",
    "right": "Share right unaided",
}


class Command(BaseCommand):
    help = "Report how often each level came true for your own learners' next attempts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--workspace", metavar="ID", help="default: all but the samples")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        upgrades.migrate()
        workspaces = Workspace.objects.filter(is_sample=False)
        if options["workspace"]:
            workspaces = Workspace.objects.filter(id=options["workspace"])
            if not workspaces:
                raise CommandError(f"There is no workspace {options['workspace']}.")
        counts: Counts = Counter()
        for project in Project.objects.filter(workspace__in=workspaces, is_arriving=False):
            counts.update(counts_of(project.id))
        report = report_of(counts)
        as_json = report.model_dump_json(exclude={"projects_pending"})
        self.stdout.write(as_json if options["json"] else _in_words(report))


def _in_words(report: Calibration) -> str:
    lines = [f"Observed first attempts on a goal with earlier evidence: {report.attempts}"]
    for name, label in LABELS.items():
        figure = getattr(report, name)
        lines.append(f"  {label:<38} {'no data' if figure is None else f'{figure:.3f}'}")
    lines += ["", "Level before   Attempts  Right unaided  Promised", *map(_row, report.levels)]
    if report.is_rough:
        lines += ["", f"With fewer than {ENOUGH_IN_ALL} attempts, these figures are rough."]
    return "\n".join(lines)


def _row(row: LevelReport) -> str:
    right, promised = ("-" if x is None else f"{x:.0%}" for x in (row.right, row.promised))
    words = str(LEVELS[row.level])
    return f"{words:<14} {row.attempts:>8} {right:>14} {promised:>9}  {FINDINGS[row.finding]}"
