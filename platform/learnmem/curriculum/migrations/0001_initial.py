import django.db.models.deletion
from django.db import migrations, models

import learnmem.clock
import learnmem.rows


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("workspaces", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Framework",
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
                ("identifier", models.TextField()),
                ("title", models.CharField(max_length=200)),
                (
                    "workspace",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="workspaces.workspace"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Edition",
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
                ("number", models.PositiveIntegerField()),
                ("is_current", models.BooleanField()),
                ("digest", models.CharField(max_length=64)),
                ("standard_count", models.PositiveIntegerField()),
                ("link_count", models.PositiveIntegerField()),
                ("warnings", models.JSONField()),
                ("added", models.JSONField()),
                ("changed", models.JSONField()),
                ("removed", models.JSONField()),
                (
                    "framework",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="editions",
                        to="curriculum.framework",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Prerequisite",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("before_code", models.CharField(max_length=200)),
                ("after_key", models.CharField(db_index=True, max_length=200)),
                (
                    "edition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="curriculum.edition",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stable_id", models.CharField(db_index=True, max_length=20)),
                ("identifier", models.TextField()),
                ("code", models.CharField(max_length=200)),
                ("code_key", models.CharField(db_index=True, max_length=200)),
                ("short_key", models.CharField(db_index=True, max_length=200)),
                ("statement", models.TextField()),
                ("words", models.TextField()),
                ("parent_id", models.CharField(db_index=True, max_length=20)),
                ("parent_code", models.CharField(max_length=200)),
                ("has_children", models.BooleanField()),
                (
                    "edition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standards",
                        to="curriculum.edition",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="edition",
            constraint=models.UniqueConstraint(
                models.F("framework"), models.F("number"), name="one_edition_each"
            ),
        ),
    ]
