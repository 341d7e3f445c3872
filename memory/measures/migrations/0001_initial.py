import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [("projects", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="SavedTrend",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("audience", models.CharField(max_length=10)),
                ("goal", models.CharField(max_length=20)),
                ("latest_at", models.DateTimeField(null=True)),
                ("data", models.TextField(null=True)),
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
                        "project",
                        "audience",
                        "latest_at",
                        name="trends_by_time",
                        condition=models.Q(latest_at__isnull=False),
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("project", "key"), name="one_trend_each")
                ],
            },
        ),
    ]
