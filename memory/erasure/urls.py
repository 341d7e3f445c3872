"""Routes for forgetting."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.erasure import api, views

api_urlpatterns = [
    path("projects/<project>/memory/forget/preview", resource(post=api.preview_forgetting)),
    path("projects/<project>/memory/forget", resource(post=api.forget)),
    path("projects/<project>/extent", resource(get=api.preview_project)),
    path("projects/<project>/goals/<goal>/extent", resource(get=api.preview_goal)),
    path(
        "projects/<project>/goals/<goal>/earlier-titles", resource(delete=api.erase_earlier_titles)
    ),
    path("learners/<learner>/extent", resource(get=api.preview_learner)),
    path("erasures/<erasure>", resource(get=api.get_erasure)),
    path("people/<person>/extent", resource(get=api.preview_person)),
    path("workspace/extent", resource(get=api.preview_workspace)),
    path("workspace/erase", resource(post=api.erase_workspace)),
    path("workspace/retention", resource(get=api.get_retention, post=api.set_retention)),
    path("workspace/retention/preview", resource(post=api.preview_retention)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/records/<record>/delete", views.forget_record, name="forget_record"),
    path(
        "projects/<project>/sessions/<session>/delete", views.forget_session, name="forget_session"
    ),
    path("projects/<project>/delete", views.erase_project, name="erase_project"),
    path("projects/<project>/goals/<goal>/delete", views.erase_goal, name="erase_goal"),
    path("children/<learner>/forget", views.erase_learner, name="erase_learner"),
    path("deleted/<erasure>", views.erasure, name="erasure"),
    path("workspace", views.workspace, name="workspace"),
    path("people/<person>/remove", views.erase_person, name="erase_person"),
    path("workspace/delete", views.erase_workspace, name="erase_workspace"),
]
