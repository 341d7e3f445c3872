"""Routes for accounts and signing in."""

from django.urls import include, path

from learnmem.accounts import api
from learnmem.accounts.views import account, people, sign_in
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("people/<person>/reset-link", resource(post=api.reset_link)),
    path("invitations", resource(get=api.list_invitations, post=api.invite)),
    path("invitations/<invitation>", resource(delete=api.withdraw_invitation)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("account", account.account, name="account"),
    path("forgot", account.forgot_password, name="forgot_password"),
    path("people", people.people, name="people"),
    path("people/<person>/reset", people.reset_password, name="reset_password"),
    path("sign-in", sign_in.sign_in, name="sign_in"),
    path("sign-out", sign_in.sign_out, name="sign_out"),
    path("welcome/<secret>", sign_in.one_time_link, name="one_time_link"),
    path("projects/<project>/hand-over", sign_in.hand_over, name="hand_over"),
    path("take-back", sign_in.take_back, name="take_back"),
]
