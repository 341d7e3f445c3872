"""Routes for an adult's home page and a Project's overview."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.home import api, views

api_urlpatterns = [
    path("overview", resource(get=api.overview)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("", views.home, name="home"),
    path("new-project", views.new_project, name="new_project"),
    path("projects/<project>", views.project, name="project"),
]
