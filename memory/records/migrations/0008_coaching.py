from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0007_whose_words"),
    ]

    operations = [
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
