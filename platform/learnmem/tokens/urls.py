"""Routes for tokens."""

from django.urls import include, path

from learnmem.tokens import api, views
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("tokens", resource(get=api.list_tokens, post=api.issue_token)),
    path("tokens/<token>", resource(get=api.get_token, delete=api.revoke_token)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("apps", views.tokens, name="tokens"),
]
