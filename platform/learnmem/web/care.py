"""Showing a child the caring reply, on any page where they type."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.schemas import Care, Screened
from learnmem.web.pages import PageRequest

UNSENT = "unsent"
"""The session key of what the child at this browser has confided, and has yet to send to anyone."""


def care_in(request: PageRequest, reply: Screened) -> Care | None:
    """For a page to show. The browser's session keeps the id of what the child has yet to send."""
    if reply.care and reply.care.confidence:
        earlier = [
            each for each in request.session.get(UNSENT, []) if each != reply.care.confidence
        ]
        request.session[UNSENT] = [*earlier[-50:], reply.care.confidence]
    return reply.care


def caring_page(request: PageRequest, care: Care) -> HttpResponse:
    return render(request, "heard.html", {"care": care})
