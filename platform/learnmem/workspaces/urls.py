"""Routes for workspaces and their people."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from learnmem.workspaces import api

api_urlpatterns = [
    path("me", resource(get=api.me)),
    path("people", resource(get=api.list_people, post=api.add_person)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
]
