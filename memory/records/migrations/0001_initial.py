import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import learnmem.clock
import learnmem.rows
import learnmem.vocabulary
import memory.records.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("blobs", "0001_initial"),
        ("projects", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "project",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="projects.project",
                    ),
                ),
                (
                    "secret",
                    models.CharField(default=memory.records.models._new_secret, max_length=64),
                ),
                ("latest_seq", models.PositiveIntegerField(default=0)),
                ("consolidated_seq", models.PositiveIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("updated_at", models.DateTimeField(default=learnmem.clock.now)),
            ],
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=learnmem.rows.new_id,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("version", models.PositiveIntegerField(default=1)),
                ("kind", models.CharField(max_length=20)),
                (
                    "status",
                    models.CharField(default=learnmem.vocabulary.Status["ACTIVE"], max_length=12),
                ),
                ("key", models.CharField(max_length=64, null=True)),
                ("lineage", models.CharField(db_index=True, max_length=20)),
                ("first_seq", models.PositiveIntegerField()),
                ("origin", models.CharField(max_length=20, null=True)),
                ("fingerprint", models.CharField(max_length=64, null=True)),
                ("provenance", models.CharField(max_length=10, null=True)),
                ("channel", models.CharField(max_length=10, null=True)),
                ("author_name", models.CharField(max_length=200, null=True)),
                ("occurred_at", models.DateTimeField(null=True)),
                ("recorded_at", models.DateTimeField(null=True)),
                ("goal_versions", models.JSONField(default=dict)),
                ("cites", models.JSONField(default=list)),
                ("about", models.JSONField(default=list)),
                ("audience", models.CharField(max_length=10, null=True)),
                ("text", models.TextField(null=True)),
                ("question", models.TextField(null=True)),
                ("files", models.JSONField(default=list)),
                ("outcome", models.CharField(max_length=10, null=True)),
                ("assistance", models.CharField(max_length=20, null=True)),
                ("item", models.CharField(max_length=200, null=True)),
                ("content_version", models.CharField(max_length=200, null=True)),
                ("setting", models.CharField(max_length=200, null=True)),
                ("form", models.CharField(max_length=20, null=True)),
                ("mistake", models.CharField(max_length=200, null=True)),
                ("rung", models.PositiveSmallIntegerField(null=True)),
                ("mode", models.CharField(max_length=200, null=True)),
                ("topic", models.CharField(max_length=20, null=True)),
                ("log", models.JSONField(null=True)),
                ("speaker", models.CharField(max_length=200, null=True)),
                ("rubric", models.CharField(max_length=200, null=True)),
                ("evaluator", models.CharField(max_length=200, null=True)),
                ("confidence", models.FloatField(null=True)),
                ("activity", models.CharField(max_length=20, null=True)),
                ("step", models.CharField(max_length=64, null=True)),
                ("signal", models.CharField(max_length=20, null=True)),
                ("awaits_mark", models.BooleanField(default=False)),
                ("supersedes", models.CharField(max_length=20, null=True)),
                ("contests", models.CharField(max_length=20, null=True)),
                ("corrected_by", models.CharField(max_length=200, null=True)),
                ("reason", models.TextField(null=True)),
                ("is_global", models.BooleanField(default=False)),
                ("subject", models.CharField(max_length=120, null=True)),
                ("theme", models.CharField(max_length=20, null=True)),
                ("stage", models.CharField(max_length=20, null=True)),
                ("valid_from", models.DateTimeField(null=True)),
                ("valid_until", models.DateTimeField(null=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "corrector",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="projects.project",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blob",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="blobs.blob"),
                ),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="records.record"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Session",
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
                ("activity", models.CharField(max_length=20, null=True)),
                ("active_at", models.DateTimeField(default=learnmem.clock.now)),
                ("closed_at", models.DateTimeField(null=True)),
                ("work_state", models.JSONField(null=True)),
                ("model_calls_left", models.PositiveSmallIntegerField(default=0)),
                ("agenda", models.JSONField(default=list)),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="projects.project"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="record",
            name="session",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to="records.session"
            ),
        ),
        migrations.CreateModel(
            name="Showing",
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
                ("answered", models.BooleanField()),
                (
                    "peer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="projects.project",
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="projects.project"
                    ),
                ),
                (
                    "work",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="records.record"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("target", models.CharField(max_length=20)),
                ("seq", models.PositiveIntegerField()),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="records.record"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(models.F("target"), models.F("seq"), name="mentions_by_target")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                models.F("active_at"), condition=models.Q(("closed_at", None)), name="open_sessions"
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"), models.F("kind"), models.F("seq"), name="records_by_kind"
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"), models.F("activity"), name="records_by_activity"
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(models.F("project"), models.F("subject"), name="records_by_subject"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"), models.F("occurred_at"), name="records_by_time"
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                condition=models.Q(("awaits_mark", True)),
                name="awaiting_a_mark",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("kind"),
                condition=models.Q(("rubric__isnull", False)),
                name="open_work",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("signal"),
                models.F("occurred_at"),
                condition=models.Q(("signal__isnull", False)),
                name="records_with_signal",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("topic"),
                models.F("occurred_at"),
                condition=models.Q(("topic__isnull", False)),
                name="records_with_topic",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("theme"),
                models.F("occurred_at"),
                condition=models.Q(("theme__isnull", False)),
                name="records_with_theme",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("occurred_at"),
                condition=models.Q(("mistake__isnull", False)),
                name="records_with_mistake",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"), condition=models.Q(("is_global", True)), name="global_records"
            ),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=models.UniqueConstraint(
                models.F("project"), models.F("seq"), name="one_record_each_seq"
            ),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=models.UniqueConstraint(
                models.F("project"), models.F("key"), name="one_record_each_key"
            ),
        ),
    ]
