"""Showing a child the caring reply, on any page where they type."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.schemas import Care, Screened
from learnmem.web.pages import PageRequest

UNSENT = "unsent"
"""The session key for the ids of confidences that the child has not yet sent to an adult."""


def care_in(request: PageRequest, reply: Screened) -> Care | None:
    """Returns the caring reply, if any, and notes its unsent confidence in the session."""
    if reply.care and reply.care.confidence:
        earlier = [
            each for each in request.session.get(UNSENT, []) if each != reply.care.confidence
        ]
        request.session[UNSENT] = [*earlier[-50:], reply.care.confidence]
    return reply.care


def caring_page(request: PageRequest, care: Care) -> HttpResponse:
    return render(request, "heard.html", {"care": care})
