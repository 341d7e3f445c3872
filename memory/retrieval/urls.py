"""Routes for context and search."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.retrieval import api, views

api_urlpatterns = [
    path("projects/<project>/memory/context", resource(get=api.context)),
    path("projects/<project>/memory/search", resource(get=api.search)),
    path("memory/search", resource(get=api.search_workspace)),
    path("global-records", resource(get=api.global_records)),
    path("projects/<project>/memory/records/<record>/reach", resource(post=api.set_reach)),
    path("projects/<project>/memory/shared", resource(get=api.shared_records)),
    path("projects/<project>/memory/linked", resource(get=api.linked_states)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/records/<record>/reach", views.set_reach, name="set_reach"),
]
