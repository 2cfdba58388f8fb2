"""The OpenAPI document, made from the routes' own annotations."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import msgspec
from django.http import HttpResponseBase

from combat.api.guards import anyone, seated
from combat.api.routing import Route
from combat.engine.commands import AnyCommand
from combat.play.messages.requests import Problem
from combat.play.messages.updates import Viewpoint
from combat.play.socket_protocol import ClientMessage, ServerMessage
from config import __version__

Json = dict[str, Any]
COMPONENT = "#/components/schemas/{name}"
UNIONS = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage, "AnyCommand": AnyCommand}


def wire_types(routes: Iterable[Route]) -> list[Any]:
    """The types of all JSON bodies, queries and answers."""
    found = [Problem, Viewpoint]
    for route in routes:
        found += [route.types.get(name) for name in ("body", "query", "return")]  # type: ignore[misc]
    return [kind for kind in dict.fromkeys(found) if _is_json(kind)]


def document(routes: Sequence[Route]) -> Json:
    types = wire_types(routes)
    schemas, components = msgspec.json.schema_components(types, ref_template=COMPONENT)
    schema_of = dict(zip(types, schemas, strict=True))

    def content(kind: Any) -> Json:
        if _is_json(kind):
            return {"content": {"application/json": {"schema": schema_of[kind]}}}
        return {"content": {"*/*": {}}}

    def query(kind: Any) -> Json:
        schema = components[schema_of[kind]["$ref"].rpartition("/")[2]]
        return {
            name: {"in": "query", "required": name in schema["required"], "schema": field}
            for name, field in schema["properties"].items()
        }

    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.address, {})[route.method.lower()] = _operation(
            route, content, query
        )
    token = {"type": "http", "scheme": "bearer", "description": "A seat's token."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Echelon", "version": __version__},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": token}},
    }


def document_with_sockets(routes: Sequence[Route]) -> Json:
    whole = document(routes)
    whole["components"]["schemas"] = _all_types(routes, COMPONENT)
    return whole


def json_schema(routes: Sequence[Route]) -> Json:
    definitions = _all_types(routes, "#/$defs/{name}")
    members = [{"$ref": f"#/$defs/{name}"} for name in sorted(definitions)]
    return {"title": "Wire", "anyOf": members, "$defs": definitions}


def _all_types(routes: Sequence[Route], reference: str) -> Json:
    types = [*UNIONS.values(), *wire_types(routes)]
    schemas, definitions = msgspec.json.schema_components(types, ref_template=reference)
    return dict(zip(UNIONS, schemas, strict=False)) | definitions


def _operation(route: Route, content: Callable[[Any], Json], query: Callable[[Any], Json]) -> Json:
    part = {"in": "path", "required": True, "schema": {"type": "string"}}
    parameters: Json = query(Viewpoint) if route.allow is seated else {}
    if "query" in route.types:
        parameters |= query(route.types["query"])
    parameters |= dict.fromkeys(route.parts, part)
    answer = route.types["return"]
    success = (
        {"204": {"description": "Done."}}
        if answer is type(None)
        else {"200": {"description": "Done."} | content(answer)}
    )
    operation: Json = {
        "operationId": route.handler.__name__,
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "summary": (inspect.getdoc(route.handler) or "").partition("\n")[0],
        "description": f"Who may call it: {inspect.getdoc(route.allow)}",
        "security": [{}] if route.allow is anyone else [{"token": []}],
        "parameters": [{"name": name} | each for name, each in parameters.items()],
        "responses": success | {"default": {"description": "Not done."} | content(Problem)},
    }
    if "body" in route.types:
        operation["requestBody"] = {"required": True} | content(route.types["body"])
    return operation


def _is_json(kind: Any) -> bool:
    is_response = inspect.isclass(kind) and issubclass(kind, HttpResponseBase)
    return kind not in (None, type(None), bytes) and not is_response
