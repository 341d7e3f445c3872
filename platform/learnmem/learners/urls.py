"""Routes for learners and their sign-in cards."""

from django.urls import include, path

from learnmem.learners import api
from learnmem.learners.views import cards, learners, sign_in
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("cards", resource(get=api.list_cards, post=api.make_cards)),
    path("cards/<card>/reset", resource(post=api.reset_card)),
    path("cards/<card>/unlock", resource(post=api.unlock_card)),
    path("card-codes", resource(post=api.renew_code)),
    path("learners", resource(get=api.list_learners, post=api.add_learner)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("cards", cards.cards, name="cards"),
    path("hello", sign_in.hello, name="hello"),
    path("hello/<card>", sign_in.child_sign_in, name="child_sign_in"),
    path("switch", sign_in.switch_child, name="switch_child"),
    path("children", learners.learners, name="learners"),
]
