"""The page on which an adult makes, prints and resets sign-in cards."""

from collections import Counter

from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from learnmem.learners.schemas import CardReset, NewCards, OfClass
from learnmem.learners.services import cards as service
from learnmem.learners.services.card_secrets import PICTURES
from learnmem.learners.services.lockout import WORTH_TELLING
from learnmem.learners.views.sign_in import remember
from learnmem.projects.services import directory
from learnmem.web.pages import PageRequest, page, posted_id
from learnmem.web.rules import Who


@page(Who.ADULT, "GET POST")
def cards(request: PageRequest) -> HttpResponse:
    actor, of = request.actor, OfClass(school_class=request.GET.get("school_class") or None)
    listed = service.list_cards(actor, of)
    if "leave" in request.POST and listed.code:
        auth.logout(request)
        return remember(redirect("hello"), listed.code)
    if request.method == "POST":
        _change(request, of)
        return redirect(request.get_full_path())
    projects = {project.id: project for project in directory.list_projects(actor)}
    context = {
        "code": listed.code and f"{listed.code[:4]} {listed.code[4:]}",
        "address": request.build_absolute_uri(reverse("hello")),
        "is_local": request.get_host().startswith(("127.", "localhost", "[::1]")),
        "cards": [
            (
                card,
                [PICTURES[name] for name in card.secret if name in PICTURES],
                [projects[each].title for each in card.projects],
            )
            for card in listed.cards
        ],
        "namesakes": [n for n, count in Counter(c.name for c in listed.cards).items() if count > 1],
        "guessed_at": sum(card.wrong_tries >= WORTH_TELLING for card in listed.cards),
        "without": [projects[each] for each in listed.without],
    }
    return render(request, "learners/cards.html", context)


def _change(request: PageRequest, of: OfClass) -> None:
    actor, style = request.actor, request.POST.get("style")
    if "renew" in request.POST:
        service.renew_code(actor, of)
        messages.success(request, _("There is a new code. Each device will ask for it once."))
    elif "unlock" in request.POST:
        for card in _chosen(request, of):
            service.unlock_card(actor, card)
        messages.success(request, _("Done. The same PIN or pictures still work."))
    elif "card" in request.POST:
        for card in _chosen(request, of):
            service.reset_card(actor, card, CardReset(style=style))
        messages.success(request, _("Done. What was on the old card no longer works."))
    elif style:
        service.make_cards(actor, NewCards(style=style, **dict(of)))


def _chosen(request: PageRequest, of: OfClass) -> list[str]:
    if (chosen := posted_id(request, "card")) != "all":
        return [chosen]
    return [card.id for card in service.list_cards(request.actor, of).cards]
