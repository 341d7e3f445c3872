"""The admin's page that shows how often each level came true."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who
from memory.calibration.sentences import FINDINGS, MEANINGS
from memory.calibration.services import calibration_of
from memory.judgments.sentences import LEVELS


@page(Who.ADMIN)
def calibration(request: PageRequest) -> HttpResponse:
    report = calibration_of(request.actor)
    rows = [(r, LEVELS[r.level], MEANINGS[r.level], FINDINGS[r.finding]) for r in report.levels]
    return render(request, "calibration/report.html", {"report": report, "rows": rows})
