"""Telling which Projects are the same child's."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from learnmem.names import plain
from learnmem.projects.models import Project, Share
from learnmem.workspaces.principal import Grant, Role


@dataclass(frozen=True)
class Whose:
    accounts: frozenset[str]
    """Of the learners that it is shared with."""
    namesake: tuple[str, frozenset[str]] | None
    """A name means one child only outside classes, and among the same adults' Projects."""

    def is_also(self, other: "Whose") -> bool:
        if self.accounts and other.accounts:
            return self.accounts == other.accounts
        return self.namesake is not None and self.namesake == other.namesake


def whose(projects: Collection[Project]) -> dict[str, Whose]:
    learners, managers = defaultdict(set), defaultdict(set)
    shares = Share.objects.filter(project__in=projects)
    for project, person, role, grants in shares.values_list(
        "project", "person", "person__role", "grants"
    ):
        if role == Role.LEARNER:
            learners[project].add(person)
        elif Grant.MANAGE in grants:
            managers[project].add(person)
    return {
        each.id: Whose(
            frozenset(learners[each.id]),
            (plain(each.learner_name), frozenset(managers[each.id]))
            if each.learner_name and not each.school_class_id
            else None,
        )
        for each in projects
    }
