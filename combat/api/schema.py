"""`python -m combat.api.schema` prints one JSON Schema of all that crosses the wire.

With `--openapi` it prints the OpenAPI document, with the sockets' messages among its schemas.
"""

import argparse
import os
import sys
from typing import Any

import django
import msgspec


def _definitions(reference: str) -> dict[str, Any]:
    """Every route's types are in it. Any other type needs a line in `named`."""
    from combat.api.openapi import wire_types  # noqa: PLC0415 - these need Django set up
    from combat.api.urls import routes  # noqa: PLC0415
    from combat.engine.commands import AnyCommand  # noqa: PLC0415
    from combat.play import socket_protocol  # noqa: PLC0415

    named = {
        "ClientMessage": socket_protocol.ClientMessage,
        "ServerMessage": socket_protocol.ServerMessage,
        "AnyCommand": AnyCommand,
    }
    schemas, definitions = msgspec.json.schema_components(
        [*named.values(), *wire_types(routes)], ref_template=reference
    )
    return dict(zip(named, schemas, strict=False)) | definitions


def wire_schema() -> dict[str, Any]:
    definitions = _definitions("#/$defs/{name}")
    members = [{"$ref": f"#/$defs/{name}"} for name in sorted(definitions)]
    return {"title": "Wire", "anyOf": members, "$defs": definitions}


def openapi_with_sockets() -> dict[str, Any]:
    from combat.api import openapi, urls  # noqa: PLC0415

    document = openapi.document(urls.routes)
    document["components"]["schemas"] = _definitions(openapi.COMPONENT)
    return document


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openapi", action="store_true")
    make = openapi_with_sockets if parser.parse_args().openapi else wire_schema
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    sys.stdout.buffer.write(msgspec.json.encode(make()))
