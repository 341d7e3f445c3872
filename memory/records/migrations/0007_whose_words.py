"""Says of each teammate's copy and each peer's critique which child's Project it came from."""

from collections import defaultdict
from typing import Any

from django.db import migrations


def note_writers(apps: Any, editor: Any) -> None:
    Record, Showing = apps.get_model("records", "Record"), apps.get_model("records", "Showing")
    shares = apps.get_model("projects", "Share").objects.filter(person__role="learner")
    firsts = Record.objects.filter(version=1, contests=None, origin=None)

    def projects_of(person_id: str | None) -> set[str]:
        return set(shares.filter(person=person_id).values_list("project", flat=True))

    def only(projects: set[str]) -> str | None:
        return min(projects) if len(projects) == 1 else None

    def mark(record: Any, **fields: str | None) -> None:
        imported = Record.objects.filter(
            origin=record.id, project__workspace=record.project.workspace_id
        )
        lineages = [record.id, *imported.values_list("lineage", flat=True)]
        Record.objects.filter(lineage__in=lineages).exclude(status="forgotten").update(**fields)

    # The copies of a product have its very time, and no session.
    products = defaultdict(list)
    for record in firsts.filter(form="team", channel="activity").select_related("project"):
        products[record.project.workspace_id, record.occurred_at].append(record)
    for same in products.values():
        original = next((each for each in same if each.session_id), None)
        writer = original.project_id if original else only(projects_of(same[0].author_id))
        for copy in (each for each in same if each is not original):
            mark(copy, written_in=writer, copy_of=(original or same[0]).id)
    for critique in firsts.filter(channel="peer").select_related("project"):
        asked = Showing.objects.filter(work__in=critique.about, answered=True)
        peers, own = set(asked.values_list("peer", flat=True)), projects_of(critique.author_id)
        mark(critique, written_in=only(peers & own) or only(peers) or only(own))
    editor.connection.check_constraints()  # a restore runs every migration in one transaction


class Migration(migrations.Migration):
    dependencies = [("projects", "0003_operations"), ("records", "0006_copies")]
    operations = [migrations.RunPython(note_writers)]
