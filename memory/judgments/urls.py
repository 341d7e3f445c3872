"""Routes for levels and review dates."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.judgments import api, views

api_urlpatterns = [
    path("projects/<project>/goals/<goal>/state", resource(get=api.goal_state)),
    path("projects/<project>/memory/states", resource(get=api.goal_states)),
    path("projects/<project>/memory/review", resource(get=api.review)),
    path("projects/<project>/goals/<goal>/attempts", resource(get=api.goal_attempts)),
    path("projects/<project>/own/states", resource(get=api.own_states)),
    path("projects/<project>/own/goals/<goal>/attempts", resource(get=api.own_attempts)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/goals/<goal>", views.goal, name="goal"),
]
