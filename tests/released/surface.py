"""The OpenAPI document and the MCP tools, and what a program may rely on in them."""

from django.utils.module_loading import autodiscover_modules

from learnmem.mcp.registry import prompts, tools

UPPER, LOWER = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")


def surface(api):
    autodiscover_modules("tools")
    return {
        "openapi": api.get("/schema"),
        "tools": {n: {"in": t.input_schema, "out": t.output_schema} for n, t in tools.items()},
        "prompts": {name: list(each.arguments) for name, each in prompts.items()},
    }


def _nodes(schema, root, place, within=()):
    """Every schema in a schema, by its place, such as `in.steps[].prompt`."""
    if reference := schema.get("$ref"):
        if reference not in within:
            target = root
            for part in reference.split("/")[1:]:
                target = target[part]
            yield from _nodes(target, root, place, (*within, reference))
        return
    yield place, schema
    for option in (o for name in ("anyOf", "oneOf", "allOf") for o in schema.get(name, ())):
        yield from _nodes(option, root, place, within)
    for name, inner in schema.get("properties", {}).items():
        yield from _nodes(inner, root, f"{place}.{name}", within)
    for name in ("items", "additionalProperties"):
        if isinstance(schema.get(name), dict):
            yield from _nodes(schema[name], root, f"{place}[]", within)


def _all_nodes(offered):
    document = offered["openapi"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            name, given = f"{method} {path}", operation.get("parameters", ())
            query = {
                "properties": {each["name"]: each["schema"] for each in given},
                "required": [each["name"] for each in given if each.get("required")],
            }
            yield from _nodes(query, document, f"in {name} query")
            parts = {f"in {name} body": operation.get("requestBody", {})}
            parts |= {
                f"out {name} {status}": each for status, each in operation["responses"].items()
            }
            for place, part in parts.items():
                yield place, {}
                for kind, content in part.get("content", {}).items():
                    yield from _nodes(content.get("schema", {}), document, f"{place} {kind}")
    for name, tool in offered["tools"].items():
        for way, schema in tool.items():
            yield from _nodes(schema, schema, f"{way} tool {name}")
    for name, arguments in offered["prompts"].items():
        yield from ((f"in prompt {name} {each}", {}) for each in ("", *arguments))


def _facts(offered):
    offers, required, bounds = set(), set(), {}
    for place, schema in _all_nodes(offered):
        offers |= {(place, "exists"), (place, f"type {schema.get('type')}")} - {
            (place, "type None")
        }
        offers |= {(place, f"value {each}") for each in schema.get("enum", ())}
        required |= {(place, name) for name in schema.get("required", ())}
        bounds |= {(place, name): schema[name] for name in (*UPPER, *LOWER) if name in schema}
    return offers, required, bounds


def breaks(old, new):
    (offers, required, bounds), (offers_now, required_now, bounds_now) = _facts(old), _facts(new)

    def was_there(place, way):
        return place.startswith(way) and (place, "exists") in offers

    yield from (f"{place}: lost `{what}`" for place, what in offers - offers_now)
    for place, what in offers_now - offers:
        if what.startswith("type") and was_there(place, "out"):
            yield f"{place}: may now be of {what}"
    yield from (
        f"{p}: now needs {name}" for p, name in required_now - required if was_there(p, "in")
    )
    yield from (
        f"{p}: may lack {name}" for p, name in required - required_now if was_there(p, "out")
    )
    for (place, name), bound in bounds_now.items():
        before = bounds.get((place, name))
        is_tighter = before is None or (bound < before if name in UPPER else bound > before)
        if is_tighter and was_there(place, "in"):
            yield f"{place}: {name} is tighter"
