"""Routes for the code mentor."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.mentor import api, views

api_urlpatterns = [
    path(
        "projects/<project>/sessions/<session>/mentor",
        resource(get=api.get_mentor_chat, post=api.ask_mentor),
    ),
    path("projects/<project>/sessions/<session>/mentor/confirm", resource(post=api.confirm_mentor)),
    path("command-checks", resource(post=api.check_command)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/concepts", views.concepts, name="concepts"),
    path("projects/<project>/mentor", views.start_mentor, name="start_mentor"),
    path("projects/<project>/mentor/<session>", views.mentor, name="mentor"),
]
