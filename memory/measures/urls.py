"""Routes for measures."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.measures import api

api_urlpatterns = [
    path("projects/<project>/memory/measures", resource(get=api.list_trends)),
    path("projects/<project>/goals/<goal>/measures", resource(get=api.goal_measures)),
    path("projects/<project>/own/goals/<goal>/measures", resource(get=api.own_measures)),
]

urlpatterns = [path(API_ROOT, include(api_urlpatterns))]
