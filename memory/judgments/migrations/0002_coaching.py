import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("judgments", "0001_initial"),
        ("projects", "0007_coaching"),
    ]

    operations = [
        migrations.CreateModel(
            name="JudgedTry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("audience", models.CharField(max_length=10)),
                ("data", models.TextField()),
                ("record", models.CharField(max_length=20)),
                ("goal", models.CharField(max_length=20)),
                ("at", models.DateTimeField()),
                ("session", models.CharField(max_length=20)),
                ("item", models.CharField(max_length=200)),
                ("mistake", models.CharField(max_length=200)),
                ("result", models.CharField(max_length=10)),
                ("outcome", models.CharField(max_length=10)),
                ("assistance", models.CharField(max_length=20)),
                ("is_observed", models.BooleanField()),
                ("is_revision", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="PastEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("audience", models.CharField(max_length=10)),
                ("name", models.CharField(max_length=210)),
                ("at", models.DateTimeField()),
                ("data", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="entry",
            name="changed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="is_shared",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("project"),
                models.F("audience"),
                models.F("changed_at"),
                name="entries_by_change",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("project"),
                condition=models.Q(("audience", "adults"), ("is_shared", False)),
                name="unshared_entries",
            ),
        ),
        migrations.AddField(
            model_name="judgedtry",
            name="project",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="projects.project"
            ),
        ),
        migrations.AddField(
            model_name="pastentry",
            name="project",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="projects.project"
            ),
        ),
        migrations.AddIndex(
            model_name="judgedtry",
            index=models.Index(
                models.F("project"), models.F("audience"), models.F("at"), name="tries_by_time"
            ),
        ),
        migrations.AddIndex(
            model_name="judgedtry",
            index=models.Index(
                models.F("project"),
                models.F("audience"),
                models.F("goal"),
                models.F("at"),
                name="tries_by_goal",
            ),
        ),
        migrations.AddIndex(
            model_name="judgedtry",
            index=models.Index(
                models.F("project"),
                models.F("audience"),
                models.F("session"),
                models.F("at"),
                name="tries_by_session",
            ),
        ),
        migrations.AddIndex(
            model_name="pastentry",
            index=models.Index(
                models.F("project"),
                models.F("audience"),
                models.F("at"),
                name="past_entries_by_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="pastentry",
            constraint=models.UniqueConstraint(
                fields=("project", "audience", "name", "at"), name="one_past_entry_each"
            ),
        ),
    ]
