"""Routes for teaching the robot."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.teach_back import api, views

api_urlpatterns = [
    path(
        "projects/<project>/sessions/<session>/teach",
        resource(get=api.get_teach_back, post=api.teach),
    ),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/sessions/<session>/teach/<step>", views.teach, name="teach"),
]
