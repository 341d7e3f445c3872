"""Serves the OpenAPI document, which is generated once for each process."""

from functools import cache

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from learnmem.schemas import JsonObject


class DocumentView(SpectacularAPIView):
    renderer_classes = [JSONRenderer]
    schema = None

    def get(self, request: Request) -> Response:
        return Response(document())


@cache
def document() -> JsonObject:
    generated: JsonObject = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return generated
