"""Tells drf-spectacular what each operation takes and returns.

Its own support for pydantic describes a shape only as output, where every default is required.
So pydantic writes the JSON Schemas here, as input or as output, and drf-spectacular places them.
"""

import re
import sys
from functools import cache
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, cast

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import EndpointEnumerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from learnmem.schemas import JsonObject
from learnmem.web import problems, rules
from learnmem.web.rest.authentication import BasicTokenAuthentication, BearerAuthentication
from learnmem.web.rest.operations import Operation
from learnmem.web.rest.parameters import ABSENT, Location, Parameter

if TYPE_CHECKING:
    from learnmem.web.rest.views import ResourceView

COMPONENTS = "#/components/schemas/"
JSON = "application/json"
PROBLEM = TypeAdapter(problems.Problem)


class OperationSchema(AutoSchema):
    @property
    def operation(self) -> Operation:
        return cast("ResourceView", self.view).operation

    def get_operation(self, *args: Any, **kwargs: Any) -> JsonObject | None:
        described = super().get_operation(*args, **kwargs)
        if described and "requestBody" in described:
            sent = self._from(Location.BODY, Location.FILE)
            described["requestBody"]["required"] = any(each.default is ABSENT for each in sent)
        return described

    def get_operation_id(self) -> str:
        return self.operation.view.__name__

    def get_tags(self) -> list[str]:
        return [self.operation.tag]

    def get_summary(self) -> str:
        return (self.operation.view.__doc__ or "").partition("\n\n")[0].rstrip(".")

    def get_description(self) -> str:  # type: ignore[override]
        details = (self.operation.view.__doc__ or "").partition("\n\n")[2]
        return f"{' '.join(details.split())}\n\nFor: {rules.describe(self.operation.rule)}.".strip()

    def get_override_parameters(self) -> list[Any]:
        ids = [OpenApiParameter(name, str, "path") for name in re.findall(r"{(\w+)}", self.path)]
        return ids + [
            OpenApiParameter(name, schema, each.location, required, schema.get("description", ""))
            for each in self._from(Location.QUERY, Location.HEADER)
            for name, schema, required in _fields(each)
        ]

    def get_request_serializer(self) -> Any:
        in_form = self._from(Location.FORM, Location.FILE)
        if fields := [field for each in in_form for field in _fields(each)]:
            form = {
                "type": "object",
                "properties": {name: schema for name, schema, _required in fields},
                "required": [name for name, _schema, required in fields if required],
            }
            return {"multipart/form-data": form}
        bodies = self._from(Location.BODY)
        return {JSON: _schema_of(bodies[0].adapter, "validation")} if bodies else None

    def get_response_serializers(self) -> Any:
        reply, file = self.operation.reply, self.operation.file
        responses: dict[Any, OpenApiResponse] = {}
        for status in self.operation.statuses:
            phrase = HTTPStatus(status).phrase
            if status == HTTPStatus.NO_CONTENT:
                responses[status] = OpenApiResponse(None, phrase)
            elif reply:
                responses[status, JSON] = OpenApiResponse(_schema_of(reply), phrase)
            if file:
                responses[status, file] = OpenApiResponse(OpenApiTypes.ANY, phrase)
        refused = OpenApiResponse(_schema_of(PROBLEM), "Refused, with the field and the cause")
        return responses | {("4XX", problems.CONTENT_TYPE): refused}

    def _from(self, *locations: Location) -> list[Parameter]:
        return [each for each in self.operation.parameters if each.location in locations]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class: Any = BearerAuthentication
    name = "Bearer"
    description = "A token, for every operation."

    def get_security_definition(self, auto_schema: AutoSchema) -> JsonObject:
        return {"type": "http", "scheme": self.name.lower(), "description": self.description}


class BasicScheme(BearerScheme):  # type: ignore[no-untyped-call]
    target_class = BasicTokenAuthentication
    name = "Basic"
    description = "For xAPI statements only. The token is the password."


def add_components(result: JsonObject, **_context: Any) -> JsonObject:
    """A postprocessing hook, which adds the schemas and the tags that the operations refer to."""
    modules = {each.tag: sys.modules[each.view.__module__] for each in _operations()}
    result["tags"] = [{"name": tag, "description": modules[tag].__doc__} for tag in sorted(modules)]
    result["components"]["schemas"] = _json_schemas()[1]
    return result


def _operations() -> list[Operation]:
    endpoints = EndpointEnumerator().get_api_endpoints()  # type: ignore[no-untyped-call]
    return [
        operation
        for _path, _pattern, method, view in endpoints
        if (operation := view.initkwargs.get("operations", {}).get(method))
    ]


def _fields(parameter: Parameter) -> list[tuple[str, JsonObject, bool]]:
    """Returns each field of a parameter: its name, its schema and whether it is required."""
    schema = _schema_of(parameter.adapter, "validation")
    if parameter.fields:
        shape = _json_schemas()[1][schema["$ref"].removeprefix(COMPONENTS)]
        required = shape.get("required", ())
        return [(name, field, name in required) for name, field in shape["properties"].items()]
    if parameter.location is Location.FILE:
        schema = {"type": "string", "format": "binary"}
        schema = {"type": "array", "items": schema} if parameter.is_list else schema
    if parameter.default is ABSENT:
        return [(parameter.name, schema, True)]
    return [(parameter.name, schema | {"default": parameter.default}, False)]


def _schema_of(adapter: TypeAdapter[Any], mode: JsonSchemaMode = "serialization") -> JsonObject:
    return _json_schemas()[0][adapter, mode]


@cache
def _json_schemas() -> tuple[dict[tuple[Any, JsonSchemaMode], JsonObject], JsonObject]:
    """Returns the schema of every parameter and reply, and the components that they refer to.

    They are made together, so that a shape that differs as input and as output gets two names.
    """
    wanted: list[tuple[Any, JsonSchemaMode, TypeAdapter[Any]]] = []
    wanted.append((PROBLEM, "serialization", PROBLEM))
    for operation in _operations():
        wanted += [(each.adapter, "validation", each.adapter) for each in operation.parameters]
        if operation.reply:
            wanted.append((operation.reply, "serialization", operation.reply))
    schemas, shared = TypeAdapter.json_schemas(
        wanted, ref_template=COMPONENTS + "{model}", schema_generator=_WithoutNullDefaults
    )
    return schemas, shared["$defs"]


class _WithoutNullDefaults(GenerateJsonSchema):
    """Omits null defaults, which Swagger UI would fill in and send."""

    def default_schema(self, schema: Any) -> JsonObject:
        described = super().default_schema(schema)
        return {k: v for k, v in described.items() if k != "default" or v is not None}
