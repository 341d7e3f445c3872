"""A person's own account: changing it, and getting back into it by e-mail."""

import logging
from threading import Thread

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from limits import parse

from learnmem import ratelimit
from learnmem.errors import Forbidden, Invalid
from learnmem.workspaces import people, signin
from learnmem.workspaces.models import OneTimeLink, Person
from learnmem.workspaces.principal import Principal
from learnmem.workspaces.shapes import AccountChanges

MAILS_PER_NAME = parse("3 per hour")
MAILS_PER_ADDRESS = parse("30 per hour")

log = logging.getLogger(__name__)


def can_mail() -> bool:
    return bool(settings.EMAIL_HOST)


def own_email(actor: Principal) -> str:
    return _own(actor).email


def change_account(actor: Principal, changes: AccountChanges, address: str) -> Person:
    """It takes the password, since whoever sets the e-mail address can reset that."""
    try:
        person = signin.check_password(_own(actor).username, changes.current_password, address)
    except Invalid as error:
        raise Invalid(_("That is not your password."), "current_password") from error
    person.name, person.email = changes.name, changes.email
    if changes.password:
        people.set_password(person, changes.password)
    with transaction.atomic():
        person.save(update_fields=["name", "email", "password"])
        OneTimeLink.objects.filter(person=person).delete()
    return person


def mail_reset_link(who: str, site: str, address: str) -> None:
    """`who` is a username or an e-mail address. Nothing shows whether it is known."""
    who = Person.normalize_username(who)
    ratelimit.spend(MAILS_PER_ADDRESS, "mail from", address)
    ratelimit.spend(MAILS_PER_NAME, "mail to", who)
    body = _(
        "Open this link to choose a new password for %(username)s:\n\n%(link)s\n\n"
        "It works once, for 24 hours. If you did not ask for it, you need do nothing."
    )
    for person in Person.objects.filter(Q(username=who) | Q(email=who)).exclude(email=""):
        link = site.rstrip("/") + signin.path_of(signin.issue_link(person))
        message = EmailMessage(
            _("Your Learning Memory password"),
            body % {"username": person.username, "link": link},
            to=[person.email],
        )
        # On a thread, so that the time that the reply takes does not show it either.
        Thread(target=_send, args=[message], daemon=True).start()


def _send(message: EmailMessage) -> None:
    try:
        message.send()
    except OSError:
        log.exception("A password link could not be sent. Check LEARNMEM_EMAIL_URL.")


def _own(actor: Principal) -> Person:
    if not actor.is_signed_in_adult:
        raise Forbidden(_("Only a signed-in adult can do this."))
    return people.find_person(actor, actor.person_id)
