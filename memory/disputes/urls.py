"""Routes for disputes."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.disputes import api, views

api_urlpatterns = [
    path("projects/<project>/disputes", resource(post=api.dispute, get=api.open_disputes)),
    path("projects/<project>/disputes/<dispute>/reply", resource(post=api.answer_dispute)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path(
        "projects/<project>/records/<record>/dispute", views.dispute_record, name="dispute_record"
    ),
    path("projects/<project>/goals/<goal>/dispute", views.dispute_goal, name="dispute_goal"),
    path("projects/<project>/disputes/<dispute>", views.answer_dispute, name="answer_dispute"),
]
