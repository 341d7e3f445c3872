"""Routes for concepts."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.concepts import api

api_urlpatterns = [
    path("projects/<project>/concepts", resource(get=api.read_concepts, post=api.change_concepts)),
    path("projects/<project>/concepts/export", resource(get=api.export_concepts)),
    path("projects/<project>/concepts/import", resource(post=api.import_concepts)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
]
