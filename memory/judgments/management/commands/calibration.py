"""`learnmem calibration`: checks the estimate against this server's own records."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem.operations.services import upgrades
from learnmem.projects.models import Project
from learnmem.projects.services.goals import goals_of
from learnmem.workspaces.models import Workspace
from memory.judgments.rules.calibration import Forecast, figures, forecasts
from memory.judgments.services.evidence import events_of, evidence_of, kinds_of

ENOUGH = 500
LABELS = {
    "auc": "AUC of the estimate (0.5 is chance)",
    "mean_estimate": "Mean estimate",
    "right": "Share right unaided",
    "secure_share": "Share made while the goal was secure",
    "secure_right": "Share of those right unaided",
}


class Command(BaseCommand):
    help = "Report how well the estimate and `secure` foretold your own learners' next attempts."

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
        found: list[Forecast] = []
        for project in Project.objects.filter(workspace__in=workspaces).only("id"):
            records, goals = list(evidence_of(project.id)), goals_of(project.id)
            found += forecasts(events_of(records, goals), kinds_of(goals))
        report = asdict(figures(found))
        self.stdout.write(json.dumps(report) if options["json"] else _in_words(report))


def _in_words(report: dict[str, Any]) -> str:
    lines = [f"Observed first attempts on a goal with earlier evidence: {report['attempts']}"]
    for name, label in LABELS.items():
        figure = "no data" if report[name] is None else f"{report[name]:.3f}"
        lines.append(f"  {label:<38} {figure}")
    if report["attempts"] < ENOUGH:
        lines.append(f"With fewer than {ENOUGH} attempts, these figures are rough.")
    return "\n".join(lines)
