from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("erasure", "0002_operations"),
    ]

    operations = [
        migrations.AddField(
            model_name="erasure",
            name="details",
            field=models.JSONField(default=dict),
        ),
    ]
