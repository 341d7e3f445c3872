from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("projects", "0006_no_links"),
    ]

    operations = [
        migrations.AlterField(
            model_name="goalversion",
            name="kind",
            field=models.CharField(max_length=20),
        ),
        migrations.AddField(
            model_name="goalversion",
            name="importance",
            field=models.FloatField(default=1),
        ),
    ]
