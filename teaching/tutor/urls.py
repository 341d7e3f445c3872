"""Routes for the tutor."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from teaching.tutor import api, views

api_urlpatterns = [
    path("projects/<project>/sessions/<session>/message", resource(post=api.message)),
    path("projects/<project>/sessions/<session>/transcript", resource(get=api.transcript)),
    path("projects/<project>/teaching-choice", resource(get=api.teaching_choice)),
    path("projects/<project>/chats", resource(get=api.list_chats)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/tutor", views.about_the_tutor, name="about_the_tutor"),
    path("projects/<project>/how-to-teach", views.how_to_teach, name="how_to_teach"),
    path("projects/<project>/chats", views.chats, name="chats"),
    path("projects/<project>/chats/<session>", views.chat, name="chat"),
]
