"""A card's wrong tries move to a browser that nobody has. A locked card stays locked."""

from typing import Any

from django.db import migrations


def move_failures(apps: Any, editor: Any) -> None:
    for card in apps.get_model("children", "Card").objects.filter(failures__gt=0):
        card.browsers.create(digest="", failures=30 if card.failures >= 15 else card.failures)
    editor.connection.check_constraints()  # a restore runs every migration in one transaction


class Migration(migrations.Migration):
    dependencies = [("children", "0002_browsers")]
    operations = [
        migrations.RunPython(move_failures),
        migrations.RemoveField(model_name="card", name="failures"),
    ]
