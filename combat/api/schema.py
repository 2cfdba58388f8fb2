"""`python -m combat.api.schema` prints one JSON Schema of all that crosses the wire."""

import sys

import msgspec

from combat.api import bodies
from combat.engine.commands import AnyCommand
from combat.engine.display import Menu, Proposal, UnitRecord
from combat.live.protocol import ClientMessage, ServerMessage
from combat.play.screens import LogPage

UNIONS = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage, "AnyCommand": AnyCommand}

if __name__ == "__main__":
    types = [t for t in vars(bodies).values() if getattr(t, "__module__", "") == bodies.__name__]
    types += [Menu, Proposal, UnitRecord, LogPage]
    schemas, definitions = msgspec.json.schema_components([*UNIONS.values(), *types])
    definitions |= dict(zip(UNIONS, schemas, strict=False))
    wire = {"title": "Wire", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in definitions]}
    sys.stdout.buffer.write(msgspec.json.encode(wire | {"$defs": definitions}))
