"""E-mails to adults, where mail is set up. None holds anything that the child wrote."""

from collections.abc import Iterable
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from learnmem.accounts.services.credentials import can_mail
from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.models import Project
from learnmem.workspaces.models import Person
from memory.safety.models import Alert

ALERT = "alert"
VERSION = 1


def alert(project: Project, people: Iterable[Person], *, is_life: bool) -> None:
    """Queues an e-mail to each person. The job names no Project, since admins see failed jobs."""
    alerts = [Alert(project=project, person=p, is_life=is_life) for p in people if p.email]
    if alerts and can_mail():
        Alert.objects.bulk_create(alerts)
        enqueue(ALERT, None)


def send_alerts(lease: Lease) -> None:
    """Sends all waiting alerts. A refused address holds up no other, and the job is tried again."""
    failure = None
    waiting = Alert.objects.select_related("project", "person").order_by("-is_life", "created_at")
    for each in waiting:
        try:
            _message(each).send()
        except SMTPRecipientsRefused as error:
            failure = error
        else:
            each.delete()
    if failure:
        raise failure
    lease.finish()


def _message(waiting: Alert) -> EmailMessage:
    name = waiting.project.learner_name or waiting.project.title
    if waiting.is_life:
        subject = _("Please check on a child now")
        body = _(
            "%(name)s wrote something in Learning Memory that may mean that their life is at risk. "
            "Please find them and talk with them now. If they are in danger, call the emergency "
            "number.\n\nA program noticed this, and it can be wrong."
        ) % {"name": name}
    else:  # others may see this inbox, so it does not say whose words they are
        subject = _("Something is waiting for you in Learning Memory")
        body = _("There is a message for you alone. Please sign in and read it today.")
    text = f"{body}\n\n{settings.PUBLIC_URL}".strip()
    return EmailMessage(subject, text, to=[waiting.person.email])
