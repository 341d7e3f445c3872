from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0007_whose_words"),
    ]

    operations = [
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
    ]
