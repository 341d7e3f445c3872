import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("projects", "0007_coaching"),
    ]

    operations = [
        migrations.CreateModel(
            name="Scorecard",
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
                ("counts", models.JSONField(null=True)),
                ("counted_for", models.CharField(default="", max_length=40)),
                ("is_wanted", models.BooleanField(default=False)),
            ],
        ),
    ]
