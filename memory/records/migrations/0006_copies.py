from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("projects", "0004_learners"),
        ("records", "0005_operations"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="record",
            name="copy_of",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="rejected_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="written_in",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.AddField(
            model_name="showing",
            name="is_direct",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("origin"),
                condition=models.Q(("origin__isnull", False)),
                name="records_by_origin",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("written_in"),
                condition=models.Q(("written_in__isnull", False)),
                name="records_by_written_in",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("copy_of"),
                condition=models.Q(("copy_of__isnull", False)),
                name="records_by_copy_of",
            ),
        ),
    ]
