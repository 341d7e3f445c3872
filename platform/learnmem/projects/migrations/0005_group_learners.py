"""Each group of Projects that counted as one child's becomes a learner. No share or card changes.

A group was made by links, by the same learners' accounts or, outside classes, by one name under
the same managers.
"""

import unicodedata
from collections import defaultdict
from typing import Any

from django.db import migrations


def groups_of(apps: Any) -> list[list[Any]]:
    Link, Project, Share = (apps.get_model("projects", n) for n in ("Link", "Project", "Share"))
    projects = list(Project.objects.order_by("created_at", "id"))
    accounts, managers = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for share in Share.objects.select_related("person"):
        if share.person.role == "learner" or "manage" in share.grants:
            held = accounts if share.person.role == "learner" else managers
            held[share.project_id].add(share.person_id)
    groups = {project.id: [project] for project in projects}

    def join(one: str, other: str) -> None:
        if groups[one] is not groups[other]:
            groups[one] += groups[other]
            groups.update(dict.fromkeys((each.id for each in groups[other]), groups[one]))

    for link in Link.objects.all():
        join(link.project_id, link.other_id)
    first: dict[object, str] = {}
    # Namesakes with different accounts were two children. One with no account joins the first.
    for project in sorted(projects, key=lambda each: not accounts[each.id]):
        if own := frozenset(accounts[project.id]):
            join(first.setdefault(own, project.id), project.id)
        name = " ".join(unicodedata.normalize("NFKC", project.learner_name).casefold().split())
        if name and not project.school_class_id:
            namesake = (project.workspace_id, name, frozenset(managers[project.id]))
            earliest = first.setdefault(namesake, project.id)
            join(project.id if own else earliest, project.id)
    return list({id(group): group for group in groups.values()}.values())


def group_learners(apps: Any, editor: Any) -> None:
    Learner, Project, Share = (
        apps.get_model("projects", n) for n in ("Learner", "Project", "Share")
    )
    names = dict(
        Share.objects.filter(person__role="learner").values_list("project", "person__name")
    )
    for group in groups_of(apps):
        group.sort(key=lambda each: (each.created_at, each.id))
        known = [*(each.learner_name for each in group), *(names.get(each.id) for each in group)]
        if any(known) or len(group) > 1:
            # The id is not random, so that restoring an old backup again gives the same one.
            oldest = group[0]
            name = next(filter(None, known), oldest.title)
            learner = Learner.objects.create(
                id=oldest.id, workspace_id=oldest.workspace_id, name=name
            )
            Project.objects.filter(id__in=[each.id for each in group]).update(learner=learner)
    editor.connection.check_constraints()  # a restore runs every migration in one transaction


def note_origins(apps: Any, editor: Any) -> None:
    imports = apps.get_model("audit", "Act").objects.filter(action__in=("imported", "vouched"))
    origins: dict[str, list[str]] = {}
    for act in imports.order_by("created_at"):
        origins[act.project_id] = [*origins.get(act.targets[0], ()), act.targets[0]]
        project = apps.get_model("projects", "Project").objects.filter(id=act.project_id)
        project.update(origins=origins[act.project_id])
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("audit", "0002_effect"), ("projects", "0004_learners")]
    operations = [migrations.RunPython(group_learners), migrations.RunPython(note_origins)]
