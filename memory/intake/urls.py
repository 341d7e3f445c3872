"""Routes for saving records."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.intake import api, views

api_urlpatterns = [
    path("projects/<project>/memory/observe", resource(post=api.observe)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/note", views.add_note, name="add_note"),
    path("projects/<project>/records/<record>/replace", views.replace, name="replace_record"),
]
