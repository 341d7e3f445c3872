"""The yardstick: a DRF view with one four-statement transaction, and nothing around it.

It is served as the product is, on the database that the same variables name.
"""

import sys
from typing import Any

import django
import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection, transaction
from django.urls import URLPattern, path

from learnmem import environment

urlpatterns: list[URLPattern] = []


def main() -> None:
    settings.configure(
        ALLOWED_HOSTS=["127.0.0.1"],
        DATABASES={"default": environment.database(environment.data_folder())},
        REST_FRAMEWORK={"DEFAULT_AUTHENTICATION_CLASSES": [], "UNAUTHENTICATED_USER": None},
        ROOT_URLCONF=__name__,
        SECRET_KEY=__name__,
    )
    django.setup()
    from rest_framework.decorators import api_view
    from rest_framework.response import Response

    def write(request: Any) -> Any:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT n FROM bare_counter")
            seq = cursor.fetchone()[0] + 1
            cursor.execute("UPDATE bare_counter SET n = %s", [seq])
            cursor.execute("INSERT INTO bare_record VALUES (%s, %s)", [seq, request.data["text"]])
            cursor.execute("INSERT INTO bare_job VALUES (%s)", [seq])
        return Response({"seq": seq}, status=201)

    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE bare_counter AS SELECT 0 AS n")
        cursor.execute("CREATE TABLE bare_record (seq integer PRIMARY KEY, text text)")
        cursor.execute("CREATE TABLE bare_job (seq integer PRIMARY KEY)")
    urlpatterns.append(path("write", api_view(["POST"])(write)))
    application: Any = get_wsgi_application()
    served: Any = WSGIMiddleware(application)
    uvicorn.run(served, port=int(sys.argv[-1]), log_level="error", lifespan="off")


if __name__ == "__main__":
    main()
