"""The ASGI application: Django on a pool of threads, each of which keeps its connection."""

import os
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from learnmem.files.archives import MAX_UPLOAD

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "learnmem.settings")

THREADS = 32
_django = get_wsgi_application()


def _with_length(environ: Any, start_response: Any) -> Any:
    """Django takes a body with no Content-Length for an empty one, so measure chunked bodies."""
    if "chunked" in environ.get("HTTP_TRANSFER_ENCODING", "").lower():
        body = environ["wsgi.input"].read(MAX_UPLOAD + settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    return _django(environ, start_response)


application = WSGIMiddleware(_with_length, workers=THREADS)
