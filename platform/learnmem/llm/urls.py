"""Routes for the language model."""

from django.urls import include, path

from learnmem.llm import api
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("projects/<project>/model-usage", resource(get=api.model_usage)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
]
