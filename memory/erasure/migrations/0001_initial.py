import django.db.models.deletion
from django.db import migrations, models

import learnmem.clock
import learnmem.rows


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("projects", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Erasure",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=learnmem.rows.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=learnmem.clock.now)),
                ("workspace_id", models.CharField(max_length=20)),
                ("person_id", models.CharField(max_length=20)),
                ("key", models.CharField(max_length=64, null=True)),
                ("fingerprint", models.CharField(max_length=64, null=True)),
                ("forgotten", models.PositiveIntegerField()),
                ("verified_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "project",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="projects.project",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("project"), models.F("key"), name="one_erasure_each_key"
                    )
                ],
            },
        ),
    ]
