from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone


def queue_sharing(apps: Any, editor: Any) -> None:
    """Has the results that are already saved put into the new table."""
    Job, Ledger = apps.get_model("jobs", "Job"), apps.get_model("records", "Ledger")
    Job.objects.bulk_create(
        Job(kind="share_difficulty", project_id=each, processor_version=1, run_at=timezone.now())
        for each in Ledger.objects.values_list("project", flat=True)
    )
    editor.connection.check_constraints()  # a restore runs every migration in one transaction


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("jobs", "0002_operations"),
        ("projects", "0007_coaching"),
        ("records", "0008_coaching"),
        ("workspaces", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Total",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("weight", models.BigIntegerField(default=0)),
                ("shortfall", models.BigIntegerField(default=0)),
                ("learners", models.IntegerField(default=0)),
                (
                    "workspace",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="workspaces.workspace"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Contribution",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("entry", models.BigIntegerField()),
                ("child", models.CharField(max_length=20)),
                ("key", models.CharField(max_length=32)),
                ("weight", models.BigIntegerField()),
                ("shortfall", models.BigIntegerField()),
                (
                    "project",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="projects.project",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        models.F("project"),
                        models.F("entry"),
                        models.F("child"),
                        name="contributions_by_entry",
                    ),
                    models.Index(models.F("key"), models.F("child"), name="contributions_by_key"),
                ],
            },
        ),
        migrations.RunPython(queue_sharing, migrations.RunPython.noop),
    ]
