"""Routes for summaries and inferences."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.consolidation import api, views

api_urlpatterns = [
    path("inferences", resource(get=api.list_inferences)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("guesses", views.inferences, name="inferences"),
]
