"""The APIView that serves one path, by calling the operation for the request's method."""

from collections.abc import Callable, Mapping
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponseBase
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from learnmem.errors import Refusal
from learnmem.web import rules
from learnmem.web.rest.authentication import BasicTokenAuthentication, BearerAuthentication
from learnmem.web.rest.exceptions import InvalidFields
from learnmem.web.rest.operations import ApiRequest, Operation, Reply
from learnmem.web.rest.parameters import Location, read_arguments

API_ROOT = "api/v1/"


def resource(**views: Callable[..., Any]) -> Callable[..., HttpResponseBase]:
    """Takes each `@operation` under its method's name, as in `resource(get=..., post=...)`."""
    operations = {method.upper(): vars(view)["operation"] for method, view in views.items()}
    return ResourceView.as_view(operations=operations, http_method_names=list(views))


class ResourceView(APIView):
    operations: Mapping[str, Operation] = {}
    operation: Operation

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = super().dispatch(request, *args, **kwargs)
        # The view is in a reference cycle, and would hold a download until the next collection.
        del self.response
        if (operation := self.operations.get(request.method or "")) and operation.headers:
            for name, value in operation.headers(request).items():
                response[name] = value
        return response

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        if operation := self.operations.get(request.method or ""):
            self.operation = operation
            if operation.basic_auth:
                self.authentication_classes = [BearerAuthentication, BasicTokenAuthentication]
            if any(each.location is Location.FILE for each in operation.parameters):
                self.parser_classes = [MultiPartParser, FormParser]
        return super().initialize_request(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """DRF's steps, with the throttle ahead of the permission so that refusals count too."""
        if request.method not in self.operations:
            raise MethodNotAllowed(request.method or "")
        self.format_kwarg = None
        self.perform_authentication(request)
        self.check_throttles(request)
        self.check_permissions(request)

    def run(self, request: ApiRequest, **path_ids: str) -> HttpResponseBase:
        operation = self.operation
        try:
            arguments = read_arguments(request, operation.parameters)
        except (Refusal, InvalidFields, SuspiciousOperation):
            if operation.hot:  # someone without access is refused alike for good and bad input
                rules.check(operation.rule, request.auth, path_ids)
            raise
        result = operation.view(request, **path_ids, **arguments)
        if isinstance(result, HttpResponseBase):
            return result
        if isinstance(result, Reply):
            return Response(result.body, result.status)
        return Response(result, operation.statuses[0])

    get = post = put = patch = delete = run
