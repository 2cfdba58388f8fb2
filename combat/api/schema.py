"""`python -m combat.api.schema` prints one JSON Schema of all that crosses the wire.

With `--openapi` it prints the OpenAPI document, with the sockets' messages among its schemas.
"""

import argparse
import os
import sys

import django
import msgspec

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openapi", action="store_true")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from combat.api import openapi, urls  # these need Django set up

    make = openapi.document_with_sockets if parser.parse_args().openapi else openapi.json_schema
    sys.stdout.buffer.write(msgspec.json.encode(make(urls.routes)))
