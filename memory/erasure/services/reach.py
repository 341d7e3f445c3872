"""Working out a selection's reach: all the records that must be erased along with it.

What a child wrote is erased from every Project. What a teammate wrote is erased from this one only.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain

from django.db.models import Q, QuerySet

from learnmem.databases.batches import batches
from learnmem.projects.models import Project
from learnmem.vocabulary import DERIVED_KINDS, EVIDENCE_KINDS, WORK_KINDS, Kind, Status, Theme
from memory.consolidation.services.vetoes import subject_of
from memory.erasure.services.quotes import records_that_quote
from memory.records.models import Record
from memory.records.services import copies

# A learner's later work is evidence in its own right, even where it cites the earlier.
_STANDS_ALONE = Q(kind__in=(*WORK_KINDS, Kind.HELP), contests=None)
_DEPENDS_ON_OTHERS = Q(kind__in=(*DERIVED_KINDS, Kind.EVALUATION)) | ~Q(contests=None)


class Reach:
    """The records that an erasure takes, by Project and lineage.

    Copies are not followed into the Projects in `sparing`. `permitted` are the Projects in which
    the actor may forget.
    """

    def __init__(
        self,
        selected: Iterable[Record] = (),
        sparing: Collection[str] = (),
        permitted: Collection[str] = (),
    ) -> None:
        self.selected = {record.lineage for record in selected}
        self._sparing, self._permitted = sparing, permitted
        self._found: dict[str, dict[str, list[Record]]] = defaultdict(dict)

    @property
    def by_project(self) -> dict[str, list[Record]]:
        return {project: self.within(project) for project, own in self._found.items() if own}

    def within(self, project_id: str) -> list[Record]:
        return sorted(chain(*self._found[project_id].values()), key=lambda record: record.seq)

    def __len__(self) -> int:
        return sum(len(each) for own in self._found.values() for each in own.values())

    def add_everywhere(self, lineages: Iterable[tuple[str, str]]) -> None:
        """Adds these (Project, lineage) pairs, and follows their copies into other Projects."""
        pending: dict[str, set[str]] = defaultdict(set)
        while True:
            for project_id, lineage in lineages:
                if project_id not in self._sparing:
                    pending[project_id].add(lineage)
            if not pending:
                return
            project_id, own = pending.popitem()
            found = self.add_within(project_id, own)
            lineages = (
                copies.in_other_projects(found[0].project, found, self._permitted) if found else ()
            )

    def add_within(
        self, project_id: str, lineages: set[str], *, expiring: bool = False
    ) -> list[Record]:
        """Adds and returns all versions of these, and of what cites or quotes them in the Project.

        With `expiring`, what people later said about them stays until it expires too.
        """
        surviving, taken, known = _surviving(project_id), [], self._found[project_id]
        while found := _versions(lineages - known.keys()):
            for record in found:
                known.setdefault(record.lineage, []).append(record)
            taken += found
            if expiring:
                lineages = _derived(surviving.filter(_DEPENDS_ON_OTHERS), found)
            else:
                lineages = _derived(surviving.exclude(_STANDS_ALONE), found)
                lineages |= records_that_quote(surviving, found)
                lineages |= copies.versions_sharing_words(found)
        return taken


def reach_of(selected: Collection[Record], permitted: Collection[str]) -> Reach:
    """Follows copies both ways: back to what a selected record was made from, and onwards."""
    reach = Reach(selected, permitted=permitted)
    versions = _versions(reach.selected)
    own = [record for record in versions if not copies.is_teammates_copy(record)]
    sources = _versions(
        copies.copies_in_messages(own) | copies.versions_sharing_words(own, earlier=True)
    )
    own += [record for record in sources if not copies.is_teammates_copy(record)]
    own += _versions(copies.same_work(own))
    reach.add_everywhere((record.project_id, record.lineage) for record in own)
    theirs = [record for record in (*versions, *sources) if copies.is_teammates_copy(record)]
    for project_id in {record.project_id for record in theirs}:
        here = [record for record in theirs if record.project_id == project_id]
        earlier = copies.versions_sharing_words(here, earlier=True)
        reach.add_within(project_id, {record.lineage for record in here} | earlier)
    return reach


def reach_within(project_id: str, selected: Collection[Record], *, expiring: bool = False) -> Reach:
    reach = Reach(selected)
    reach.add_within(project_id, reach.selected, expiring=expiring)
    return reach


def reach_beyond(projects: Collection[Project], *, into_imports: bool = False) -> Reach:
    """Finds what these Projects' learner wrote that is stored in other Projects."""
    ids = [project.id for project in projects]
    written = set(Record.objects.filter(written_in__in=ids).values_list("project", "lineage"))
    written |= copies.quoting_replies(Q(source__project__in=ids))
    for project in projects if into_imports else ():
        made_from_it = [each for each in copies.imports_of(project) if project.id in each.origins]
        imported = Record.objects.filter(project__in=made_from_it, origin__isnull=False)
        written |= set(imported.filter(subject=None).values_list("project", "lineage"))
    reach = Reach(sparing=ids)
    reach.add_everywhere(written)
    return reach


def neighbours_of(projects: Collection[Project]) -> set[str]:
    """Returns these Projects and those that an erasure may reach, for locking together."""
    ids = {project.id for project in projects}
    copied = Record.objects.filter(written_in__isnull=False)
    pairs = copied.filter(Q(written_in__in=ids) | Q(project__in=ids))
    imports = (each.id for project in projects for each in copies.imports_of(project))
    linked = chain(*pairs.values_list("project", "written_in").distinct())
    quoting = (project for project, _lineage in copies.quoting_replies(Q(source__project__in=ids)))
    return {*ids, *imports, *quoting, *filter(None, linked)}


def _surviving(project_id: str) -> QuerySet[Record]:
    return Record.objects.filter(project_id=project_id).exclude(status=Status.FORGOTTEN)


def _versions(lineages: Collection[str]) -> list[Record]:
    surviving = Record.objects.exclude(status=Status.FORGOTTEN)
    return [record for batch in batches(lineages) for record in surviving.filter(lineage__in=batch)]


def _derived(followers: QuerySet[Record], records: Collection[Record]) -> set[str]:
    # A goal's summary draws on all of its evidence, though it cites only the latest.
    subjects = {
        subject_of(Theme.GOAL, g) for r in records if r.kind in EVIDENCE_KINDS for g in r.goals
    }
    links = [Q(mention__target__in=batch) for batch in batches({r.lineage for r in records})]
    return {
        lineage
        for link in [*links, *(Q(subject__in=batch) for batch in batches(subjects))]
        for lineage in followers.filter(link).values_list("lineage", flat=True)
    }
