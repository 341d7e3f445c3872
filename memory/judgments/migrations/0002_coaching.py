from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("judgments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="is_shared",
            field=models.BooleanField(default=False),
        ),
    ]
