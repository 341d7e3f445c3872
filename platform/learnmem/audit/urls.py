"""Routes for the audit trail."""

from django.urls import include, path

from learnmem.audit import api, views
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("audit", resource(get=api.workspace_history)),
    path("projects/<project>/audit", resource(get=api.project_history)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("history", views.workspace_history, name="workspace_history"),
    path("projects/<project>/history", views.project_history, name="project_history"),
]
