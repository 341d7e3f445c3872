"""Doing the journal's deletions and revocations again, on a database restored from a backup."""

from collections.abc import Iterable

from django.db import transaction

from learnmem.audit.journal import BackupMark, JournalLine
from learnmem.audit.models import Act
from learnmem.audit.trail import JOURNALED, Action
from learnmem.children import cards
from learnmem.errors import Invalid
from learnmem.jobs.queue import enqueue
from learnmem.projects.access import lock_for_upkeep
from learnmem.projects.links import remove_link
from learnmem.projects.models import Project, Share
from learnmem.tokens.models import Token
from learnmem.workspaces.models import OneTimeLink, Person, Workspace
from memory.consolidation.vetoes import veto
from memory.erasure.forgetting import erase
from memory.erasure.reach import batches
from memory.erasure.wholes import remove_person, remove_project, remove_workspace
from memory.records.models import Record, Session, Showing
from memory.vocabulary import Theme
from memory.writing import VERIFY, writing


def replay(journal: Iterable[JournalLine | BackupMark]) -> int:
    """Returns how many lines were new to this database. Its audit trail says which it has had."""
    count = 0
    for line in (each for each in journal if isinstance(each, JournalLine)):
        if line.action not in JOURNALED:
            raise Invalid(f"The journal is from a newer release: it has “{line.action}”.")
        with transaction.atomic():
            workspace = Workspace.objects.filter(id=line.workspace_id).first()
            if workspace and not Act.objects.filter(id=line.id).exists():
                Act.objects.create(**line.model_dump())
                _redo(line, workspace)
                enqueue(VERIFY, None)
                count += 1
    return count


def _redo(line: JournalLine, workspace: Workspace) -> None:
    match line.action:
        case Action.ERASED_WORKSPACE:
            remove_workspace(workspace)
        case Action.ERASED_PERSON | Action.ERASED_ACCOUNT:
            for person in Person.objects.filter(id__in=line.targets):
                remove_person(person, keep_reports=line.action == Action.ERASED_ACCOUNT)
        case Action.REVOKED_TOKEN:
            Token.objects.filter(id__in=line.targets).delete()
        case Action.WITHDREW_INVITATION:
            OneTimeLink.objects.filter(id__in=line.targets).delete()
        case Action.RESET_CARD | Action.RENEWED_CODE:
            cards.revoke(line.targets)
        case _:
            with lock_for_upkeep(line.project_id or "") as project:
                if project:
                    _redo_in(project, line)


def _redo_in(project: Project, line: JournalLine) -> None:
    match line.action:
        case Action.ERASED_PROJECT:
            remove_project(project)
        case Action.WITHDREW_CONSENT:
            Project.objects.filter(id=project.id).update(model_consent=False)
        case Action.UNLINKED:
            remove_link(project.id, line.targets[0])
        case Action.MADE_LOCAL:
            Record.objects.filter(project=project, lineage__in=line.targets).update(is_global=False)
        case Action.ENDED_SHOWING:
            Showing.objects.filter(project=project, id__in=line.targets).delete()
        case Action.UNSHARED:
            _take_grants(project, *line.targets)
        case _:
            _forget(project, line.targets, expiring=line.action == Action.EXPIRED)


def _take_grants(project: Project, person_id: str, *taken: str) -> None:
    for share in Share.objects.filter(project=project, person=person_id):
        share.grants = [grant for grant in share.grants if grant not in taken]
        if share.grants:
            share.save()
        else:
            share.delete()


def _forget(project: Project, targets: list[str], *, expiring: bool) -> None:
    """The targets are lineages, a session, and the subjects of conclusions that were deleted."""
    records = Record.objects.filter(project=project)
    selected: list[Record] = []
    with writing(project) as writer:
        for batch in batches(targets):
            for field in ("lineage", "session", "subject"):
                selected += records.filter(**{f"{field}__in": batch})
        for subject in (target for target in targets if target.partition(":")[0] in set(Theme)):
            veto(writer.ledger, subject)
        erase(writer, selected, expiring=expiring)
    Session.objects.filter(project=project, id__in=targets[:1]).delete()
