"""The page on which an adult makes, prints and resets sign-in cards."""

from collections import Counter

from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from learnmem.learners.schemas import CardReset, NewCards, OfClass
from learnmem.learners.services.card_secrets import PICTURES
from learnmem.learners.services.cards import (
    list_cards,
    make_cards,
    renew_code,
    reset_card,
    unlock_card,
)
from learnmem.learners.services.lockout import WARN_AT_FAILURES
from learnmem.learners.views.sign_in import set_lasting_cookie
from learnmem.projects.services import directory
from learnmem.web.pages import DOOR, PageRequest, page, posted_id
from learnmem.web.rules import Who


@page(Who.ADULT, "GET POST")
def cards(request: PageRequest) -> HttpResponse:
    actor, of = request.actor, OfClass(school_class=request.GET.get("school_class") or None)
    listed = list_cards(actor, of)
    if "leave" in request.POST and listed.code:
        auth.logout(request)
        return set_lasting_cookie(redirect("hello"), DOOR, listed.code)
    if request.method == "POST":
        _apply_button(request, of)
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
        "guessed_at": sum(card.wrong_tries >= WARN_AT_FAILURES for card in listed.cards),
        "without": [projects[each] for each in listed.without],
    }
    return render(request, "learners/cards.html", context)


def _apply_button(request: PageRequest, of: OfClass) -> None:
    actor, style = request.actor, request.POST.get("style")
    if "renew" in request.POST:
        renew_code(actor, of)
        messages.success(request, _("There is a new code. Each device will ask for it once."))
    elif "unlock" in request.POST:
        for card in _chosen_cards(request, of):
            unlock_card(actor, card)
        messages.success(request, _("Done. The same PIN or pictures still work."))
    elif "card" in request.POST:
        for card in _chosen_cards(request, of):
            reset_card(actor, card, CardReset(style=style))
        messages.success(request, _("Done. What was on the old card no longer works."))
    elif style:
        make_cards(actor, NewCards(style=style, **dict(of)))


def _chosen_cards(request: PageRequest, of: OfClass) -> list[str]:
    if (chosen := posted_id(request, "card")) != "all":
        return [chosen]
    return [card.id for card in list_cards(request.actor, of).cards]
