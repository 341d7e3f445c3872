"""Every route. Importing a layer's `pages` declares its pages."""

from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

import learnmem.pages
import learnmem.rest.urls
import memory.pages
import memory.rest.urls
import teaching.pages
import teaching.rest.urls
from learnmem.rest import goals, learners, people, projects
from learnmem.web import failures, pages
from learnmem.web.rest.openapi import DocumentView
from learnmem.web.rest.views import resource
from memory.rest import erasure, sessions
from teaching.rest import learning

# The REST paths whose methods come from two layers.
api_urlpatterns = [
    path(
        "projects/<project>/goals/<goal>",
        resource(get=goals.get_goal, patch=goals.change_goal, delete=erasure.erase_goal),
    ),
    path(
        "learners/<learner>",
        resource(
            get=learners.get_learner, patch=learners.rename_learner, delete=erasure.erase_learner
        ),
    ),
    path("people/<person>", resource(get=people.get_person, delete=erasure.erase_person)),
    path(
        "projects/<project>",
        resource(
            get=projects.get_project, patch=projects.change_project, delete=erasure.erase_project
        ),
    ),
    path(
        "projects/<project>/sessions",
        resource(get=sessions.list_sessions, post=learning.open_session),
    ),
]

urlpatterns = [
    path("api/v1/", include(api_urlpatterns)),
    path("api/v1/", include(learnmem.rest.urls.api_urlpatterns)),
    path("api/v1/", include(memory.rest.urls.api_urlpatterns)),
    path("api/v1/", include(teaching.rest.urls.api_urlpatterns)),
    path("api/v1/schema", DocumentView.as_view(), name="schema"),
    # The split view has no inline script, which the Content-Security-Policy would block.
    path("api/v1/docs", SpectacularSwaggerSplitView.as_view()),
    *pages.urlpatterns,
]

handler400 = failures.bad_request
handler404 = failures.not_found
handler500 = failures.server_error
