"""Routes for correcting records."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.corrections import api, views

api_urlpatterns = [
    path("projects/<project>/memory/correct", resource(post=api.correct)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/records/<record>/correct", views.correct, name="correct"),
    path("projects/<project>/records/<record>/end", views.end, name="end_record"),
    path("projects/<project>/records/<record>/resume", views.resume, name="resume_record"),
    path("projects/<project>/records/<record>/reject", views.reject, name="reject"),
]
