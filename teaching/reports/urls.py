"""Routes for portfolios and the topic map."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.reports import api, views

api_urlpatterns = [
    path("portfolio", resource(get=api.portfolio)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/portfolio", views.portfolio, name="portfolio"),
    path("projects/<project>/map", views.topic_map, name="topic_map"),
]
