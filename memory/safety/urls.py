"""Routes for concerns, flags and confidences."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.safety import api, views

api_urlpatterns = [
    path("workspace/safeguarding", resource(get=api.get_safeguarding, post=api.set_safeguarding)),
    path("projects/<project>/own/confidences/<unsent>/reader", resource(post=api.choose_reader)),
    path("confidences", resource(get=api.list_confidences)),
    path("confidences/<confidence>/seen", resource(post=api.see_confidence)),
    path("confidences/<confidence>", resource(delete=api.delete_confidence)),
    path("projects/<project>/flags", resource(get=api.list_flags)),
    path("projects/<project>/flags/<flag>/seen", resource(post=api.see_flag)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/tell", views.choose_reader, name="choose_reader"),
    path("confidences", views.confidence_list, name="confidences"),
    path("safeguarding", views.safeguarding, name="safeguarding"),
    path("projects/<project>/flags/<flag>", views.flag, name="flag"),
]
