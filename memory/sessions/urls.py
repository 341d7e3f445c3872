"""Routes for sessions."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.sessions import api

api_urlpatterns = [
    path("projects/<project>/sessions/<session>", resource(get=api.get_session)),
    path("projects/<project>/sessions/<session>/close", resource(post=api.close_session)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
]
