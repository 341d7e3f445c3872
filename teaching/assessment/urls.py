"""Routes for marking work."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.assessment import api, views

api_urlpatterns = [
    path("marking", resource(get=api.marking_queue)),
    path("projects/<project>/work/<work>", resource(get=api.get_work)),
    path("projects/<project>/marks", resource(post=api.mark_work)),
    path("projects/<project>/work/<work>/suggestion", resource(post=api.suggest_mark)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("marking", views.marking, name="marking"),
    path("projects/<project>/work/<work>", views.work, name="work"),
]
