"""`python -m combat.api.schema` prints one JSON Schema of all that crosses the wire."""

import os
import sys
from typing import Any

import django
import msgspec


def wire_schema() -> dict[str, Any]:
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
    schemas, definitions = msgspec.json.schema_components([*named.values(), *wire_types(routes)])
    definitions = dict(zip(named, schemas, strict=False)) | definitions
    members = [{"$ref": f"#/$defs/{name}"} for name in sorted(definitions)]
    return {"title": "Wire", "anyOf": members, "$defs": definitions}


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    sys.stdout.buffer.write(msgspec.json.encode(wire_schema()))
