from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def narrow_global_records(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Nobody has said whom these are for, so they stop reaching other children."""
    records = apps.get_model("records", "Record").objects.filter(is_global=True)
    records.exclude(project__learner=None).update(global_for="learner")
    records.filter(project__learner=None).update(global_for="unnamed")
    editor.connection.check_constraints()  # a restore runs every migration in one transaction


class Migration(migrations.Migration):
    dependencies = [
        ("projects", "0006_no_links"),
        ("records", "0007_whose_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="ledger",
            name="is_sharing_queued",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="record",
            name="ended_by",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="replaces",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("item"),
                models.F("occurred_at"),
                condition=models.Q(("item__isnull", False)),
                name="records_with_item",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("ended_by"),
                condition=models.Q(("ended_by__isnull", False)),
                name="records_with_ended_by",
            ),
        ),
        migrations.AddField(
            model_name="record",
            name="choices",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="difficulty",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="measures",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="method",
            field=models.CharField(max_length=200, null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="experience",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="global_for",
            field=models.CharField(max_length=10, null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="own_assistance",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.CreateModel(
            name="Quotation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to="records.record"
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to="records.record"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("project"),
                models.F("occurred_at"),
                condition=models.Q(measures__isnull=False),
                name="records_with_measures",
            ),
        ),
        migrations.RunPython(narrow_global_records, migrations.RunPython.noop),
    ]
