from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("consolidation", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="veto",
            name="rejected_at",
            field=models.DateTimeField(null=True),
        ),
    ]
