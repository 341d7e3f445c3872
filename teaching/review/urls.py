"""Routes for review and proposals."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.review import api, views

api_urlpatterns = [
    path("projects/<project>/activities/<activity>/agenda", resource(get=api.next_agenda)),
    path("projects/<project>/review-plan", resource(get=api.review_plan)),
    path("projects/<project>/proposals", resource(get=api.list_proposals)),
    path("projects/<project>/proposals/<proposal>/decision", resource(post=api.decide)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/proposals/<proposal>", views.decide, name="decide"),
    path("projects/<project>/together", views.tried_together, name="tried_together"),
]
