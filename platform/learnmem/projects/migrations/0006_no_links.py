from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("projects", "0005_group_learners")]
    operations = [migrations.DeleteModel(name="Link")]
