"""Routes for checking the levels."""

from django.urls import path

from learnmem.web.rest.views import API_ROOT, resource
from memory.calibration import api, views

urlpatterns = [
    path(f"{API_ROOT}calibration", resource(get=api.calibration)),
    path("calibration", views.calibration, name="calibration"),
]
