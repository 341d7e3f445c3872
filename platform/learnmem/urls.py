"""Every route. Importing a layer's `rest` and `pages` declares them."""

from django.urls import path

import learnmem.pages
import learnmem.rest  # noqa: F401
import memory.pages
import memory.rest  # noqa: F401
import teaching.pages
import teaching.rest  # noqa: F401
from learnmem.web import failures, pages
from learnmem.web.api import PREFIX, api

urlpatterns = [path(PREFIX, api.urls), *pages.urlpatterns]

handler400 = failures.bad_request
handler404 = failures.not_found
handler500 = failures.server_error
